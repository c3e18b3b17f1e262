// Package proof checks the solver against what it did not compute itself: the published figures of
// package facts, and the plain solver of package slow.
package proof

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A Solver is what is checked. A [*solve.Solver] is one.
type Solver interface {
	Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error)
	Census(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (solve.Census, error)
	Delayed(ctx context.Context, a, b metric.Metric, winner board.Color, e rules.Ending) ([2]solve.Count, error)
	Longest(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) ([2]solve.Deepest, error)
	Solve(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (*solve.Solution, error)
	Discard(e rules.Ending, metrics []metric.Metric) error
}

// A Plan says what to check.
type Plan struct {
	// Endings, of any board, are checked with either colour winning. Of one with more than five men and pawns,
	// only the published positions are. One with six and none needs a solver with a scratch folder.
	Endings []rules.Ending
	// Metrics are checked against the published figures, and sampled against successors.
	Metrics []metric.Metric
	// Slow are the metrics in which every position of up to four men is compared with the slow solver.
	Slow []metric.Metric
	// Index asks that the files' index be held against the size of Nalimov's.
	Index bool
}

const (
	slowMen = 4 // the most men that the slow solver takes
	fifty   = metric.RulePlies / 2
)

var (
	dtz50 = metric.DTZk(fifty)
	dth50 = metric.DTH(fifty)
)

// Everything gives the whole proof: the 145 endings and the larger published positions, in every metric,
// and then the endings of Starchess, some with fairy men or banned promotions, and some of six men.
func Everything() Plan {
	endings := rules.Endings(3, solve.CoveredMen)
	for _, v := range facts.Values() {
		if e := v.Position.Ending().Normal(); !slices.Contains(endings, e) && !solve.Large(e) {
			endings = append(endings, e)
		}
	}
	return Plan{
		Endings: slices.Concat(endings, variants(), facts.LargeEndings()),
		Metrics: []metric.Metric{metric.DTM, metric.Syzygy, metric.DTC, metric.DTZ, dtz50, metric.DTR},
		// The 50-move rule draws nothing below five men, so a shorter rule stands in for it.
		Slow:  []metric.Metric{metric.DTM, metric.Syzygy, metric.DTC, metric.DTZ, metric.DTZk(10), metric.DTR},
		Index: true,
	}
}

// Run carries out a plan, and writes a line to out for each table and each difference as it goes.
// An error means that the solver failed to answer; wrong answers are counted in the summary.
func Run(ctx context.Context, solver Solver, plan Plan, out io.Writer) (Summary, error) {
	r := &run{ctx: ctx, solver: solver, out: out, tallies: map[table]tally{}}
	var endings []rules.Ending
	for _, e := range plan.Endings {
		if !solve.Large(e) {
			endings = append(endings, e.Normal())
		} else if err := r.checkLarge(e, plan.Metrics); err != nil {
			return r.Summary, err
		}
	}
	endings = rules.Order(endings)
	for _, e := range endings {
		if plan.Index && e.Board() == board.Chess && e.Men() <= solve.CoveredMen {
			r.index(e)
		}
	}
	for _, pass := range passes(plan.Metrics) {
		for winner := range board.Color(2) {
			for _, e := range endings {
				for _, m := range pass {
					if err := r.check(table{e, winner, m}); err != nil {
						return r.Summary, err
					}
				}
			}
		}
	}
	err := r.againstSlow(endings, plan.Slow)
	return r.Summary, err
}

// A run is one call of [Run].
type run struct {
	ctx    context.Context
	solver Solver
	report
	tallies map[table]tally
}

// A table is one colour's wins in an ending, in one metric.
type table struct {
	ending rules.Ending
	winner board.Color
	metric metric.Metric
}

func (t table) in(m metric.Metric) table { return table{t.ending, t.winner, m} }

func (t table) published() facts.Table {
	return facts.Table{Ending: t.ending.String(), Winner: t.winner}
}

// holds reports whether a colour's win in a position, or its colour swap, belongs to the table.
func (t table) holds(p rules.Position, winner board.Color) bool {
	e := p.Ending()
	if e != t.ending {
		e, winner = e.SwapColors(), winner.Other()
	}
	return e == t.ending && winner == t.winner
}

// title gives an ending's name, after that of its board unless that is chess.
func title(e rules.Ending) string {
	if e.Board() == board.Chess {
		return e.String()
	}
	return e.Board().Name + " " + e.String()
}

func (t table) String() string {
	return fmt.Sprintf("%s %s %s", title(t.ending), results[t.winner], t.metric)
}

// check compares one table with all that is published about it.
func (r *run) check(t table) error {
	start, before := time.Now(), r.Summary
	steps := []func(table) error{r.positions}
	switch b := t.ending.Board(); {
	case b == board.Starchess:
		steps = []func(table) error{r.starCounts, r.positions, r.starLines, r.successors}
	case b != board.Chess:
		steps = []func(table) error{r.fairyMaxima, r.successors}
	case t.ending.Men() <= solve.CoveredMen:
		steps = []func(table) error{r.maxima, r.share, r.syzygy, r.impact, r.leastRule, r.positions, r.successors}
	}
	for _, step := range steps {
		if err := step(t); err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	r.progress(t.String(), before, start)
	return nil
}

// passes groups the metrics whose tables are needed at the same time.
func passes(metrics []metric.Metric) [][]metric.Metric {
	var all [][]metric.Metric
	for _, m := range metrics {
		switch {
		case m == metric.DTZ && slices.Contains(metrics, dtz50):
		case m == dtz50 && slices.Contains(metrics, metric.DTZ):
			all = append(all, []metric.Metric{metric.DTZ, dtz50})
		default:
			all = append(all, []metric.Metric{m})
		}
	}
	return all
}
