package study

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Type is a kind of zugzwang, as Bleicher & Haworth name them. It says what the side to move gets,
// and what it would get if it could pass.
type Type string

// The types. The first three are the mutual zugzwangs.
const (
	NoZugzwang Type = ""
	A1         Type = "A1"   // a draw, for a win
	A2         Type = "A2"   // a loss, for a draw
	A3         Type = "A3"   // a loss, for a win: whoever moves loses
	B1M        Type = "B1-M" // a win, for a quicker one
)

// A Zugzwang is a position in which the side to move would rather pass.
type Zugzwang struct {
	Position rules.Position
	Type     Type
	// Moving is the DTM of whoever wins the position, and Waiting that after a pass, in the winner's
	// moves. They are [metric.NoWin] for a draw.
	Moving, Waiting metric.Depth
	// Tested says that the zugzwang has been tested for being vital. Transit is set if it is.
	Tested  bool
	Transit *Transit
}

// A Transit is the way from a vital zugzwang to its twin: the same position or a mirror image of it, with
// the defender to move. The defender can force the winner to go there.
type Transit struct {
	// Min and Max count the winner's moves, if he mates as soon as he can. The defender chooses the
	// shortest or the longest way among those that force the twin.
	Min, Max int
	// Line is the longest.
	Line Line
}

// Depth gives the zug depth of a B1-M zugzwang: the number of moves that a pass would save.
func (z Zugzwang) Depth() int { return int(z.Moving - z.Waiting) }

// Summary says in a sentence or two what kind of zugzwang this is.
func (z Zugzwang) Summary() string {
	mover, other := z.Position.Turn(), z.Position.Turn().Other()
	switch z.Type {
	case A1:
		return fmt.Sprintf("Mutual zugzwang (A1): %v to move only draws, and %v to move is mated in %d.", mover, other, z.Waiting)
	case A2:
		return fmt.Sprintf("Mutual zugzwang (A2): %v to move is mated in %d, and %v to move only draws.", mover, z.Moving, other)
	case A3:
		return fmt.Sprintf("Mutual zugzwang (A3): %v to move is mated in %d, and %v to move in %d.", mover, z.Moving, other, z.Waiting)
	case B1M:
		return fmt.Sprintf("B1-M zugzwang of depth %d: %v mates in %d, but in %d with %v to move.%s",
			z.Depth(), mover, z.Moving, z.Waiting, other, z.vitality())
	}
	if z.Moving == metric.Unknown {
		return "Unknown: the position is outside the tables."
	}
	return fmt.Sprintf("Not a zugzwang: %v gains nothing by a pass, or is in check.", mover)
}

func (z Zugzwang) vitality() string {
	switch t := z.Transit; {
	case !z.Tested:
		return ""
	case t == nil:
		return " It is not vital."
	case t.Min < t.Max:
		return fmt.Sprintf(" It is vital, with a transit of %d to %d moves.", t.Min, t.Max)
	case t.Max == 1:
		return " It is vital, with a transit of 1 move."
	}
	return fmt.Sprintf(" It is vital, with a transit of %d moves.", z.Transit.Max)
}

// String gives the position and [Zugzwang.Summary] on one line.
func (z Zugzwang) String() string { return z.Position.FEN() + "  " + z.Summary() }

// MarshalJSON gives "fen", "type", and "moving" and "waiting", which are null for a draw. A B1-M zugzwang
// adds "winner" and "zug_depth", "vital" if it was tested, and if it is "min_transit", "max_transit" and "line".
func (z Zugzwang) MarshalJSON() ([]byte, error) {
	object := struct {
		FEN     string        `json:"fen"`
		Type    Type          `json:"type"`
		Moving  *metric.Depth `json:"moving"`
		Waiting *metric.Depth `json:"waiting"`
		Winner  string        `json:"winner,omitzero"`
		Depth   int           `json:"zug_depth,omitzero"`
		Vital   *bool         `json:"vital,omitzero"`
		Min     int           `json:"min_transit,omitzero"`
		Max     int           `json:"max_transit,omitzero"`
		Line    string        `json:"line,omitzero"`
	}{FEN: z.Position.FEN(), Type: z.Type}
	if z.Moving.Wins() {
		object.Moving = &z.Moving
	}
	if z.Waiting.Wins() {
		object.Waiting = &z.Waiting
	}
	if z.Type == B1M {
		object.Winner, object.Depth = strings.ToLower(z.Position.Turn().String()), z.Depth()
	}
	if z.Tested {
		object.Vital = new(z.Transit != nil)
	}
	if t := z.Transit; t != nil {
		object.Min, object.Max, object.Line = t.Min, t.Max, t.Line.String()
	}
	return json.Marshal(object)
}

