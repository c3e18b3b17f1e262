package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A layout numbers the rows of a slice. A row's number has six bits for the cell of each free man,
// the first man's lowest. A slice with no fixed man is folded: its last man, an attacker, stands in
// the triangle, and his slot there takes the place of his cell. So KRBvKR has 10 x 64 x 64 rows.
type layout struct {
	slice
	folded bool
	rows   int
	// pinned is the cells of the fixed men.
	pinned board.Set
}

func newLayout(s slice) layout {
	l := layout{slice: s, rows: 1 << (6 * s.free), folded: s.free == s.count && s.free > s.defenders}
	if l.folded {
		l.rows = l.rows / 64 * len(s.geo.triangle)
	}
	for _, m := range s.fixed() {
		l.pinned |= m.cell.Set()
	}
	return l
}

// big reports whether the slice is worth several threads, and pauses between ticks.
func (l *layout) big() bool { return l.rows >= 64*64 }

// partial reports whether the slice is worth keeping only in part. Small pawnless endings are few,
// and nearly every solve reads all of them.
func (l *layout) partial() bool { return l.big() || !l.folded && l.free > 0 }

// place gives the cells of the free men in a row.
func (l *layout) place(r int) placement {
	p := placement{board.Cell(r & 63), board.Cell(r >> 6 & 63), board.Cell(r >> 12 & 63)}
	if l.folded {
		p[l.free-1] = l.geo.triangle[p[l.free-1]]
	}
	return p
}

// locate gives the row that holds a placement's image under a symmetry. A folded slice chooses the
// symmetry itself, so locate also gives the one that it used.
func (l *layout) locate(p placement, symmetry int) (r, used int) {
	unfolded := int(l.free)
	if l.folded {
		unfolded--
		fold := &l.geo.folds[p[unfolded]]
		r, symmetry = fold.slot<<(6*unfolded), fold.symmetries[0]
	}
	for i, c := range p[:unfolded] {
		r |= int(l.geo.Symmetries[symmetry][c]) << (6 * i)
	}
	return r, symmetry
}

// noMan stands for no free man at all.
const noMan = -1

// occupied gives the cells of the men other than one free man, and whether they are all different.
func (l *layout) occupied(p placement, except int) (cells board.Set, distinct bool) {
	cells, count := l.pinned, int(l.count)
	for i := range int(l.free) {
		if i == except {
			count--
		} else {
			cells |= p[i].Set()
		}
	}
	return cells, cells.Count() == count
}

// cellOf gives the cell of a man, free or fixed.
func (l *layout) cellOf(p placement, i int) board.Cell {
	if i < int(l.free) {
		return p[i]
	}
	return l.men[i].cell
}

// side gives the cells of one side's men, other than one free man.
func (l *layout) side(p placement, attacks bool, except int) (cells board.Set) {
	for i, m := range l.men[:l.count] {
		if m.attacks == attacks && i != except {
			cells |= l.cellOf(p, i).Set()
		}
	}
	return cells
}

// A bitmap is a set of positions of a slice, as rows.
type bitmap []*block

// at gives a row. Each block's rows are rotated by the block's number, so that the 64 rows of a
// sweep do not all fall into the same few sets of the processor's caches.
func (b bitmap) at(r int) *row.Row { return &b[r>>6][(r+r>>6+r>>12)&63] }
