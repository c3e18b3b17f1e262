package main

import (
	"cmp"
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

	"github.com/KimMachineGun/automemlimit/memlimit"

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
	endings, err := inv.endings()
	if err != nil {
		return err
	}
	if len(endings) == 0 {
		return usageError{errors.New("generate needs endings or --men, as in: maximin " + inv.command.example)}
	}
	folder, err := inv.folder()
	if err != nil {
		return err
	}
	dir, local := folder.(store.Dir)
	if !local {
		return usageError{errors.New("generate writes to a folder of this machine: give --tables a path")}
	}
	for i, m := range inv.metrics {
		if m == metric.DTZ { // in files, dtz is Syzygy's
			inv.metrics[i] = metric.Syzygy
		}
	}
	defer debug.SetGCPercent(debug.SetGCPercent(tightHeap))
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	options := inv.solving
	options.Memory = cmp.Or(options.Memory, roomToGenerate())
	solver := solve.New(options)
	defer solver.Close()

	var all, written int
	var bytes int64
	start := time.Now()
	err = build.Generate(ctx, solver, string(dir), append(endings, rules.Conversions(endings)...), build.Options{
		Metrics: inv.metrics, Threads: options.Threads,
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

// endings gives the normal endings that the arguments, --men and --pawnless name.
func (inv *invocation) endings() ([]rules.Ending, error) {
	if inv.pawnless && inv.men == nil {
		return nil, usageError{errors.New("--pawnless goes with --men, as in: --men 3-5 --pawnless")}
	}
	endings := slices.DeleteFunc(slices.Clone(inv.men), func(e rules.Ending) bool { return inv.pawnless && e.Pawns() > 0 })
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

// roomToGenerate gives the solver a quarter of the memory that the machine or its container has, up
// to what keeps every table that a pawn promotes into.
func roomToGenerate() int64 {
	const most = 4 << 30
	room := uint64(4 * most)
	if limit, err := memlimit.FromSystem(); err == nil {
		room = min(room, limit)
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		room = min(room, limit)
	}
	return max(int64(room/4), solve.DefaultMemory)
}

func (inv *invocation) reportEnding(r build.Result) error {
	result := struct {
		Board   string        `json:"board"`
		Ending  string        `json:"ending"`
		Files   []format.File `json:"files"`
		Written bool          `json:"written"`
		Seconds float64       `json:"seconds"`
	}{r.Ending.Board().Name, r.Ending.String(), r.Files, r.Written, r.Took.Seconds()}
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
	})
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
