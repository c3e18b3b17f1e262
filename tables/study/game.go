package study

import (
	"context"
	"errors"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A game is Chess(SP) for one winner, as far as it can come of some positions. A search answers for it
// until that costs too much, and from then on a solver does.
type game struct {
	search
	sp      []rules.Position
	drawing func([]rules.Position) probe.Source
	// solved has the game's own depths, once the search has given up.
	solved probe.Source
}

// plain gives the game in which SP is empty.
func (a *Analyst) plain(winner board.Color) *game {
	return &game{graph: &graph{source: a.source, winner: winner, floor: never, stages: map[stageKey]*stage{}}}
}

// ask reports which of some positions stay won under an SP. It gives the game too, for lines and for
// further questions about what comes of those positions.
func (a *Analyst) ask(ctx context.Context, winner board.Color, sp, positions []rules.Position) (*game, []bool, error) {
	if len(positions) == 0 {
		return nil, nil, nil
	}
	nodes, err := newGraph(ctx, a.source, winner, sp, positions)
	if err != nil {
		return nil, nil, err
	}
	g := &game{sp: sp, drawing: a.Drawing}
	g.search = search{graph: nodes, budget: a.budget(positions[0].Board(), mostMen(positions))}
	if g.drawing != nil && g.stageOf(&positions[0]).byMoves {
		g.budget /= byMovesCost
	}
	wins, err := g.wins(ctx, positions)
	return g, wins, err
}

// wins reports which of some positions are won.
func (g *game) wins(ctx context.Context, positions []rules.Position) ([]bool, error) {
	if g.solved == nil {
		wins, err := g.search.wins(ctx, positions)
		if !errors.Is(err, ErrTooHard) || g.drawing == nil {
			return wins, err
		}
		g.solved = g.drawing(g.sp)
	}
	found, err := depths(ctx, g.solved, g.winner, positions)
	if slices.Contains(found, metric.Unknown) {
		return nil, ErrTooHard
	}
	wins := make([]bool, len(found))
	for i, depth := range found {
		wins[i] = depth.Wins()
	}
	return wins, err
}

// marks reports whether a won position is in SP.
func (g *game) marks(p rules.Position) bool {
	n := g.find(p)
	return n != nil && n.marked
}

// attack chooses the winner's move from a position that the game has found won, by the index of the
// position after it. Whatever the defender does, these moves end in mate and never enter SP.
func (g *game) attack(ctx context.Context, p rules.Position, next []rules.Position) (int, error) {
	source := g.solved
	if source == nil {
		if n := g.find(p); n != nil && n.witness != (class{}) {
			return slices.IndexFunc(next, func(q rules.Position) bool { return g.classOf(&q) == n.witness }), nil
		}
		source = g.source
	}
	found, err := depths(ctx, source, g.winner, next)
	return soonest(found), err
}

// defend chooses the defender's move: the shortest way towards SP that is known to draw, or else the
// longest way to be mated.
func (g *game) defend(ctx context.Context, next []rules.Position) (int, error) {
	if i := slices.IndexFunc(next, g.marks); i >= 0 {
		return i, nil
	}
	found, err := depths(ctx, g.source, g.winner, next)
	if err != nil {
		return 0, err
	}
	wins := make([]bool, len(next))
	for i, p := range next {
		n := g.find(p)
		wins[i] = n == nil || n.state != drawn
	}
	if g.solved != nil {
		if wins, err = g.wins(ctx, next); err != nil {
			return 0, err
		}
	}
	if !slices.Contains(wins, false) {
		return slices.Index(found, slices.Max(found)), nil
	}
	for i := range found {
		if wins[i] {
			found[i] = metric.NoWin
		}
	}
	return soonest(found), nil
}

// soonest gives the index of the least depth that wins, or -1.
func soonest(found []metric.Depth) int {
	best := -1
	for i, depth := range found {
		if depth.Wins() && (best < 0 || depth < found[best]) {
			best = i
		}
	}
	return best
}
