package worker

import (
	"context"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// quickMemory holds all that the largest quick ending needs.
const quickMemory = 16 << 20

// A quickSolver solves the endings that take milliseconds, one at a time on one thread, and knows no others.
type quickSolver struct {
	solver *solve.Solver
	// turn is waited for in place of the solver's own lock, which no time-out ends.
	turn gate
}

func newQuickSolver() quickSolver {
	return quickSolver{solve.New(solve.Options{Threads: 1, Memory: quickMemory}), make(gate, 1)}
}

// quick reports whether a position has three men, or four and no pawn. Castling rights add little to those.
func quick(p rules.Position) bool {
	men := p.Occupied().Count()
	return men <= 3 || men == 4 && p.Ending().Pawns() == 0
}

func (s quickSolver) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths := slices.Repeat([]metric.Depth{metric.Unknown}, len(positions))
	var asked []rules.Position
	var places []int
	for i, p := range positions {
		if quick(p) {
			asked, places = append(asked, p), append(places, i)
		}
	}
	if asked == nil {
		return depths, nil
	}
	if err := s.turn.enter(ctx); err != nil {
		return nil, err
	}
	defer s.turn.leave()
	found, err := s.solver.Depths(ctx, m, winner, asked)
	for n, depth := range found {
		depths[places[n]] = depth
	}
	return depths, err
}
