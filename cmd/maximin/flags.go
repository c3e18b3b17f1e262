package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

const (
	defaultAddr = "127.0.0.1:8080"
	maxThreads  = 1024
	// severalTables is the room of a job that may want both colours' DTM and DTZ, or several endings, by turns.
	severalTables = 4
)

// An invocation is a parsed command line, and the files that it works on.
type invocation struct {
	command *command
	// operand joins the words after the command, so that a FEN needs no quotes.
	words   []string
	operand string
	json    bool
	game    game
	// board is the game that the flags describe.
	board   *board.Board
	solving solve.Options
	metrics []metric.Metric
	playing probe.LineOptions
	addr    string
	tables  string
	// ranges holds the least and the most of each --men, and men the endings that they name.
	ranges    [][2]int
	men       []rules.Ending
	pawnless  bool
	checksums bool

	pass, noCaptures, annotate, fiveMen bool
	encoding                            encoding.Encoding
	cell, gallery                       string
	drawn, drawnFiles                   []string
	types                               study.Selection
	// limit is 0 unless --limit is given.
	limit int

	streams
	progress *progress
}

func (inv *invocation) flagSet() *flag.FlagSet {
	set := flag.NewFlagSet("maximin", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.BoolVar(&inv.json, "json", false, "write JSON for programs")
	set.Func("threads", "solve on `N` threads (default: all cores)", inv.setThreads)
	set.Func("memory", "keep up to `SIZE` of tables, such as 2G, and drop the oldest beyond it", inv.setMemory)
	set.Func("kernel", "use the instruction set `NAME`: "+strings.Join(solve.Kernels(), ", ")+" (default: the best)", inv.setKernel)
	set.StringVar(&inv.tables, "tables", "", "the table files' `DIR|URL` (default: maximin/tables in your cache folder)")
	set.Func("variant", "the game, by `NAME`: chess or starchess (default: chess)", inv.game.setVariant)
	set.Func("piece", "add a fairy `MAN` to chess, by a name such as commoner or in Betza notation such as WD", inv.game.addPieces)
	set.Func("ban", "forbid some `PROMOTIONS`, as in RBN, white:RBN or black:N", inv.game.addBan)
	set.Func("metric", "the metric `M`: dtm, dtc, dtz, dtzK (such as dtz50) or dtr; probe adds any number to DTM and DTZ", inv.addMetrics)
	set.Func("strategy", "the winning side's strategy `S`, such as SM- or SZoZ50-Z- (default: the quickest safe mate)", strategyFlag(&inv.playing.Attack))
	set.Func("defence", "the losing side's strategy `S`, such as SZ50+ (default: any 50-move draw, then the slowest mate)", strategyFlag(&inv.playing.Defence))
	set.BoolVar(&inv.playing.IgnoreRule, "ignore-rule", false, "play on to mate when the 50-move rule would draw")
	set.Func("men", "every ending of `N` men, or of a range such as 3-5", inv.setMen)
	set.BoolVar(&inv.pawnless, "pawnless", false, "leave the endings with pawns out of --men")
	set.BoolVar(&inv.checksums, "checksums", false, "check only the checksums, which takes seconds")
	set.StringVar(&inv.addr, "addr", defaultAddr, "listen on `HOST:PORT` (default: "+defaultAddr+")")
	set.BoolVar(&inv.pass, "pass", false, "make a null move first: the other side is to move")
	set.BoolVar(&inv.noCaptures, "no-captures", false, "leave out the un-captures, which need larger tables")
	set.StringVar(&inv.cell, "cell", "", "the `CELL` of the man to put on every other")
	set.Func("drawn", "a `POSITION` of SP, which counts as drawn; may be repeated", listFlag(&inv.drawn))
	set.Func("drawn-file", "a `FILE` with a position of SP on each line; - is standard input", listFlag(&inv.drawnFiles))
	set.Func("type", "the `TYPE` of zugzwang: mutual, b1 or vital (default: mutual)", inv.addTypes)
	set.Func("limit", "list `N` positions at most (default: all zugzwangs, and 20 dependents)", inv.setLimit)
	set.Func("encoding", "the encoding of files and standard input by `NAME`, such as windows-1252 (default: utf-8)", inv.setEncoding)
	set.BoolVar(&inv.fiveMen, "five-men", false, "solve no position of more than five men, which can take minutes")
	set.BoolVar(&inv.annotate, "pgn", false, "write the studies as annotated PGN")
	set.StringVar(&inv.gallery, "gallery", "", "write the vital zugzwangs to a `FILE`, as the site's gallery reads them")
	return set
}

// parse reads a command line. The error is [flag.ErrHelp] if it asks for help; the invocation then
// holds the command asked about, if any.
func parse(args []string) (*invocation, error) {
	inv := &invocation{game: game{variant: board.Chess}, encoding: unicode.UTF8}
	set := inv.flagSet()
	words, err := parseInterleaved(set, args)
	if len(words) > 0 && words[0] == "help" {
		words, err = words[1:], flag.ErrHelp
	}
	if errors.Is(err, flag.ErrHelp) {
		if len(words) > 0 {
			inv.command, _ = findCommand(words[0])
		}
		return inv, err
	}
	if err == nil {
		err = inv.setCommand(set, words)
	}
	if err == nil {
		inv.board, err = inv.game.board()
	}
	if err != nil {
		return nil, usageError{err}
	}
	for _, men := range inv.ranges {
		inv.men = append(inv.men, rules.EndingsOn(inv.board, men[0], men[1])...)
	}
	return inv, nil
}

// parseInterleaved parses flags wherever they stand, and gives the other words. All after -- are words.
func parseInterleaved(set *flag.FlagSet, args []string) ([]string, error) {
	var words, literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := set.Parse(args); err != nil || set.NArg() == 0 {
			return append(words, literal...), err
		}
		words, args = append(words, set.Arg(0)), set.Args()[1:]
	}
}

