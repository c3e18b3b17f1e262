package solve

import (
	"unsafe"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A layout is a slice with its rows numbered.
type layout struct {
	slice
	*folding
	// pinned is the cells of the fixed men.
	pinned board.Set
}

func newLayout(s slice) layout {
	l := layout{slice: s, folding: s.findFolding()}
	for _, m := range s.fixed() {
		l.pinned |= m.cell.Set()
	}
	return l
}

// locate gives the row that holds a placement's image under a symmetry. A slice without fixed men
// chooses the symmetry itself, so locate also gives the one that it used.
func (l *layout) locate(p placement, symmetry int) (r, used int) {
	if symmetry != 0 {
		p = l.geo.turn(p, symmetry)
	}
	f := l.folds[l.index(p)]
	if l.inner == 0 {
		return f.class(), symmetry | f.symmetry()
	}
	return f.class()<<6 | int(l.geo.Symmetries[f.symmetry()][p[0]]), symmetry | f.symmetry()
}

// noMan stands for no free man at all.
const noMan = -1

// occupied gives the cells of the men other than one free man, and whether they are all different
// cells of the board.
func (l *layout) occupied(p placement, except int) (cells board.Set, distinct bool) {
	cells, count := l.pinned, int(l.count)
	for i := range int(l.free) {
		if i == except {
			count--
		} else {
			cells |= p[i].Set()
		}
	}
	return cells, (cells & l.geo.cells).Count() == count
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
//
// Indexing the block would check it for nil by reading its first line, which is a cache miss of its own.
func (b bitmap) at(r int) *row.Row {
	return (*row.Row)(unsafe.Add(unsafe.Pointer(b[r>>6]), (r+r>>6+r>>12)&63*int(rowBytes)))
}
