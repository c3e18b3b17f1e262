package solve

import (
	"encoding/binary"
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A cube is the 64 placements that differ only in the cell of one free man. Each is held by some row,
// as its image under a symmetry.
type cube struct {
	// folds[cell*stride] is the fold of the placement with the man on a cell. The inner man's cube has
	// one fold for all his cells, and a stride of 0.
	folds  []fold
	stride int
	// A row's number is its class << shift, plus the inner man's cell: the cube's own cell & own,
	// or inner[symmetry] if he is another man.
	shift int
	own   board.Cell
	inner [8]board.Cell
	// size is the number of cells of the board.
	size int

	// live is the cells whose rows a sweep reads.
	live board.Set
	// wanted is the cells whose results are used.
	wanted board.Set
	// blocked is the cells of the other men. An enemy's can be live: its row holds the positions after the capture.
	blocked board.Set
}

// aim points c at the cube of a man, given the placement of the others. It reports false if two of them share a cell.
func (l *layout) aim(c *cube, man int, rest placement) (valid bool) {
	if c.blocked, valid = l.occupied(rest, man); !valid {
		return false
	}
	c.folds, c.shift, c.inner, c.size = l.folds[l.index(rest):], 6*l.inner, [8]board.Cell{}, l.geo.Size
	if man < l.inner {
		c.stride, c.own = 0, 63
		return true
	}
	c.stride, c.own = 1<<(6*(man-l.inner)), 0
	for symmetry := range l.symmetries * l.inner {
		c.inner[symmetry&7] = l.geo.Symmetries[symmetry][rest[0]]
	}
	return true
}

// fold gives the symmetries that take a cell's placement to a row. The inner man's rows are all there as they are.
func (c *cube) fold(cell board.Cell) fold {
	f := c.folds[int(cell)*c.stride]
	if c.own != 0 {
		return f&^0xff | 1
	}
	return f
}

// number gives the row to which one of a fold's symmetries takes a cell's placement.
func (c *cube) number(cell board.Cell, f fold, symmetry int) int {
	return f.class()<<(c.shift&63) | int(cell&c.own|c.inner[symmetry&7])
}

// marks gives the marks of the cube's rows, by cell.
func (c *cube) marks(marks []mark, buffer *cellMarks) *cellMarks {
	if c.own != 0 {
		return (*cellMarks)(marks[c.folds[0].class()<<6:])
	}
	folds, stride, shift := c.folds, c.stride, c.shift&63
	for cell := range buffer[:c.size] {
		f := folds[cell*stride]
		buffer[cell] = marks[f.class()<<shift|int(c.inner[f.symmetry()])]
	}
	return buffer
}

type cellMarks [64]mark

// with gives the cells that have any of some marks.
func (m *cellMarks) with(some mark) (cells board.Set) {
	for i := 0; i < len(m); i += 8 {
		// Set the top bit of each byte that is not zero, and collect those bits with one product.
		eight := binary.LittleEndian.Uint64(m[i:]) & (uint64(some) * 0x0101010101010101)
		tops := (eight + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080
		cells |= board.Set(tops*0x0002040810204081>>56) << (i & 63)
	}
	return cells
}

// load readies the rows that a bitmap has for the live cells.
func (w *worker) load(g *geometry, c *cube, rows bitmap) {
	live := c.live
	for dead := w.loaded &^ live; dead != 0; dead &= dead - 1 {
		w.In[dead.First()&63] = &w.None
	}
	for w.loaded = live; live != 0; live &= live - 1 {
		cell := live.First() & 63
		f := c.fold(cell)
		w.fetch()
		symmetry := f.symmetry()
		in := rows.at(c.number(cell, f, symmetry))
		if symmetry != 0 {
			w.Turn(&w.turned[cell], in, g.inverse[symmetry], &w.y)
			in = &w.turned[cell]
		}
		w.In[cell] = in
	}
}

// scatter calls f with each row that holds one of some cells' placements, and with the result of
// the last sweep for that cell, turned to match the row. Cells that the sweep did not write are empty.
func (w *worker) scatter(c *cube, cells, written board.Set, f func(n int, x *row.Row)) {
	for ; cells != 0; cells &= cells - 1 {
		cell := cells.First() & 63
		w.fetch()
		fold, swept := c.fold(cell), w.sofar(cell, written)
		for all := fold.symmetries(); all != 0; all &= all - 1 {
			symmetry, x := bits.TrailingZeros8(all), swept
			if symmetry != 0 {
				x = &w.z
				w.Turn(x, swept, symmetry, &w.y)
			}
			f(c.number(cell, fold, symmetry), x)
		}
	}
}
