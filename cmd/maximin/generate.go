package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"maximin/tables/board"
	"maximin/tables/build"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
)

// tightHeap is the per cent by which the heap may grow between collections, where nearly all of it is
// large arrays without pointers, which cost little to collect.
const tightHeap = 20

func runGenerate(ctx context.Context, inv *invocation) error {
	dir, endings, err := inv.order()
	if err != nil {
		return err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(tightHeap))
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	options := inv.solving
	options.Scratch = build.Scratch(dir)
	if options.Memory == 0 {
		if options.Memory, err = roomToGenerate(endings, inv.metrics); err != nil {
			return err
		}
	}
	if inv.terminal {
		options.Progress = func(p solve.Progress) {
			if solve.Large(p.Ending) {
				inv.progress.show(p)
			}
		}
	}
	solver := solve.New(options)
	defer solver.Close()

	var all, written int
	var bytes int64
	start := time.Now()
	err = build.Generate(ctx, solver, dir, append(endings, rules.Conversions(endings)...), build.Options{
		Metrics: inv.metrics, Threads: options.Threads,
		Approve:  func(f build.Forecast) error { return inv.approve(f, options.Memory, dir) },
		Progress: func(e rules.Ending, share float64) { inv.progress.showShare("Writing", " "+e.String(), share) },
		Done: func(r build.Result) {
			if all++; r.Written {
				written++
			}
			for _, file := range r.Files {
				bytes += file.Size
			}
			if err := inv.reportEnding(r); err != nil {
				fail(err)
			}
		},
	})
	if ctx.Err() != nil {
		return fmt.Errorf("%w; the same command goes on from here", context.Cause(ctx))
	}
	if err == nil && !inv.json {
		inv.progress.clear()
		_, err = fmt.Fprintf(inv.out, "%d of %d endings written in %v. They take %s in %s\n",
			written, all, time.Since(start).Round(time.Second), size(bytes), dir)
	}
	return err
}

// order gives the folder and the endings that generate or workflow is asked for. It also puts the metrics as files name them.
func (inv *invocation) order() (dir string, endings []rules.Ending, err error) {
	if endings, err = inv.endings(); err != nil {
		return "", nil, err
	}
	if len(endings) == 0 {
		return "", nil, usageError{fmt.Errorf("%s needs endings or --men, as in: maximin %s", inv.command.name, inv.command.example)}
	}
	folder, err := inv.folder()
	if err != nil {
		return "", nil, err
	}
	local, ok := folder.(store.Dir)
	if !ok {
		return "", nil, usageError{errors.New("tables are written to a folder of this machine: give --tables a path")}
	}
	for i, m := range inv.metrics {
		if m == metric.DTZ { // in files, dtz is Syzygy's
			inv.metrics[i] = metric.Syzygy
		}
	}
	return string(local), endings, nil
}

func runWorkflow(_ context.Context, inv *invocation) error {
	dir, endings, err := inv.order()
	if err != nil {
		return err
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	return build.Workflow(inv.out, program, dir, endings, build.Options{Metrics: inv.metrics, Threads: inv.solving.Threads})
}

// endings gives the normal endings that the arguments, --men and --pawnless name.
func (inv *invocation) endings() ([]rules.Ending, error) {
	if inv.pawnless && inv.men == nil {
		return nil, usageError{errors.New("--pawnless goes with --men, as in: --men 3-5 --pawnless")}
	}
	endings := slices.DeleteFunc(slices.Clone(inv.men), func(e rules.Ending) bool { return inv.pawnless && e.Pawns() > 0 })
	if slices.ContainsFunc(endings, func(e rules.Ending) bool { return build.Check(e) != nil }) {
		return nil, usageError{errors.New("six men are solved only without pawns: add --pawnless")}
	}
	// An ending may be typed with spaces, so it runs up to its second king and on to the next.
	for text := strings.ToUpper(strings.NewReplacer(",", " ", ";", " ").Replace(inv.operand)); strings.TrimSpace(text) != ""; {
		parts := strings.SplitN(text, "K", 4)
		name := strings.Join(parts[:min(len(parts), 3)], "K")
		e, err := rules.ParseEndingOn(inv.board, strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		if err := build.Check(e); err != nil {
			return nil, err
		}
		endings, text = append(endings, e.Normal()), text[len(name):]
	}
	return endings, nil
}

func (inv *invocation) reportEnding(r build.Result) error {
	result := struct {
		Board   string        `json:"board"`
		Ending  string        `json:"ending"`
		Files   []format.File `json:"files"`
		Written bool          `json:"written"`
		Seconds float64       `json:"seconds"`
		Longest []longestWin  `json:"longest,omitempty"`
	}{r.Ending.Board().Name, r.Ending.String(), r.Files, r.Written, r.Took.Seconds(), longestWins(r)}
	return inv.report(result, func(w io.Writer) {
		fmt.Fprintf(w, "%-7s", filedAs(r.Ending))
		for _, file := range r.Files {
			_, m, _ := format.ParseFileName(file.Name)
			fmt.Fprintf(w, "  %s %9s", probe.Label(m), size(file.Size))
		}
		if r.Written {
			fmt.Fprintf(w, "  %6.1f s\n", r.Took.Seconds())
		} else {
			fmt.Fprintln(w, "  already there")
		}
		for _, win := range result.Longest {
			if solve.Large(r.Ending) { // stats gives those of smaller endings
				fmt.Fprintf(w, "  %s's longest win: %s %s, %s\n", win.Winner, probe.Label(win.distance.Metric), win.distance, win.FEN)
			}
		}
	})
}

// A longestWin is a colour's deepest in one metric, with that colour to move.
type longestWin struct {
	Metric   string       `json:"metric"`
	Winner   string       `json:"winner"`
	Depth    metric.Depth `json:"depth"`
	FEN      string       `json:"fen"`
	distance probe.Distance
}

func longestWins(r build.Result) (wins []longestWin) {
	for _, l := range r.Longest {
		for winner := range board.Color(2) {
			if d := l.Wins[winner][winner]; d.Depth.Wins() {
				wins = append(wins, longestWin{l.Metric.String(), winner.String(), d.Depth, d.Example.FEN(), probe.Distance{Metric: l.Metric, Depth: d.Depth}})
			}
		}
	}
	return wins
}

// filedAs names an ending among those of a folder, which may be of several boards.
func filedAs(e rules.Ending) string {
	if e.Board() == board.Chess {
		return e.String()
	}
	return fmt.Sprintf("%s %-7v", e.Board().Name, e)
}

// size writes a number of bytes for people.
func size(bytes int64) string {
	n, units := float64(bytes)/1024, "KMG"
	for ; n >= 1000 && len(units) > 1; units = units[1:] {
		n /= 1024
	}
	return fmt.Sprintf("%.1f %ciB", n, units[0])
}
