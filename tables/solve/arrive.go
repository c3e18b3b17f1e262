package solve

import (
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/solve/internal/row"
)

// arrive takes in x, positions of the child's that an exit from row n leads to and that are now decided.
// It may overwrite x.
func (r *run) arrive(w *worker, l *link, n int, x *row.Row) {
	h := &r.hands[w.seat]
	switch {
	case l.kind == kingTakes && l.target == anywhere:
		r.kingTakesInCube(w, l, r.cubes[l.victim][n], x)
	case l.kind == kingTakes:
		r.kingTakes(w, l, n, l.target, x)
	case l.kind == pieceTakes && l.attacker:
		// The capturer's sweep will un-move him from the cell that he shares with his victim.
		r.addLost(w, r.front(r.tick-1), n, x, r.homes[board.Black])
	case l.attacker:
		r.before(w, l, n, x)
		r.win(w, n, x, r.homes[board.Black])
	case l.kind == pieceTakes:
		w.Remove(r.open.at(n), x, uint64(everywhere))
		r.marks[n], h.marked = r.marks[n]|taken, true
	case l.kind == kingSteps:
		w.Remove(r.open.at(n), x, uint64(^r.homes[board.Black]))
		r.marks[n], h.marked = r.marks[n]|cornered, true
	default:
		if r.before(w, l, n, x); w.Remove(l.lane.at(n), x, uint64(everywhere)) {
			r.joinLanes(w, n)
			r.marks[n], h.marked = r.marks[n]|narrowed, true
		}
	}
}

// before turns x, positions after an exit other than a capture by a king or a free man,
// into the positions of row n that they come from.
func (r *run) before(w *worker, l *link, n int, x *row.Row) {
	switch l.kind {
	case kingSteps:
		w.copy(&w.y, x)
		w.Kings(x, &w.None, &w.y, &w.kings)
	case castles:
		r.uncastle(w, l, n, x)
	}
	if l.empty != 0 {
		w.Merge(x, x, x, uint64(^l.empty))
		clearWords(x, l.empty)
	}
}

// uncastle puts the king back, where he was not in check and crossed no attacked cell.
func (r *run) uncastle(w *worker, l *link, n int, x *row.Row) {
	c, safe := l.castling, &w.y
	if l.attacker {
		r.legalHolding(w, r.place(n), safe)
		word := x[c.KingTo]
		for cell := range c.Safe.All() {
			word &= safe[cell]
		}
		*x = row.Row{}
		x[c.King] = word
		return
	}
	r.legalOpen(w, r.place(n), safe)
	for i, word := range x {
		if x[i] = 0; board.Set(word).Has(c.KingTo) && board.Set(safe[i])&c.Safe == c.Safe {
			x[i] = uint64(c.King.Set())
		}
	}
}

// joinLanes works out again where the defender escapes by any exit.
func (r *run) joinLanes(w *worker, n int) {
	exits, sofar := r.escapes[len(r.escapes)-1].at(n), &w.None
	for i := range r.links {
		if l := &r.links[i]; l.lane != nil && l.has[n] {
			w.Merge(exits, sofar, l.lane.at(n), uint64(everywhere))
			sofar = exits
		}
	}
}

// kingTakesInCube takes in a king's captures of a free man, on every cell where x has that king.
func (r *run) kingTakesInCube(w *worker, l *link, rest placement, x *row.Row) {
	var cells board.Set
	for c, word := range x {
		if l.attacker {
			word = (word | -word) >> 63 << c
		}
		cells |= board.Set(word)
	}
	var c cube
	r.aim(&c, l.victim, rest)
	turned := [8]*row.Row{x}
	for ; cells != 0; cells &= cells - 1 {
		cell := cells.First()
		f := c.fold(cell)
		for all := f.symmetries(); all != 0; all &= all - 1 {
			symmetry := bits.TrailingZeros8(all) & 7
			if turned[symmetry] == nil {
				turned[symmetry] = &w.turned[symmetry]
				w.Turn(turned[symmetry], x, symmetry, &w.y)
			}
			r.kingTakes(w, l, c.number(cell, f, symmetry), r.geo.Symmetries[symmetry][cell], turned[symmetry])
		}
	}
}

// kingTakes takes in the positions of x with a king on the cell where his victim stands in row n.
// The attacker wins where his king can step there. For the defender they are part of open: see legalOpen.
func (r *run) kingTakes(w *worker, l *link, n int, cell board.Cell, x *row.Row) {
	h, open := &r.hands[w.seat], r.open.at(n)
	r.lock(n)
	if !l.attacker {
		w.Remove(open, x, uint64(cell.Set()))
		r.marks[n], h.marked = r.marks[n]|cornered, true
	} else {
		lost := x[cell&63] & uint64(r.homes[board.Black])
		for kings := r.geo.Reach(board.King, cell); kings != 0; kings &= kings - 1 {
			king := kings.First() & 63
			if wins := board.Set(open[king] & lost); wins != 0 {
				open[king] &^= lost
				r.marks[n], h.marked = r.marks[n]|won, true
				if r.notesWins {
					h.deepest[win].merge(extreme{metric.Depth(r.tick), spotAt(n, king, wins.First())})
				}
			}
		}
	}
	r.unlock(n)
}
