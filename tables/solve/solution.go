package solve

import (
	"context"
	"errors"
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve/internal/row"
)

// A Solution is one colour's wins in a whole ending. Its Solver keeps it until Release, whatever its budget.
type Solution struct {
	solver *Solver
	board  *board.Board
	geo    *geometry
	winner board.Color
	tables map[slice]*table
}

// Solve solves a colour's wins in a whole ending, for reading in bulk. An ending beyond the limits
// gives a *[LimitError]. The Solver must not be closed until the Solution is released.
func (s *Solver) Solve(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (*Solution, error) {
	v, err := s.newLargeSurvey(e, m, winner)
	if err != nil {
		return nil, err
	}
	solution := &Solution{s, e.Board(), geometryOf(e.Board()), winner, map[slice]*table{}}
	s.mu.Lock()
	err = s.visit(ctx, v, visit{keys: s.inMetrics(winner, m), need: needEverything, each: func(tables []*table) {
		solution.tables[tables[0].slice] = tables[0]
		tables[0].holders++
	}})
	s.mu.Unlock()
	if err != nil {
		solution.Release()
		return nil, err
	}
	return solution, nil
}

// Release lets the Solver drop the Solution's tables.
func (s *Solution) Release() {
	s.solver.mu.Lock()
	defer s.solver.mu.Unlock()
	for _, t := range s.tables {
		s.solver.cache.release(t)
	}
	clear(s.tables)
}

// Kings gives the wins of all placements of both kings beside some men, who are the rest of the ending's.
// Its result is indexed by the side to move, by the cell of that side's king and by that of the other.
//
// Where the winner is to move, Kings sets one more than the depth, and where the loser is, minus that.
// It leaves the rest alone, so both colours' wins can go into one array. It is safe for concurrent use,
// and fails only where the tables lie on disk.
func (s *Solution) Kings(men []rules.Man, out *[2][64][64]int16) error {
	var buffer [maxMen]tagged
	seen := s.geo.see(buffer[:0], s.board, men, s.winner, 0)
	sl, symmetry := classify(s.geo, seen, 0)
	if sl.hopeless() {
		return nil
	}
	t := s.tables[sl]
	var p placement
	for i := range t.free {
		p[i] = board.Cell(seen[i].tag)
	}
	n, symmetry := t.locate(p, symmetry)
	var cells [64]uint8
	for c, image := range s.geo.sights[s.winner][symmetry][:s.geo.Size] {
		cells[image&63] = uint8(c)
	}
	wins, losses := &out[s.winner], &out[s.winner.Other()]
	return errors.Join(t.eachPacked(win, n, func(depth int, packed *row.Packed) {
		for attacker, defenders := range packed.All() {
			for line := &wins[cells[attacker&63]&63]; defenders != 0; defenders &= defenders - 1 {
				line[cells[bits.TrailingZeros64(defenders)&63]&63] = int16(depth + 1)
			}
		}
	}), t.eachPacked(loss, n, func(depth int, packed *row.Packed) {
		for attacker, defenders := range packed.All() {
			for waiting := cells[attacker&63] & 63; defenders != 0; defenders &= defenders - 1 {
				losses[cells[bits.TrailingZeros64(defenders)&63]&63][waiting] = int16(-depth - 1)
			}
		}
	}))
}
