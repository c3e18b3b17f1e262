package practice

import (
	"cmp"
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
// In a drawn one it keeps the game alive, and leaves the largest share of replies that lose: now
// and, in small endings, one move later too. It draws lots among equal moves.
// The error is [ErrOver] if the game has ended.
func (c *Coach) Reply(ctx context.Context, g Game, rng *rand.Rand) (rules.Move, error) {
	result, moves, err := c.best(ctx, g)
	if err == nil && result != Win && len(moves) > 1 {
		moves, err = c.awkward(ctx, g, result, moves, rng)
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

// A try is one of the opponent's moves, with the student's replies that keep his result.
type try struct {
	probe.Move
	game    Game
	holding []probe.Move
	// traps is the share of the student's replies that throw his result away.
	traps float64
}

// tries values the replies to some moves of each game, in one question to the source.
func (c *Coach) tries(ctx context.Context, games []Game, moves [][]probe.Move) ([][]try, error) {
	tries := make([][]try, len(games))
	var positions []rules.Position
	for i, g := range games {
		for _, m := range moves[i] {
			tries[i] = append(tries[i], try{Move: m, game: g.Play(m.Move)})
			positions = append(positions, g.Position().Play(m.Move))
		}
	}
	answers, err := c.probeAll(ctx, positions)
	if err != nil {
		return nil, err
	}
	for _, own := range tries {
		for i := range own {
			if t := &own[i]; t.game.End() == "" {
				_, t.holding = t.game.keeping(answers[0])
				t.traps = 1 - float64(len(t.holding))/float64(len(answers[0].Moves))
			}
			answers = answers[1:]
		}
	}
	return tries, nil
}

// awkward narrows some moves that all get a result to those that test the student hardest.
func (c *Coach) awkward(ctx context.Context, g Game, result Result, moves []probe.Move, rng *rand.Rand) ([]probe.Move, error) {
	all, err := c.tries(ctx, []Game{g}, [][]probe.Move{moves})
	if err != nil {
		return nil, err
	}
	tries := all[0]
	if result == Draw {
		tries = least(tries, try.deadness)
	}
	if result == Draw && len(tries) > 1 && g.Position().Occupied().Count() <= quickMen {
		if tries, err = c.lookAhead(ctx, tries, rng); err != nil {
			return nil, err
		}
	}
	// A trap that the student has already seen through is worth less each time.
	tries = least(tries, func(t try) float64 { return -math.Ldexp(t.traps, -g.seen(t.game.Position())) })
	tries = least(tries, func(t try) float64 { return float64(g.seen(t.game.Position())) })
	tries = least(tries, try.kingGap)
	moves = nil
	for _, t := range tries {
		moves = append(moves, t.Move)
	}
	return moves, nil
}

// The breadth of a look ahead: the opponent's best tries, and the student's replies to each.
const (
	aheadTries   = 5
	aheadReplies = 2
)

// aliveWorth stands for the traps of all later moves, in a game that is still alive after the look ahead.
const aliveWorth = 2

// lookAhead keeps the few tries with the most traps, and adds to each the traps that can be set
// one move later, on average over some of the replies that hold.
func (c *Coach) lookAhead(ctx context.Context, tries []try, rng *rand.Rand) ([]try, error) {
	slices.SortStableFunc(tries, func(a, b try) int {
		return cmp.Or(cmp.Compare(b.traps, a.traps), cmp.Compare(a.kingGap(), b.kingGap()))
	})
	tries = tries[:min(len(tries), aheadTries)]
	var games []Game
	var positions []rules.Position
	var owners []*try
	for i, t := range tries {
		for _, reply := range rng.Perm(len(t.holding))[:min(len(t.holding), aheadReplies)] {
			if next := t.game.Play(t.holding[reply].Move); next.End() == "" {
				games, positions, owners = append(games, next), append(positions, next.Position()), append(owners, &tries[i])
			}
		}
	}
	answers, err := c.probeAll(ctx, positions)
	if err != nil {
		return nil, err
	}
	moves := make([][]probe.Move, len(games))
	for i, g := range games {
		_, moves[i] = g.keeping(answers[i])
	}
	later, err := c.tries(ctx, games, moves)
	if err != nil {
		return nil, err
	}
	for i, t := range owners {
		best := slices.MaxFunc(least(later[i], try.deadness), func(a, b try) int { return cmp.Compare(a.traps, b.traps) })
		if best.deadness() == 0 {
			best.traps += aliveWorth
		}
		t.traps += best.traps / float64(min(len(t.holding), aheadReplies))
	}
	return tries, nil
}

// deadness ranks a drawing move by how much of the game it gives up. A capture that the student
// can safely make counts, since it trades or wins a man, and so does an end that he can choose.
func (t try) deadness() float64 {
	if t.game.End() != "" {
		return 3
	}
	deadness := 0.0
	for _, m := range t.holding {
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
