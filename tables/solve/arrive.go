package solve

import (
	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/solve/internal/row"
)

// arrive takes in x, positions of the child's that an exit from row n leads to and that are now decided.
// It may overwrite x.
func (r *run) arrive(w *worker, l *link, n int, x *row.Row) {
	h := &r.hands[w.seat]
	switch {
	case l.kind == kingTakes && l.attacker:
		r.attackerKingTakes(h, l, n, x)
	case l.kind == kingTakes:
		r.defenderKingTakes(w, l, n, x)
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
		w.Kings(x, &w.none, &w.y, &w.kings)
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
	exits, sofar := r.escapes[len(r.escapes)-1].at(n), &w.none
	for i := range r.links {
		if l := &r.links[i]; l.lane != nil && l.has[n] {
			w.Merge(exits, sofar, l.lane.at(n), uint64(everywhere))
			sofar = exits
		}
	}
}

// victimCells gives the cells on which a king's victim can stand.
func (r *run) victimCells(l *link) board.Set {
	switch {
	case l.target != anywhere:
		return l.target.Set()
	case r.folded && l.victim == int(r.free)-1:
		return r.geo.inside
	}
	return everywhere
}

// victimRow gives the row with a king's victim on a cell, given the row that stands for his cube.
func (r *run) victimRow(l *link, n int, c board.Cell) int {
	if l.target == anywhere {
		n, _ = r.moved(n, l.victim, c)
	}
	return n
}

// attackerKingTakes wins the positions from which the king steps onto his victim and into x.
func (r *run) attackerKingTakes(h *hand, l *link, base int, x *row.Row) {
	for cells := r.victimCells(l); cells != 0; cells &= cells - 1 {
		c := cells.First() & 63
		lost := x[c] & uint64(r.homes[board.Black])
		if lost == 0 {
			continue
		}
		n := r.victimRow(l, base, c)
		open := r.open.at(n)
		for kings := r.geo.Reach(board.King, c); kings != 0; kings &= kings - 1 {
			king := kings.First() & 63
			if wins := board.Set(open[king] & lost); wins != 0 {
				open[king] &^= lost
				r.marks[n], h.marked = r.marks[n]|won, true
				if r.unseen[loss] == nil {
					h.deepest[win].merge(extreme{metric.Depth(r.tick), spotAt(n, king, wins.First())})
				}
			}
		}
	}
}

// defenderKingTakes closes the positions of x in the rows where the king stands on his victim.
func (r *run) defenderKingTakes(w *worker, l *link, base int, x *row.Row) {
	h := &r.hands[w.seat]
	var cells board.Set
	for _, word := range x {
		cells |= board.Set(word)
	}
	for cells &= r.victimCells(l); cells != 0; cells &= cells - 1 {
		n := r.victimRow(l, base, cells.First())
		w.Remove(r.open.at(n), x, uint64(cells&-cells))
		r.marks[n], h.marked = r.marks[n]|cornered, true
	}
}
