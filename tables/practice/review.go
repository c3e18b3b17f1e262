package practice

import (
	"context"
	"errors"
	"slices"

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
	answers, err := c.probeAll(ctx, positions)
	if err != nil {
		return Review{}, err
	}
	r := Review{First: first}
	for i, a := range answers {
		r.Results = append(r.Results, ResultOf(a.Value)*[...]Result{Win, Loss}[a.Position.Turn()])
		if i+1 == len(answers) {
			break
		}
		move, keeping := nodes[first+i+1].Move, Keeping(a)
		if !slices.ContainsFunc(keeping, func(m probe.Move) bool { return m.Move == move }) {
			r.Turns = append(r.Turns, Turn{first + i, judge(Game{a.Position}, a, keeping, move)})
		}
	}
	return r, nil
}

// tableMen is the most men of an ending that has a table.
const tableMen = 5

// covered reports whether a position is reviewed. The solver also takes more men if their pawns are
// blocked, but with pieces among them it can take minutes.
func covered(p rules.Position) bool {
	e := p.Ending()
	return solve.Check(p) == nil && (e.Men() <= tableMen || e.Men() == e.Pawns()+2)
}
