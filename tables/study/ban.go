package study

import (
	"context"
	"fmt"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Value is a result with its depth.
type Value struct {
	Result Result `json:"result"`
	// Moves is the number of the winner's moves to mate, if there is a winner.
	Moves int `json:"moves"`
}

// String gives "mates in 8", "is mated in 12", "draws", or "is unknown".
func (v Value) String() string {
	switch v.Result {
	case Win:
		return fmt.Sprintf("mates in %d", v.Moves)
	case Loss:
		return fmt.Sprintf("is mated in %d", v.Moves)
	case Draw:
		return "draws"
	}
	return "is unknown"
}

// A Change is a value for the side to move in the plain game, and that with some promotions banned.
type Change struct {
	Plain  Value `json:"plain"`
	Banned Value `json:"banned"`
}

// A ChangedMove is a move that a ban forbids, or whose value it changes. The value counts the move.
type ChangedMove struct {
	Move      rules.Move `json:"-"`
	SAN       string     `json:"san"`
	Forbidden bool       `json:"forbidden"`
	Change
}

// An Effect is what a ban on some promotions does to a position.
type Effect struct {
	Change
	Moves []ChangedMove `json:"moves"`
	// PlainLine and BannedLine are best play in the two games.
	PlainLine  Line `json:"plain_line"`
	BannedLine Line `json:"banned_line"`
}

// Ban finds what changes in a position if each colour may not promote to some roles.
func (a *Analyst) Ban(ctx context.Context, p rules.Position, banned [2][]board.Role) (effect Effect, err error) {
	b := p.Board().Unbanned()
	if p, err = p.On(b); err != nil {
		return effect, err
	}
	q, err := p.On(b.Banning(banned))
	if err != nil {
		return effect, err
	}
	var plain, left map[rules.Move]Value
	if effect.Plain, plain, effect.PlainLine, err = a.survey(ctx, p); err != nil {
		return effect, err
	}
	if effect.Banned, left, effect.BannedLine, err = a.survey(ctx, q); err != nil {
		return effect, err
	}
	effect.Moves = []ChangedMove{}
	for _, m := range p.Moves() {
		if v, allowed := left[m]; v != plain[m] {
			effect.Moves = append(effect.Moves, ChangedMove{m, p.SAN(m), !allowed, Change{plain[m], v}})
		}
	}
	return effect, nil
}

// survey gives the value of a position and of each move for the side to move, and best play.
func (a *Analyst) survey(ctx context.Context, p rules.Position) (Value, map[rules.Move]Value, Line, error) {
	moves, next := successors(p)
	values, err := a.values(ctx, p.Ending().Stronger(), append(next, p))
	if err != nil {
		return Value{}, nil, Line{}, err
	}
	seen := func(v value, played metric.Depth) Value {
		if v.wonBy(p.Turn()) {
			v.depth += played
		}
		return Value{v.result(p.Turn()), int(max(v.depth, 0))}
	}
	byMove := map[rules.Move]Value{}
	for i, m := range moves {
		byMove[m] = seen(values[i], 1)
	}
	line, err := a.illustrate(ctx, Line{Start: p})
	return seen(values[len(moves)], 0), byMove, line, err
}
