package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"maximin/tables/format"
	"maximin/tables/internal/durable"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// Check reports whether an ending can have files.
func Check(e rules.Ending) error {
	if !format.Holds(e) {
		return fmt.Errorf("%v has %d men: tables have 3 to %d, or %d without pawns", e, e.Men(), solve.CoveredMen, solve.LargeMen)
	}
	return nil
}

// busyRetry is how often a run looks at endings that another is writing, once nothing else is left.
const busyRetry = 200 * time.Millisecond

// Options configure [Generate]. The zero value is ready to use.
type Options struct {
	// Metrics are those to write, or nil for DTM and Syzygy's DTZ. The latter brings DTM with it.
	Metrics []metric.Metric
	// Threads is the number of threads that encode. Zero means one for each core.
	Threads int
	// Approve, if set, is told what the endings that are not there yet will take, and may refuse them with an error.
	Approve func(Forecast) error
	// Progress, if set, is told now and then of the ending in hand, and of the share of all the work
	// that is done, from 0 to 1. Endings that were there already do not count.
	Progress func(e rules.Ending, share float64)
	// Done, if set, is told of each ending once its files are whole and in the manifest.
	Done func(Result)
}

// A Result is the files of one ending.
type Result struct {
	Ending rules.Ending
	Files  []format.File
	// Written is false if they were there already.
	Written bool
	Took    time.Duration
	// Longest is in the order of Files, if they were written.
	Longest []Longest
}

// Longest is an ending's longest wins in one metric, by the winner and then by the colour to move.
type Longest struct {
	Metric metric.Metric
	Wins   [2][2]solve.Deepest
}

// complete fills in the defaults.
func (o Options) complete() Options {
	o.Threads, o.Metrics = cmp.Or(max(o.Threads, 0), runtime.GOMAXPROCS(0)), inOrder(o.Metrics)
	return o
}

// Generate writes the files of some endings to a directory, which it makes if need be, and lists them
// in its manifest. It skips those that are there and whole. To have every move answered from files, add
// the [rules.Conversions] of the endings.
//
// A file gets its name only when it is whole, so a run that fails or is killed loses only the ending in
// hand, and of one with six men only the work since its last checkpoint: see [Scratch]. Runs on the same directory share the work, and each returns when all its endings are there.
func Generate(ctx context.Context, solver *solve.Solver, dir string, endings []rules.Ending, o Options) error {
	g := &generator{folder(dir), solver, o.complete(), 0, 0}
	var normal []rules.Ending
	for _, e := range endings {
		if err := Check(e); err != nil {
			return err
		}
		normal = append(normal, format.Filed(e))
	}
	if _, err := g.listed(); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return err
	}
	if err := g.locked(ctx, g.sweep); err != nil {
		return err
	}
	var queue []rules.Ending
	for _, e := range rules.Order(normal) {
		if there, err := g.adopt(ctx, e); err != nil {
			return fmt.Errorf("%v: %w", e, err)
		} else if !there {
			queue, g.total = append(queue, e), g.total+work(e)
		}
	}
	if o.Approve != nil {
		forecast, err := Expect(queue, o)
		if err == nil {
			err = o.Approve(forecast)
		}
		if err != nil {
			return err
		}
	}
	return g.run(ctx, queue)
}

// inOrder gives the metrics as [write] needs them, each once.
func inOrder(metrics []metric.Metric) []metric.Metric {
	var ordered []metric.Metric
	if len(metrics) == 0 || slices.Contains(metrics, metric.Syzygy) {
		ordered = []metric.Metric{metric.DTM, metric.Syzygy}
	}
	for _, m := range metrics {
		if !slices.Contains(ordered, m) {
			ordered = append(ordered, m)
		}
	}
	return ordered
}

// A generator is one call of [Generate].
type generator struct {
	folder
	solver *solve.Solver
	Options
	done, total float64 // of work
}

func (g *generator) run(ctx context.Context, queue []rules.Ending) error {
	for len(queue) > 0 {
		var busy []rules.Ending
		for _, e := range queue {
			g.report(e, 0)
			if ok, err := g.exclusively(ctx, e, func() error { return g.make(ctx, e) }); err != nil {
				return fmt.Errorf("%v: %w", e, err)
			} else if !ok {
				busy = append(busy, e)
			}
		}
		if len(busy) == len(queue) {
			time.Sleep(busyRetry)
		}
		queue = busy
	}
	return nil
}

func (g *generator) report(e rules.Ending, share float64) {
	if g.Progress != nil {
		g.Progress(e, (g.done+share*work(e))/g.total)
	}
}

// adopt reports whether all of an ending's files are whole, and then sees that they are listed.
func (g *generator) adopt(ctx context.Context, e rules.Ending) (bool, error) {
	result := Result{Ending: e}
	for _, m := range g.Metrics {
		file, ok, err := g.whole(format.NewTable(e, m))
		if !ok {
			return false, err
		}
		result.Files = append(result.Files, file)
	}
	return true, g.finish(ctx, result)
}

func (g *generator) finish(ctx context.Context, r Result) error {
	err := g.locked(ctx, func() error { return g.list(r.Files) })
	if err == nil && solve.Large(r.Ending) {
		err = g.tidy(ctx, r)
	}
	if err == nil && g.Done != nil {
		g.Done(r)
	}
	return err
}

// tidy removes the scratch files of a large ending that is whole, unless another run is at work on it.
func (g *generator) tidy(ctx context.Context, r Result) error {
	discard := func() error {
		return errors.Join(g.solver.Discard(r.Ending, g.Metrics), g.clearDraft(r.Ending, g.Metrics))
	}
	if r.Written {
		return discard()
	}
	_, err := g.exclusively(ctx, r.Ending, discard)
	return err
}

// make writes an ending that it has the claim on, unless another run has done so meanwhile.
func (g *generator) make(ctx context.Context, e rules.Ending) error {
	if there, err := g.adopt(ctx, e); there || err != nil {
		g.total -= work(e)
		return err
	}
	start := time.Now()
	d, err := g.newDraft(e, g.Metrics)
	defer d.close()
	if err != nil {
		return err
	}
	result := Result{Ending: e, Written: true}
	if result.Longest, err = write(ctx, g.solver, g.Threads, e, d, func(share float64) { g.report(e, share) }); err != nil {
		return err
	}
	for i, m := range g.Metrics {
		file, err := describe(format.NewTable(e, m), d.files[i])
		if err != nil {
			return err
		}
		if err := durable.Install(d.files[i], g.path(file.Name)); err != nil {
			return err
		}
		result.Files = append(result.Files, file)
	}
	g.done, result.Took = g.done+work(e), time.Since(start)
	return g.finish(ctx, result)
}
