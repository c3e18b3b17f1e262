package practice

import (
	"context"
	"errors"
	"fmt"

	"maximin/tables/pgn"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A Review values the main line of a game, from where the tables cover it.
type Review struct {
	// First is the number of plies before the first position that is covered.
	First int
	// Results holds White's result in that position and in each that follows.
	Results []Result
	// Turns lists the moves that changed the result.
	Turns []Turn
}

// A Turn is a move that changed the result of a game.
type Turn struct {
	// Ply is the number of plies before the move.
	Ply int
	Feedback
}

// Review finds the moves of a game that changed its result. It applies the 50-move rule, but not
// repetition, which the players did not claim. It is an error if the game is never covered.
func (c *Coach) Review(ctx context.Context, game *pgn.Game) (Review, error) {
	nodes := append([]*pgn.Node{game.Root}, game.MainLine()...)
	// Blocked pawns can bring a position within the limits and a later one out again.
	first := len(nodes)
	for first > 0 && covered(nodes[first-1].Position) {
		first--
	}
	if first == len(nodes) {
		return Review{}, errors.New("the game never comes down to a position that the tables cover")
	}
	var positions []rules.Position
	for _, n := range nodes[first:] {
		positions = append(positions, n.Position)
	}
	values, err := c.whole.Values(ctx, positions)
	if err != nil {
		return Review{}, err
	}
	r := Review{First: first}
	var before []rules.Position
	for i, v := range values {
		if v.Category == probe.Unknown || v.Category == probe.MaybeWin || v.Category == probe.MaybeLoss {
			return Review{}, fmt.Errorf("no table has the result of %s", positions[i].FEN())
		}
		r.Results = append(r.Results, ResultOf(v)*[...]Result{Win, Loss}[positions[i].Turn()])
		if i > 0 && ResultOf(v) > -ResultOf(values[i-1]) {
			r.Turns, before = append(r.Turns, Turn{Ply: first + i - 1}), append(before, positions[i-1])
		}
	}
	// Only where the result changed are the other moves worth reading.
	answers, err := c.probeAll(ctx, before)
	for i, a := range answers {
		r.Turns[i].Feedback = judge(Game{a.Position}, a, Keeping(a), nodes[r.Turns[i].Ply+1].Move)
	}
	return r, err
}

// covered reports whether a position is reviewed. The solver also takes more men if their pawns are
// blocked, but with pieces among them it can take minutes.
func covered(p rules.Position) bool {
	e := p.Ending()
	return solve.Check(p) == nil && (e.Men() <= solve.CoveredMen || e.Men() == e.Pawns()+2)
}
