// Package practice plays against a student and judges the student's moves: a perfect and awkward
// opponent, feedback, hints, the end of an exercise, game review and drills. It works on any board,
// over any source of depths.
//
//	coach := practice.New(solve.New(solve.Options{}), practice.Options{})
//	game := practice.NewGame(position)
//	feedback, err := coach.Judge(ctx, game, move)
//	reply, err := coach.Reply(ctx, game.Play(move), rng)
package practice

import (
	"context"
	"errors"
	"math"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// ErrOver means that a question needs a move, but the game has ended.
var ErrOver = errors.New("the game is over")

// Options configure a [Coach].
type Options struct {
	// Probe is passed on to the prober.
	Probe probe.Options
	// Drawing, if set, gives the depths of Chess(SP): see package study. It is asked only about small
	// endings, so that feedback stays quick. A circle that is too hard to find counts as a slower move.
	Drawing func(sp []rules.Position) probe.Source
}

// A Coach answers from a source that waits for its depths. It keeps no state, and is safe for
// concurrent use if its source is.
type Coach struct {
	// mates knows only DTM, which settles the result unless the mate comes after the 50-move rule.
	mates, whole *probe.Tablebase
	source       probe.Source
	drawing      func(sp []rules.Position) probe.Source
}

// New gives a coach over a source.
func New(source probe.Source, o Options) *Coach {
	return &Coach{
		mates: probe.New(matesOnly{source}, o.Probe), whole: probe.New(source, o.Probe),
		source: source, drawing: o.Drawing,
	}
}

// matesOnly spares a source every table but DTM.
type matesOnly struct{ probe.Source }

func (s matesOnly) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if m != metric.DTM {
		return slices.Repeat([]metric.Depth{metric.Unknown}, len(positions)), nil
	}
	return s.Source.Depths(ctx, m, winner, positions)
}

// Probe values a position and its moves as [probe.Tablebase.Probe] does, but leaves DTZ unknown
// unless a result depends on it. It is an error if the position or a move is beyond the source's limits.
func (c *Coach) Probe(ctx context.Context, p rules.Position) (probe.Answer, error) {
	answers, err := c.probeAll(ctx, []rules.Position{p})
	if err != nil {
		return probe.Answer{}, err
	}
	return answers[0], nil
}

func (c *Coach) probeAll(ctx context.Context, positions []rules.Position) ([]probe.Answer, error) {
	all, err := c.mates.ProbeAll(ctx, positions)
	if err != nil {
		return nil, err
	}
	answers := slices.Collect(all)
	var late []rules.Position
	for _, a := range answers {
		switch {
		case a.Pending:
			return nil, probe.ErrPending
		case a.Reason() != "":
			return nil, errors.New(a.Reason())
		case needsDTZ(a):
			late = append(late, a.Position)
		}
	}
	if all, err = c.whole.ProbeAll(ctx, late); err != nil {
		return nil, err
	}
	for settled := range all {
		if needsDTZ(settled) {
			return nil, errors.New("no table says what the 50-move rule does to this position")
		}
		answers[slices.IndexFunc(answers, needsDTZ)] = settled
	}
	return answers, nil
}

func needsDTZ(a probe.Answer) bool {
	return slices.ContainsFunc(a.Moves, func(m probe.Move) bool {
		return m.Category == probe.MaybeWin || m.Category == probe.MaybeLoss
	})
}

// A Result is what one side gets from perfect play under the 50-move rule. A greater one is better.
type Result int8

// The results.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// String gives "loss", "draw" or "win".
func (r Result) String() string { return [...]string{"loss", "draw", "win"}[r-Loss] }

// ResultOf gives the result for the side to move. A mate that comes too late is a draw.
func ResultOf(v probe.Value) Result {
	switch v.Category {
	case probe.Win:
		return Win
	case probe.Loss:
		return Loss
	}
	return Draw
}

// Keeping gives the moves that keep a position's result, best first.
func Keeping(a probe.Answer) []probe.Move {
	return filter(a.Moves, func(m probe.Move) bool { return -ResultOf(m.Value) == ResultOf(a.Value) })
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// least gives the items, of one or more, that have the lowest cost.
func least[T any](items []T, cost func(T) float64) []T {
	var best []T
	lowest := math.Inf(1)
	for _, item := range items {
		switch c := cost(item); {
		case c < lowest:
			best, lowest = append(best[:0], item), c
		case c == lowest:
			best = append(best, item)
		}
	}
	return best
}

// mateIn counts the winner's moves to mate from before a decided move.
func mateIn(m probe.Move) int { return int(m.Cost(metric.DTM).Depth) }
