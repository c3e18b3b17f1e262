// Package study answers questions about Chess(SP), the game in which a chosen set SP of won positions
// counts as drawn: which moves of a study only waste time, which zugzwangs are vital, and which wins
// depend on a key position. It follows Haworth & Rusz, "Position criticality in chess endgames" (2012).
//
// A position's mirror images always count with it, its colour swap never does, and the 50-move rule is
// ignored. Every question works on any board. docs/studies.md explains the method.
package study

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// ErrTooHard means that a search ran out of its budget, and that no solver could take over.
var ErrTooHard = errors.New("the question is too large to answer without solving the ending again")

// ErrNotWon means that a key position is drawn or outside the tables, so that nothing depends on it.
var ErrNotWon = errors.New("the key position is not a known win, so no win depends on it")

// Options configure an [Analyst].
type Options struct {
	// Drawing, if set, gives the depths of Chess(SP), as [solve.Solver.Drawing] does. It takes over a
	// question that would cost more to search than to solve.
	Drawing func(sp []rules.Position) probe.Source
	// Progress, if set, is told how many of the moves of a study have been judged.
	Progress func(done, total int)
}

// An Analyst answers questions about Chess(SP) from the depths to mate of the plain game. It keeps no
// state, and is safe for concurrent use if its source is.
type Analyst struct {
	source probe.Source
	Options
	// budget gives the number of positions that a search among so many men may look up.
	budget func(b *board.Board, men int) int
}

// New gives an analyst over a source, which must wait for a depth that it does not have yet.
func New(source probe.Source, o Options) *Analyst {
	if o.Drawing == nil {
		return &Analyst{source, o, func(*board.Board, int) int { return mostLookUps }}
	}
	return &Analyst{source, o, costOfSolve}
}

// Over gives an analyst that has a solver for its source and for the questions too large to search.
func Over(s *solve.Solver) *Analyst {
	return New(s, Options{Drawing: func(sp []rules.Position) probe.Source { return s.Drawing(sp) }})
}

// Patience gives about the time that solving an ending takes. A question reads positions all over a table, one after
// another, so once it has waited that long for files, a solver is the quicker source.
func Patience(e rules.Ending) time.Duration {
	switch {
	case e.Men() < solve.CoveredMen:
		return 0
	case e.Men() > solve.CoveredMen:
		return math.MaxInt64
	}
	return time.Second / 2 << (2 * e.Pawns()) // each pawn has four promotions
}

// A Result is the value of a position for the side to move.
type Result string

// The results.
const (
	Win     Result = "win"
	Draw    Result = "draw"
	Loss    Result = "loss"
	Unknown Result = "unknown" // beyond the source's limits
)

// A value is the worth of a position in the plain game.
type value struct {
	winner board.Color
	// depth is the winner's DTM, or [metric.NoWin] for a draw, or [metric.Unknown].
	depth metric.Depth
}

func (v value) wonBy(c board.Color) bool { return v.depth.Wins() && v.winner == c }

// result gives the value as a colour sees it.
func (v value) result(c board.Color) Result {
	switch {
	case v.depth == metric.Unknown:
		return Unknown
	case !v.depth.Wins():
		return Draw
	case v.winner == c:
		return Win
	}
	return Loss
}

// depths gives a colour's DTM in some positions.
func depths(ctx context.Context, source probe.Source, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if len(positions) == 0 || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	found, err := source.Depths(ctx, metric.DTM, winner, positions)
	if slices.Contains(found, metric.Pending) && err == nil {
		return nil, probe.ErrPending
	}
	return found, err
}

// values asks the likely winner about some positions, and the other colour only about what is left.
func (a *Analyst) values(ctx context.Context, likely board.Color, positions []rules.Position) ([]value, error) {
	first, err := depths(ctx, a.source, likely, positions)
	if err != nil {
		return nil, err
	}
	values := make([]value, len(positions))
	var left []rules.Position
	for i, depth := range first {
		if values[i] = (value{likely, depth}); depth == metric.NoWin {
			left = append(left, positions[i])
		}
	}
	second, err := depths(ctx, a.source, likely.Other(), left)
	if err != nil {
		return nil, err
	}
	for i, depth := range first {
		if depth == metric.NoWin {
			values[i], second = value{likely.Other(), second[0]}, second[1:]
		}
	}
	return values, nil
}

func (a *Analyst) value(ctx context.Context, p rules.Position) (value, error) {
	values, err := a.values(ctx, p.Ending().Stronger(), []rules.Position{p})
	if err != nil {
		return value{}, err
	}
	return values[0], nil
}

// successors gives a position's moves and the position after each.
func successors(p rules.Position) ([]rules.Move, []rules.Position) {
	moves := p.Moves()
	next := make([]rules.Position, len(moves))
	for i, m := range moves {
		next[i] = p.Play(m)
	}
	return moves, next
}

// An Outcome is the result of a position for the side to move, in the plain game and in Chess(SP).
type Outcome struct {
	Chess Result `json:"chess"`
	SP    Result `json:"sp"`
	// Line shows the result in Chess(SP). For a win that is spoilt it runs into SP, and for one that
	// stands it goes round SP to mate. It has no moves if nobody wins the plain game.
	Line Line `json:"line"`
}

// Under gives the result of a position when those of sp count as drawn.
func (a *Analyst) Under(ctx context.Context, sp []rules.Position, p rules.Position) (Outcome, error) {
	v, err := a.value(ctx, p)
	outcome := Outcome{Chess: v.result(p.Turn()), SP: v.result(p.Turn()), Line: Line{Start: p}}
	if err != nil || !v.depth.Wins() {
		return outcome, err
	}
	g, won, err := a.ask(ctx, v.winner, sp, []rules.Position{p})
	if err != nil {
		return outcome, err
	}
	attack := g
	if !won[0] {
		outcome.SP, attack = Draw, a.plain(v.winner)
	}
	outcome.Line, err = playOut(ctx, Line{Start: p}, attack, g)
	return outcome, err
}

// Circles takes the positions of a game so far, with the current one last. It gives those winning moves
// of the side to move that go round in a circle: after them the defender can force a position of the
// game to stand again, or else the win is not made. If some moves are given, it tries only those.
func (a *Analyst) Circles(ctx context.Context, game []rules.Position, only ...rules.Move) ([]rules.Move, error) {
	if len(game) == 0 {
		return nil, nil
	}
	p := game[len(game)-1]
	moves, next := successors(p)
	if len(only) > 0 {
		next = filter(next, func(i int) bool { return slices.Contains(only, moves[i]) })
		moves = filter(moves, func(i int) bool { return slices.Contains(only, moves[i]) })
	}
	plain, err := depths(ctx, a.source, p.Turn(), next)
	if err != nil {
		return nil, err
	}
	moves = filter(moves, func(i int) bool { return plain[i].Wins() })
	next = filter(next, func(i int) bool { return plain[i].Wins() })
	_, won, err := a.ask(ctx, p.Turn(), game, next)
	if err != nil {
		return nil, err
	}
	return filter(moves, func(i int) bool { return !won[i] }), nil
}

// filter gives the items whose index passes a test.
func filter[T any](items []T, keep func(i int) bool) (kept []T) {
	for i, item := range items {
		if keep(i) {
			kept = append(kept, item)
		}
	}
	return kept
}
