// Bench takes the measurements of docs/benchmarks.md and prints them as Markdown. Run it from the root
// of the repository through ./build.sh bench, which builds what it times.
//
// Usage:
//
//	bench [flags] [PART...]
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A bench holds the options of a run.
type bench struct {
	out     io.Writer
	peer    peer
	fathom  string // the path of its shared library, if any
	tables  string // the folder of our table files
	seed    uint64
	repeat  int
	endings []rules.Ending // in place of a part's own, if any
}

// A part is one table.
type part struct {
	name, about string
	run         func(*bench) error
	usual       bool // whether it runs when none is named
}

var parts = []part{
	{"pawnless", "the 60 five-man endings without pawns: natively, in Chromium, and ten beside the peer", (*bench).pawnless, true},
	{"peer", "only those ten, natively", (*bench).tenBesidePeer, false},
	{"threads", "those ten on one thread and on two", (*bench).threads, true},
	{"pawns", "three endings with a pawn, beside the peer", (*bench).pawns, true},
	{"page", "positions on the page, and the memory of a long visit", (*bench).page, true},
	{"all", "all 145 endings from nothing, on two threads", (*bench).all, true},
	{"studies", "questions of Chess(SP) beside a solve, and Saavedra's study in Chromium", (*bench).studies, true},
	{"map", "the result map in Chromium", (*bench).resultMaps, true},
	{"star", "the five-man Starchess endings without pawns, in Chromium", (*bench).starchessInBrowser, true},
	{"starchess", "all endings of Starchess from nothing, on two threads", (*bench).starchess, true},
	{"fairies", "endings with a fairy man beside orthodox ones", (*bench).fairies, true},
	{"widgets", "a page of 50 boards in Chromium", (*bench).widgets, true},
	{"bulk", "the command line on inputs of ten times the usual size, with the files under --tables", (*bench).bulk, false},
	{"interfaces", "Go, the command line, HTTP and JavaScript on the same positions, from those files", (*bench).interfaces, false},
	{"six", "six men, in 8 GB of memory and 15 of the temporary folder, and beside the peer, which takes 16 GB", (*bench).six, false},
	{"sizes", "the sizes of the files under --tables", (*bench).sizes, false},
	{"probes", "the Go prober on those files, beside Fathom", (*bench).probes, false},
	{"visits", "first answers in Chromium from those files, over a throttled link", (*bench).visits, false},
	{"api", "maximin serve on warm five-man positions", (*bench).api, false},
	{"soak", "maximin serve on random five-man positions, for ten minutes", (*bench).soak, false},
	{"edge", "what the Cloudflare Worker uses for a position, in workerd", (*bench).edge, false},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	b := &bench{out: os.Stdout}
	flag.StringVar(&b.peer.programs, "peer", "", "the `folder` with Syzygy's rtbgen and rtbgenp (default: time no peer)")
	flag.StringVar(&b.peer.tables, "peer-tables", os.Getenv("RTBPATH"), "the `folder` with the peer's smaller and promoted tables")
	flag.StringVar(&b.fathom, "fathom", "", "the `path` of Fathom's shared library, which reads --peer-tables (default: time no peer)")
	flag.StringVar(&b.tables, "tables", "", "the `folder` of table files, for the parts that read them")
	flag.Uint64Var(&b.seed, "seed", 1, "the seed that draws six of the ten endings")
	flag.IntVar(&b.repeat, "repeat", 1, "how often to time each native solve; the quickest counts")
	on := board.Chess
	flag.Func("board", "the `name` of the board of the --endings that follow (default: chess)", func(name string) (err error) {
		on, err = board.Parse(name)
		return err
	})
	flag.Func("endings", "a `list` of endings to time in place of the usual ones", func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			e, err := rules.ParseEndingOn(on, name)
			if err != nil {
				return err
			}
			b.endings = append(b.endings, e)
		}
		return nil
	})
	job := flag.String("job", "", "for the benchmark's own use: do one job in this process")
	flag.Usage = usage

	var names []string
	for flag.Parse(); flag.NArg() > 0; _ = flag.CommandLine.Parse(flag.Args()[1:]) {
		name := strings.ToLower(flag.Arg(0))
		if !slices.ContainsFunc(parts, func(p part) bool { return p.name == name }) {
			log.Printf("there is no part %q", name)
			usage()
			os.Exit(2)
		}
		names = append(names, name)
	}
	var err error
	if *job != "" {
		err = work(*job, b.endings, b.out)
	} else {
		err = b.run(names)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "Usage: ./build.sh bench [flags] [PART...]")
	for _, p := range parts {
		fmt.Fprintf(os.Stderr, "  %-9s %s\n", p.name, p.about)
	}
	flag.PrintDefaults()
}

func (b *bench) run(names []string) error {
	if err := b.peer.locate(); err != nil {
		return err
	}
	b.printf("%s, %s/%s, %d cores, kernels %s.", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(),
		strings.Join(solve.Kernels(), ", "))
	for _, p := range parts {
		if names == nil && p.usual || slices.Contains(names, p.name) {
			if err := p.run(b); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	return nil
}

// choose gives the endings that the user named, or else the usual ones.
func (b *bench) choose(usual []rules.Ending) []rules.Ending {
	if b.endings != nil {
		return b.endings
	}
	return usual
}
