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

// Grid solves all positions with the given men whose pawns stand where they do here. The cells of
// the other men do not matter, and the kings are left out. More than five men give a *[LimitError].
func (s *Solver) Grid(ctx context.Context, m metric.Metric, winner board.Color, men []rules.Man) (*Grid, error) {
	if len(men)+2 > coveredMen {
		return nil, &LimitError{fmt.Sprintf("whole endings are solved up to %d men", coveredMen)}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var buffer [maxMen]tagged
	sl, symmetry := classify(chess(), see(buffer[:0], men, winner, 0), 0)
	g := &Grid{winner: winner, symmetry: symmetry}
	if sl.hopeless() {
		return g, nil
	}
	g.layout = newLayout(sl)
	var deepest metric.Depth
	v := &survey{winner: winner, slices: []slice{sl}}
	err := s.visit(ctx, v, []metric.Metric{m}, func(*slice) demand { return everything }, func(t *table) {
		deepest = max(t.deepest[win].depth, t.deepest[loss].depth)
		for o, j := range t.journals {
			g.planes[o] = make([]*plane, t.rows)
			s.crew.share(t.rows, 64, func(w *worker, lo, hi int) { g.fill(w, outcome(o), j, lo, hi) })
		}
	})
	if err == nil && deepest >= math.MaxUint8 {
		err = &LimitError{fmt.Sprintf("a depth of %d does not fit a grid", deepest)}
	}
	return g, err
}

func (g *Grid) fill(w *worker, o outcome, j *journal, lo, hi int) {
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
	seen := see(buffer[:0], men, g.winner, 0)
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
