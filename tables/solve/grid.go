package solve

import (
	"context"
	"fmt"
	"math"
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Solution is one colour's wins in a whole ending. Its Solver keeps it until Release, whatever its budget.
type Solution struct {
	solver *Solver
	winner board.Color
	tables map[slice]*table
}

// Solve solves a colour's wins in a whole ending, for reading in bulk. An ending of more than five men
// gives a *[LimitError]. The Solver must not be closed until the Solution is released.
func (s *Solver) Solve(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (*Solution, error) {
	v, err := s.newSurvey(e, winner)
	if err != nil {
		return nil, err
	}
	solution := &Solution{s, winner, map[slice]*table{}}
	var deepest metric.Depth
	s.mu.Lock()
	err = s.visit(ctx, v, visit{keys: s.inMetrics(winner, m), need: needEverything, each: func(tables []*table) {
		t := tables[0]
		solution.tables[t.slice], deepest = t, max(deepest, t.deepest[win].depth, t.deepest[loss].depth)
		t.holders++
	}})
	s.mu.Unlock()
	if err == nil && deepest >= math.MaxUint8 {
		err = &LimitError{fmt.Sprintf("%v has a depth of %d, which does not fit a grid", e, deepest)}
	}
	if err != nil {
		solution.Release()
		return nil, err
	}
	return solution, nil
}

// Release lets the Solver drop the Solution's tables. Its grids stay valid.
func (s *Solution) Release() {
	s.solver.mu.Lock()
	defer s.solver.mu.Unlock()
	for _, t := range s.tables {
		s.solver.cache.release(t)
	}
	clear(s.tables)
}

// A Grid is one colour's depths in one slice at a byte a position, for reading in bulk.
// It does not change, holds nothing of its Solver's, and is safe for concurrent use.
type Grid struct {
	layout layout
	winner board.Color
	// symmetry takes the position that the grid was made for into its slice.
	symmetry int
	// planes is indexed by outcome, then by row. A row with no win has no plane.
	planes [2][]*plane
}

// A plane holds one more than each depth of a row, or 0, by the king of the side to move and then the other.
type plane [64][64]uint8

// Grid gives the depths of the positions whose pawns stand as among the given men, who are all of the
// ending's but the kings. The cells of the other men do not matter.
func (s *Solution) Grid(men []rules.Man) *Grid {
	s.solver.mu.Lock()
	defer s.solver.mu.Unlock()
	var buffer [maxMen]tagged
	sl, symmetry := classify(chess(), chess().see(buffer[:0], board.Chess, men, s.winner, 0), 0)
	g := &Grid{winner: s.winner, symmetry: symmetry}
	if sl.hopeless() {
		return g
	}
	t := s.tables[sl]
	g.layout = t.layout
	for o, j := range t.journals {
		g.planes[o] = make([]*plane, t.rows)
		s.solver.crew.share(t.rows, 16, func(_ *worker, lo, hi int) { g.fill(outcome(o), j, lo, hi) })
	}
	return g
}

func (g *Grid) fill(o outcome, j *journal, lo, hi int) {
	for n := lo; n < hi; n++ {
		if j.first[n] == 0 {
			continue
		}
		p := new(plane)
		g.planes[o][n] = p
		for e := j.first[n]; e != 0; {
			r, value, next := j.record(e), uint8(e.depth()+1), 0
			for side, places := range r.Places {
				for ; places != 0; places &= places - 1 {
					place := bits.TrailingZeros64(places)
					attacker := (side<<5 | place>>1) & 63
					for half := r.Halves[next&127]; half != 0; half &= half - 1 {
						if defender := (place<<5 | bits.TrailingZeros32(half)) & 63; o == win {
							p[attacker][defender] = value
						} else {
							p[defender][attacker] = value
						}
					}
					next++
				}
			}
			e = r.next
		}
	}
}

// Line gives the depths of the positions with some men, the grid's own pawns among them, and the king
// of the side to move on a cell. It sets line[c] to one more than the depth with the other king on c,
// or to 0 if that position is not won or not legal. If all would be 0 it leaves line alone.
func (g *Grid) Line(line *[64]uint8, men []rules.Man, turn board.Color, king board.Cell) {
	o := turn ^ g.winner
	if g.planes[o] == nil {
		return
	}
	var buffer [maxMen]tagged
	var p placement
	seen := chess().see(buffer[:0], board.Chess, men, g.winner, 0)
	arrange(g.layout.geo, seen, 0)
	for i := range g.layout.free {
		p[i] = board.Cell(seen[i].tag)
	}
	n, symmetry := g.layout.locate(p, g.symmetry)
	if g.planes[o][n] == nil {
		return
	}
	image := &g.layout.geo.sights[g.winner][symmetry]
	from := &g.planes[o][n][image[king&63]&63]
	if symmetry == 0 && g.winner == board.White {
		*line = *from
		return
	}
	for c := 0; c < len(line); c += 4 {
		line[c], line[c+1], line[c+2], line[c+3] = from[image[c]&63], from[image[c+1]&63], from[image[c+2]&63], from[image[c+3]&63]
	}
}
