package slow

import (
	"context"
	"fmt"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Source gives depths as [Solver.Depths] does.
type Source interface {
	Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error)
}

// Region solves some roots, of any number of men, and what they reach by moves that do not reset the
// clock and that stay inside. The positions after all other moves are valued by outside. The roots come
// first in the answers, in their order.
//
// With nothing inside, each root is simply valued from its successors.
func Region(ctx context.Context, roots []rules.Position, inside func(rules.Position) bool, outside Source) Answers {
	var positions, edge []rules.Position
	numbers := map[rules.Position]int32{}
	enter := func(p rules.Position) {
		numbers[p] = int32(len(positions))
		positions = append(positions, p)
	}
	for _, p := range roots {
		enter(p.Key())
	}
	g := newGraph(len(roots))
	follow := func(after rules.Position, zeroing bool) (int32, bool) {
		after = after.Key()
		if zeroing || !inside(after) {
			edge = append(edge, after)
			return 0, false
		}
		if _, ok := numbers[after]; !ok {
			enter(after)
		}
		return numbers[after], true
	}
	for len(g.moves) < len(positions) {
		g.add(positions[len(g.moves)], follow)
	}
	g.invert()

	return Answers{positions, func(m metric.Metric, winner board.Color) ([]value, error) {
		var err error
		values := g.solve(m, func(asked metric.Metric) []value {
			after := make([]value, len(edge))
			if err == nil {
				err = ask(ctx, outside, asked, winner, edge, after)
			}
			return after
		})
		return values, err
	}}
}

// ask fills in the values of the positions that a colour wins.
func ask(ctx context.Context, source Source, m metric.Metric, winner board.Color, positions []rules.Position, values []value) error {
	depths, err := source.Depths(ctx, m, winner, positions)
	for i, d := range depths {
		switch {
		case d.Wins():
			values[i] = valueOf(m, d, positions[i].Turn() == winner)
		case d != metric.NoWin:
			return fmt.Errorf("slow: no %s is known for %s", m, positions[i].FEN())
		}
	}
	return err
}
