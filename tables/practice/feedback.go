package practice

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A Grade is the kind of feedback that a move gets.
type Grade string

// The grades.
const (
	// Best mates soonest, holds the draw, or resists longest.
	Best Grade = "best"
	// Slower keeps the win, but mates later.
	Slower Grade = "slower"
	// Circle keeps the win only by coming back to a position that the game has already had.
	Circle Grade = "circle"
	// Hastens is mated sooner than it need be.
	Hastens Grade = "hastens"
	// Mistake throws the result away.
	Mistake Grade = "mistake"
)

// Feedback judges one move for the side that plays it.
type Feedback struct {
	Grade Grade
	// Before and After are the results without the move and with it.
	Before, After Result
	// Moves is the number of moves that a win is slower or a loss sooner than the best.
	Moves int
	// Only says that there were other moves, and that they all throw the result away.
	Only bool
	// Cause names the rule by which a mistake draws, where a rule is all that does.
	Cause End
	// Better lists the best moves in SAN, unless this is one.
	Better []string
}

// Judge grades a move of the game's present position. The error is [ErrOver] if the game has ended.
func (c *Coach) Judge(ctx context.Context, g Game, move rules.Move) (Feedback, error) {
	f, err := c.Glance(ctx, g, move)
	if err != nil || f.Grade != Slower || move.Zeroing() {
		return f, err
	}
	circles, err := c.circles(ctx, g, move)
	if circles {
		f.Grade = Circle
	}
	return f, err
}

// Glance is [Coach.Judge] without the search for a circle, which it calls slower. It asks the source
// only about the position and its moves.
func (c *Coach) Glance(ctx context.Context, g Game, move rules.Move) (Feedback, error) {
	_, best, err := c.best(ctx, g)
	if err != nil {
		return Feedback{}, err
	}
	a, err := c.Probe(ctx, g.Position())
	if err != nil {
		return Feedback{}, err
	}
	return judge(g, a, best, move), nil
}

func judge(g Game, a probe.Answer, best []probe.Move, move rules.Move) Feedback {
	played := a.Moves[slices.IndexFunc(a.Moves, func(m probe.Move) bool { return m.Move == move })]
	before, keeping := g.keeping(a)
	f := Feedback{Grade: Best, Before: before, After: g.results()(played)}
	if f.After == before && before != Draw {
		f.Moves = max(0, int(before)*(mateIn(played)-mateIn(best[0])))
	}
	switch {
	case f.After < before:
		f.Grade, f.Cause = Mistake, cause(g, played)
	case f.Moves > 0 && before == Win:
		f.Grade = Slower
	case f.Moves > 0:
		f.Grade = Hastens
	default:
		f.Only = len(keeping) == 1 && len(a.Moves) > 1
		return f
	}
	for _, m := range best {
		f.Better = append(f.Better, m.SAN)
	}
	return f
}

func cause(g Game, mistake probe.Move) End {
	switch end := g.Play(mistake.Move).End(); {
	case end != "" || g.results()(mistake) == Loss:
		return end
	case mistake.Category == probe.BlessedLoss:
		return FiftyMoves
	case mistake.Category == probe.Loss:
		return Repetition
	}
	return ""
}

// String gives the feedback in a sentence that tells neither the best move nor the distance to mate.
func (f Feedback) String() string {
	switch {
	case f.Grade == Mistake && f.After == Loss:
		return fmt.Sprintf("That throws away the %v, and loses.", f.Before)
	case f.Grade == Mistake && f.Cause != "":
		return fmt.Sprintf("That throws away the win: it is a draw by %s.", f.Cause)
	case f.Grade == Mistake:
		return "That throws away the win: now it is a draw."
	case f.Grade == Circle:
		return "That goes round in a circle: to win, you must come back to a position that you have already had, or to its mirror image."
	case f.Grade == Slower:
		return fmt.Sprintf("That still wins, but is slower by %s.", countMoves(f.Moves))
	case f.Grade == Hastens:
		return fmt.Sprintf("That is mated %s sooner than it need be.", countMoves(f.Moves))
	case f.Only && f.Before == Win:
		return "The only move that wins."
	case f.Only:
		return "The only move that holds."
	}
	return [...]string{"The longest resistance.", "That holds the draw.", "Best: no move mates sooner."}[f.Before-Loss]
}

func countMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", n)
}

// Hint gives a best move, to be told in steps: its man, and then where it goes. In a draw it is the
// one that simplifies, or else that keeps the king closest to the other.
// The error is [ErrOver] if the game has ended.
func (c *Coach) Hint(ctx context.Context, g Game) (rules.Move, error) {
	result, moves, err := c.best(ctx, g)
	if err != nil {
		return rules.Move{}, err
	}
	if result == Draw {
		moves = least(moves, func(m probe.Move) float64 { return -simplicity(g, m) })
		moves = least(moves, func(m probe.Move) float64 { return try{game: g.Play(m.Move)}.kingGap() })
	}
	return moves[0].Move, nil
}

// simplicity ranks a drawing move by how plain it makes the draw.
func simplicity(g Game, m probe.Move) float64 {
	switch {
	case g.Play(m.Move).End() != "":
		return 3
	case m.Conversion():
		return 2
	case m.Category == probe.CursedWin:
		return 0 // it leans on the 50-move rule
	}
	return 1
}

// The lengths of a refutation, in plies.
const (
	lossPlies = 21
	drawPlies = 9
)

// Refute gives play from the position after a mistake: the side to move takes its win or its
// draw by the plainest way, against the hardest tries. It stops when the game ends or the win is
// plain, and after a few moves otherwise.
func (c *Coach) Refute(ctx context.Context, g Game) ([]rules.Move, error) {
	if g.End() != "" {
		return nil, nil
	}
	result, _, err := c.best(ctx, g)
	if err != nil {
		return nil, err
	}
	plies := drawPlies
	if result == Win {
		plies = lossPlies
	}
	punisher := Exercise{Student: g.Position().Turn(), Goal: result}
	start := len(g) - 1
	rng := rand.New(rand.NewPCG(0, 0))
	var line []rules.Move
	for len(line) < plies {
		var move rules.Move
		if g.Position().Turn() == punisher.Student {
			move, err = c.Hint(ctx, g)
		} else {
			move, err = c.Reply(ctx, g, rng)
		}
		if err != nil {
			return nil, err
		}
		line, g = append(line, move), g.Play(move)
		if status, err := c.Status(ctx, punisher, g[start:]); err != nil {
			return nil, err
		} else if status.End != "" && status.End != Disarmed || g.End() != "" {
			break
		}
	}
	return line, nil
}

// Keeps reports whether a move of the game's present position keeps the result of the side that plays it.
func (c *Coach) Keeps(ctx context.Context, g Game, move rules.Move) (bool, error) {
	a, err := c.Probe(ctx, g.Position())
	if err != nil || len(a.Moves) == 0 {
		return false, err
	}
	_, keeping := g.keeping(a)
	return slices.ContainsFunc(keeping, func(m probe.Move) bool { return m.Move == move }), nil
}