// Zugzwang finds whether a position is a zugzwang, and whether one of type B1-M is vital: drawn once its
// twin counts as drawn.
func (a *Analyst) Zugzwang(ctx context.Context, p rules.Position) (Zugzwang, error) {
	twin := p
	if passed, err := p.Pass(); err == nil {
		twin = passed
	}
	values, err := a.values(ctx, p.Ending().Stronger(), []rules.Position{p, twin})
	if err != nil {
		return Zugzwang{}, err
	}
	z := Zugzwang{Position: p, Moving: values[0].depth, Waiting: values[1].depth}
	switch [2]Result{values[0].result(p.Turn()), values[1].result(p.Turn())} {
	case [2]Result{Draw, Win}:
		z.Type = A1
	case [2]Result{Loss, Draw}:
		z.Type = A2
	case [2]Result{Loss, Win}:
		z.Type = A3
	case [2]Result{Win, Win}:
		if z.Moving > z.Waiting {
			z.Type = B1M
			err = a.test(ctx, &z)
		}
	}
	return z, err
}

// mayBeVital rules out, from the moves alone, nearly every zugzwang of depth 1. There any move that mates
// soonest is as shallow as the twin, so it wins unless it is the twin. One move can lead there only by
// way of a mirror image.
func mayBeVital(z *Zugzwang) bool {
	if z.Depth() > 1 {
		return true
	}
	p := z.Position
	own, other := p.Side(p.Turn()), p.Side(p.Turn().Other())
	return slices.ContainsFunc(p.Ending().Symmetries(), func(image []board.Cell) bool {
		return other.Map(image) == other && (own.Map(image)&^own).Count() == 1
	})
}

// test finds whether a B1-M zugzwang is vital.
func (a *Analyst) test(ctx context.Context, z *Zugzwang) error {
	if z.Tested = true; !mayBeVital(z) {
		return nil
	}
	twin, err := z.Position.Pass()
	if err != nil {
		return err
	}
	g, wins, err := a.ask(ctx, z.Position.Turn(), []rules.Position{twin}, []rules.Position{z.Position})
	if err != nil || wins[0] {
		return err
	}
	ways := map[rules.Position]way{}
	w, err := g.transit(ctx, z.Position.Key(), ways)
	z.Transit = &Transit{Min: (w.min + 1) / 2, Max: (w.max + 1) / 2, Line: Line{Start: z.Position}}
	for p := z.Position; w.max > 0 && err == nil; w = ways[p.Key()] {
		z.Transit.Line.Moves, p = append(z.Transit.Line.Moves, w.longest), p.Play(w.longest)
	}
	return err
}

// A way is the least and the most plies from a position into SP, and the first move of the most.
type way struct {
	min, max int
	longest  rules.Move
}

// transit measures the way into SP from a position that SP spoils. The winner takes the nearest way among
// the moves that mate soonest, and the defender any way that keeps the draw.
func (g *game) transit(ctx context.Context, p rules.Position, ways map[rules.Position]way) (way, error) {
	best, known := ways[p]
	if known || g.marks(p) {
		return best, nil
	}
	moves, next := successors(p)
	follow, err := g.onTransit(ctx, p, next)
	if err != nil {
		return best, err
	}
	for i, m := range moves {
		if !follow(i) {
			continue
		}
		w, err := g.transit(ctx, next[i].Key(), ways)
		if err != nil {
			return best, err
		}
		if best.max == 0 {
			best = way{w.min + 1, w.max + 1, m}
		}
		best.min = min(best.min, w.min+1)
		if w.max+1 != best.max && w.max+1 < best.max == (p.Turn() == g.winner) {
			best.max, best.longest = w.max+1, m
		}
	}
	ways[p] = best
	return best, nil
}

// onTransit tells, by their index, which of the positions after p a transit may go on to.
func (g *game) onTransit(ctx context.Context, p rules.Position, next []rules.Position) (func(int) bool, error) {
	if p.Turn() != g.winner {
		wins, err := g.wins(ctx, next)
		return func(i int) bool { return !wins[i] }, err
	}
	found, err := depths(ctx, g.source, g.winner, next)
	best := soonest(found)
	return func(i int) bool { return best >= 0 && found[i] == found[best] }, err
}
