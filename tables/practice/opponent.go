package practice

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// Reply chooses the opponent's move, which never gives away its result. In a won position it mates
// soonest, as far as the 50-move rule and repetition allow, and in a lost one it resists longest.
// In a drawn one it keeps the game alive, and leaves the largest share of replies that lose. It
// draws lots among equal moves. The error is [ErrOver] if the game has ended.
func (c *Coach) Reply(ctx context.Context, g Game, rng *rand.Rand) (rules.Move, error) {
	result, moves, err := c.best(ctx, g)
	if err == nil && result != Win && len(moves) > 1 {
		moves, err = c.awkward(ctx, g, result, moves)
	}
	if err != nil {
		return rules.Move{}, err
	}
	return moves[rng.IntN(len(moves))].Move, nil
}

// best gives the result for the side to move and its best moves, which in a draw are all that hold.
func (c *Coach) best(ctx context.Context, g Game) (Result, []probe.Move, error) {
	if g.End() != "" {
		return Draw, nil, ErrOver
	}
	a, err := c.Probe(ctx, g.Position())
	if err != nil {
		return Draw, nil, err
	}
	result, moves := g.keeping(a)
	if result == Draw {
		return result, moves, nil
	}
	moves = least(moves, func(m probe.Move) float64 { return float64(int(result) * mateIn(m)) })
	// The quickest mates cannot go round in a circle, unless the clock has barred some of them.
	if result == Loss || !g.hasRepeated() || 2*mateIn(moves[0])-1+a.Position.Clock() <= metric.RulePlies {
		return result, moves, nil
	}
	if a, err = c.whole.Probe(ctx, a.Position); err != nil {
		return Draw, nil, err
	}
	_, moves = g.keeping(a)
	return result, least(moves, func(m probe.Move) float64 { return float64(m.Cost(metric.Syzygy).Depth) }), nil
}

// A try is one of the opponent's moves, with the values of the student's replies.
type try struct {
	probe.Move
	game   Game
	answer probe.Answer
}

// awkward narrows some moves that all get a result to those that test the student hardest.
func (c *Coach) awkward(ctx context.Context, g Game, result Result, moves []probe.Move) ([]probe.Move, error) {
	tries := make([]try, len(moves))
	positions := make([]rules.Position, len(moves))
	for i, m := range moves {
		tries[i] = try{Move: m, game: g.Play(m.Move)}
		positions[i] = tries[i].game.Position()
	}
	answers, err := c.probeAll(ctx, positions)
	if err != nil {
		return nil, err
	}
	for i, a := range answers {
		tries[i].answer = a
	}
	if result == Draw {
		tries = least(tries, try.deadness)
	}
	// A trap that the student has already seen through is worth less each time.
	tries = least(tries, func(t try) float64 { return -math.Ldexp(t.errors(), -g.seen(t.game.Position())) })
	tries = least(tries, func(t try) float64 { return float64(g.seen(t.game.Position())) })
	tries = least(tries, try.kingGap)
	moves = nil
	for _, t := range tries {
		moves = append(moves, t.Move)
	}
	return moves, nil
}

// deadness ranks a drawing move by how much of the game it gives up. A capture that the student
// can safely make counts, since it trades or wins a man, and so does an end that he can choose.
func (t try) deadness() float64 {
	if t.game.End() != "" {
		return 3
	}
	deadness := 0.0
	_, holding := t.game.keeping(t.answer)
	for _, m := range holding {
		next := t.game.Play(m.Move)
		switch {
		case next.End() != "" || m.Captures() && !canMate(next.Position(), next.Position().Turn()):
			return 2
		case m.Captures():
			deadness = 1
		}
	}
	return deadness
}

// errors gives the share of the student's replies that throw his result away.
func (t try) errors() float64 {
	if t.game.End() != "" {
		return 0
	}
	_, holding := t.game.keeping(t.answer)
	return 1 - float64(len(holding))/float64(len(t.answer.Moves))
}

// kingGap is least for the move that brings the kings closest, which is how traps come about.
func (t try) kingGap() float64 {
	p := t.game.Position()
	point := func(c board.Color) board.Step { return p.Board().Points[p.Cells(c, board.King).First()] }
	a, b := point(board.White), point(board.Black)
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
}

// canMate reports whether a colour has more than a bare king or a lone minor piece.
func canMate(p rules.Position, c board.Color) bool {
	roles := p.Ending().Roles(c)
	return len(roles) > 1 || len(roles) == 1 && !slices.Contains(p.Board().Minors, roles[0])
}