func (inv *invocation) setCommand(set *flag.FlagSet, words []string) error {
	if len(words) == 0 {
		return errors.New("no command given")
	}
	c, err := findCommand(words[0])
	if err != nil {
		return err
	}
	inv.command, inv.words, inv.operand = c, words[1:], strings.Join(words[1:], " ")
	switch {
	case c.operand != "" && c.operand[0] != '[' && len(words) == 1:
		return fmt.Errorf("%s needs its %s, as in: maximin %s", c.name, c.operand, c.example)
	case c.operand == "" && len(words) > 1:
		return fmt.Errorf("%s takes no argument, and was given %.40q", c.name, inv.operand)
	}
	set.Visit(func(f *flag.Flag) {
		if !c.takes(f.Name) {
			err = fmt.Errorf("%s does not take --%s", c.name, f.Name)
		}
	})
	return err
}

func (inv *invocation) setThreads(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > maxThreads {
		return fmt.Errorf("give a number up to %d, or 0 for all cores", maxThreads)
	}
	inv.solving.Threads = n
	return nil
}

func (inv *invocation) setLimit(text string) (err error) {
	if inv.limit, err = strconv.Atoi(strings.TrimSpace(text)); err != nil || inv.limit < 1 {
		return errors.New("give a number of 1 or more")
	}
	return nil
}

func (inv *invocation) setEncoding(name string) (err error) {
	if inv.encoding, err = htmlindex.Get(name); err != nil {
		return errors.New("give a name such as utf-8, windows-1252 or windows-1251")
	}
	return nil
}

func listFlag(list *[]string) func(string) error {
	return func(text string) error {
		*list = append(*list, text)
		return nil
	}
}

// setMemory reads a size whose unit, M, G or T, is a power of 1024 and may be followed by B or iB.
func (inv *invocation) setMemory(text string) error {
	const units, least, most = "KMGT", 1 << 20, 1 << 50
	text = strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(text)), "B"), "I")
	scale := 1.0
	if i := strings.IndexAny(text, units); i >= 0 && i == len(text)-1 {
		scale, text = math.Pow(1024, float64(1+strings.IndexByte(units, text[i]))), text[:i]
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if size := n * scale; err == nil && size >= least && size <= most {
		inv.solving.Memory = int64(size)
		return nil
	}
	return errors.New("give a size of 1M or more, such as 500M or 2G")
}

func (inv *invocation) setMen(text string) error {
	first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		last = first
	}
	least, _ := strconv.Atoi(strings.TrimSpace(first))
	most, _ := strconv.Atoi(strings.TrimSpace(last))
	if least < 3 || most < least || most > solve.LargeMen {
		return fmt.Errorf("give a number from 3 to %d, or a range such as 3-4", solve.LargeMen)
	}
	inv.ranges = append(inv.ranges, [2]int{least, most})
	return nil
}

func (inv *invocation) setKernel(name string) error {
	inv.solving.Kernel = strings.ToLower(name)
	if !slices.Contains(solve.Kernels(), inv.solving.Kernel) {
		return fmt.Errorf("this build and processor have %s", strings.Join(solve.Kernels(), ", "))
	}
	return nil
}

func (inv *invocation) addMetrics(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		m, err := metric.Parse(name)
		if err != nil {
			return err
		}
		inv.metrics = append(inv.metrics, m)
	}
	return nil
}

func strategyFlag(s *probe.Strategy) func(string) error {
	return func(name string) (err error) {
		*s, err = probe.ParseStrategy(name)
		return err
	}
}

// room gives the bytes of some tables of five men, unless the flags give another size.
func (inv *invocation) room(tables int) int64 {
	return cmp.Or(inv.solving.Memory, int64(tables)*solve.DefaultMemory)
}

// newSolver gives a solver as the flags configure it, with room for some tables. The caller closes it.
func (inv *invocation) newSolver(tables int) *solve.Solver {
	options := inv.solving
	options.Memory = inv.room(tables)
	if inv.terminal {
		options.Progress = inv.progress.show
	}
	return solve.New(options)
}
