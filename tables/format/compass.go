package format

import (
	"slices"

	"maximin/tables/board"
)

// A compass gives each cell's neighbours among the cells before it, which in chess lie west and south.
type compass struct {
	west, south line
	cells       int
	// order lists the cells so that each follows its neighbours, but seldom at once: a processor can then work on several.
	order []uint8
	// steps is the king's moves from each cell.
	steps [64]board.Set
	// near lists, for west and for south, the cells that may stand in for that neighbour, the best first.
	near [64][2][]uint8
}

func newCompass(b *board.Board) *compass {
	c := &compass{cells: b.Size}
	for cell := range board.Cell(b.Size) {
		c.steps[cell] = b.Reach(board.King, cell)
		distance := func(to uint8) int {
			x, y := b.Points[to].X-b.Points[cell].X, b.Points[to].Y-b.Points[cell].Y
			return x*x + y*y
		}
		// The earlier cells that a king reaches in two steps, the nearest first and then the latest.
		var around []uint8
		for to := range (cell.Set() - 1).All() {
			if c.steps[cell].Has(to) || c.steps[cell]&c.steps[to] != 0 {
				around = slices.Insert(around, 0, uint8(to))
			}
		}
		slices.SortStableFunc(around, func(a, b uint8) int { return distance(a) - distance(b) })
		for _, to := range around {
			if distance(to) == distance(around[0]) {
				c.west[cell], c.south[cell] = around[0], to
			}
		}
		for i, back := range []*line{&c.west, &c.south} {
			c.near[cell][i] = append([]uint8{back[cell], back[back[cell]]}, around...)
		}
	}
	var wave [64]int
	for cell := range uint8(b.Size) {
		wave[cell], c.order = max(wave[c.west[cell]], wave[c.south[cell]])+1, append(c.order, cell)
	}
	slices.SortStableFunc(c.order, func(a, b uint8) int { return wave[a] - wave[b] })
	return c
}

// like gives the line that speaks for the west or the south of another: one near it whose king is in the same plight.
func (c *compass) like(king, direction int, plights *line) uint8 {
	near := c.near[king&63][direction&1]
	for _, other := range near {
		if plights[other&63] == plights[king&63] {
			return other & 63
		}
	}
	return near[0] & 63
}

// floors sets out to the floors of Black's positions, given White's symbols and what moving to each is worth.
func (c *compass) floors(out, white *plane, stored *[64]board.Set, worth *[256]uint8) {
	var after plane
	for king, cells := range stored {
		for ; cells != 0; cells &= cells - 1 {
			after[cells.First()&63][king] = worth[white[king][cells.First()&63]]
		}
	}
	for king, cells := range c.steps {
		for best := &out[king]; cells != 0; cells &= cells - 1 {
			for i, next := 0, &after[cells.First()&63]; i < 8; i++ {
				best.set(i, greater(best.word(i), next.word(i)))
			}
		}
	}
}
