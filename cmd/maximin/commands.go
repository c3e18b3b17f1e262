package main

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
)

// A command is one of maximin's verbs.
type command struct {
	name string
	// operand names what follows the command, if anything does. It is in brackets if it may be left out.
	operand string
	summary string
	// flags lists those that it takes beyond commonFlags.
	flags   []string
	example string
	run     func(context.Context, *invocation) error
}

var commonFlags = []string{"json", "threads", "memory", "kernel", "tables", "variant", "piece", "ban"}

var commands = []*command{
	{
		"probe", "POSITION", "value a position and all its moves; - reads one position a line", []string{"metric", "pass", "encoding"},
		`probe "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"`, runProbe,
	},
	{
		"line", "POSITION", "play best moves, or two strategies, to the end", []string{"strategy", "defence", "ignore-rule", "pass"},
		`line "8/8/1P5Q/1K6/3q4/8/5k2/8 w" --strategy SZoM-`, runLine,
	},
	{
		"unmoves", "POSITION", "value every position that can have come just before", []string{"no-captures", "pass"},
		`unmoves "7k/8/6K1/8/8/8/8/R7 b"`, runUnmoves,
	},
	{
		"ancestor", "POSITION", "walk back along best play to the deepest ancestor in the ending", []string{"pass"},
		`ancestor "8/8/8/3k4/8/8/8/R3K3 w"`, runAncestor,
	},
	{
		"map", "POSITION", "show the result with one man on each cell", []string{"cell", "pass"},
		`map "8/8/8/8/P7/8/8/K6k w" --cell h1`, runMap,
	},
	{
		"bans", "POSITION", "show what changes when some promotions are forbidden", []string{"pass"},
		`bans "8/8/1KP5/3r4/8/8/8/k7 w" --ban white:RBN`, runBans,
	},
	{
		"sp", "POSITION", "value a position when those of a set SP count as drawn", []string{"drawn", "drawn-file", "encoding", "pass"},
		`sp --drawn "8/2P5/8/1K1r4/8/8/8/k7 w" "8/8/1KP5/3r4/8/8/8/k7 w"`, runSP,
	},
	{
		"dependents", "[ENDING]", "count and list the wins that depend on SP", []string{"drawn", "drawn-file", "encoding", "limit"},
		`dependents --drawn "1k6/1r6/2K5/Q7/8/8/8/8 b"`, runDependents,
	},
	{"study", "FILE...", "sort the alternatives of studies into time-wasters and duals; - is standard input", []string{"pgn", "five-men", "encoding"}, "study saavedra.pgn --pgn", runStudy},
	{"circles", "FILE...", "tell which winning moves go round in a circle at the end of a game", []string{"encoding"}, "circles game.pgn", runCircles},
	{
		"vital", "POSITION", "tell whether a position is a zugzwang, and whether a vital one", []string{"pass"},
		`vital "K5,Q15/K7,B2 w" --variant starchess`, runVital,
	},
	{"zugzwangs", "ENDING", "list an ending's zugzwangs", []string{"type", "limit"}, "zugzwangs KPvK --type mutual", runZugzwangs},
	{
		"census", "[ENDING...]", "count the positions and zugzwangs of Starchess up to five men", []string{"men", "pawnless", "gallery"},
		"census --variant starchess --men 3-4", runCensus,
	},
	{"stats", "ENDING", "count an ending's wins, draws and losses by depth", []string{"metric"}, "stats KBNvK --metric dtc", runStats},
	{"bench", "ENDING", "time the solve of an ending from nothing", []string{"metric"}, "bench KRBvKR --threads 1", runBench},
	{
		"generate", "[ENDING...]", "write the table files of endings, and of those that they turn into", []string{"men", "pawnless", "metric"},
		"generate --men 3-5 --pawnless", runGenerate,
	},
	{
		"workflow", "[ENDING...]", "write a Snakefile that generates endings on a cluster, one job each", []string{"men", "pawnless", "metric"},
		"workflow --men 6 --pawnless --tables /shared/tables", runWorkflow,
	},
	{
		"verify", "[ENDING...]", "check the table files' checksums, and each value against its moves", []string{"men", "pawnless", "checksums"},
		"verify KQvKR KRvKP", runVerify,
	},
	{"serve", "", "serve the site, the table files and the API", []string{"addr"}, "serve --addr 127.0.0.1:9000", runServe},
}

func findCommand(name string) (*command, error) {
	var names []string
	for _, c := range commands {
		if strings.EqualFold(c.name, name) {
			return c, nil
		}
		names = append(names, c.name)
	}
	return nil, fmt.Errorf("unknown command %.40q: use one of %s", name, strings.Join(names, ", "))
}

func (c *command) takes(flag string) bool {
	return slices.Contains(commonFlags, flag) || slices.Contains(c.flags, flag)
}

// help describes one command, or all if it is given nil.
func help(only *command) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	shown := commands
	if only != nil {
		shown = []*command{only}
	}
	fmt.Fprint(w, "maximin solves chess and Starchess endings of up to five men and explains their positions.\n\nCommands:\n")
	for _, c := range shown {
		fmt.Fprintf(w, "  %s %s\t%s\n", c.name, c.operand, c.summary)
	}
	fmt.Fprint(w, "\nFlags, before or after the arguments:\n")
	new(invocation).flagSet().VisitAll(func(f *flag.Flag) {
		if only == nil || only.takes(f.Name) {
			value, usage := flag.UnquoteUsage(f)
			fmt.Fprintf(w, "  --%s %s\t%s\n", f.Name, value, usage)
		}
	})
	fmt.Fprint(w, "\nA POSITION is a FEN, an EPD record or a link that holds a FEN; in Starchess it is written K14,L18,P20/K21 w.\nAn ENDING is written KRBvKR. maximin --version tells the release.\n\nExamples:\n")
	for _, c := range shown {
		fmt.Fprintf(w, "  maximin %s\n", c.example)
	}
	w.Flush()
	return text.String()
}
