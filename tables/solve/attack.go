package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// attack finds the wins of this tick: the open positions with a move into the frontier or through an exit.
func (r *run) attack(f *frontier) {
	r.follow(true)
	if r.gatherLost(f); f.busy && r.passant == 0 {
		for man := int(r.defenders); man < int(r.free); man++ {
			if r.folded && man == int(r.free)-1 {
				r.unmoveFolded(f)
			} else {
				r.unmove(f, man)
			}
		}
		if r.free == r.defenders {
			r.unmoveKing(f)
		}
	}
	if f.busy {
		f.clear()
	}
	if r.unseen[win] != nil {
		r.recordWins()
	}
}

// gatherLost notes whether any worker has added to a frontier.
func (r *run) gatherLost(f *frontier) {
	for i := range r.hands {
		f.busy, r.hands[i].lost = f.busy || r.hands[i].lost, false
	}
}

// win takes the positions x of a row, within keep, as won.
func (r *run) win(w *worker, n int, x *row.Row, keep board.Set) {
	h, open := &r.hands[w.seat], r.open.at(n)
	if r.unseen[loss] == nil && h.deepest[win].wants(r.tick, n) {
		h.deepest[win].see(r.tick, n, open, x, keep)
	}
	if w.Remove(open, x, uint64(keep)) {
		r.marks[n] |= won
		h.marked = true
	}
}

// unmove un-moves a free man who is not folded.
func (r *run) unmove(f *frontier, man int) {
	m := r.geo.movers[r.men[man].role]()
	r.crew.share(r.rows/64, 16, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			c, valid := r.cubeAt(f.rows, man, n)
			if c.live = c.marked(f.marks, anyMark); !valid || c.live == 0 {
				continue
			}
			for cells := r.sweepBack(w, m, man, &c); cells != 0; cells &= cells - 1 {
				r.win(w, c.number(cells.First()), &w.swept[cells.First()&63], everywhere)
			}
		}
	})
}

// sweepBack sweeps an attacker over his cube. The first attacker brings the king's un-moves along,
// which saves them a pass over memory.
func (r *run) sweepBack(w *worker, m *mover, man int, c *cube) (written board.Set) {
	written = w.sweep(m, c, everywhere)
	if man != int(r.defenders) {
		return written
	}
	for cells := c.live &^ c.blocked; cells != 0; cells &= cells - 1 {
		cell := cells.First() & 63
		w.Kings(&w.swept[cell], w.sofar(cell, written), c.rows.at(c.number(cell)), &w.kings)
	}
	return written | c.live&^c.blocked
}

// unmoveKing un-moves the king of an attacker who has no free man.
func (r *run) unmoveKing(f *frontier) {
	r.crew.share(r.rows, 256, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			if f.marks[n] != 0 {
				w.Kings(&w.x, &w.none, f.rows.at(n), &w.kings)
				r.win(w, n, &w.x, everywhere)
			}
		}
	})
}

// foldedCubes lists the placements of the men other than the folded one, one of each class.
func (l *layout) foldedCubes() (list []placement) {
	last := int(l.free) - 1
	for n := range 1 << (6 * last) {
		p := l.place(n)
		_, least := l.occupied(p, last)
		for _, image := range l.images(p) {
			least = least && image >= n
		}
		if least {
			list = append(list, p)
		}
	}
	return list
}

// images gives, for each symmetry, the part of a row's number that the men other than the folded one make.
func (l *layout) images(p placement) (numbers [8]int) {
	for n, image := range l.geo.Symmetries {
		for i := range int(l.free) - 1 {
			numbers[n] |= int(image[p[i]]) << (6 * i)
		}
	}
	return numbers
}

// unmoveFolded un-moves the man who stands in the triangle. It turns the rows of the other men's
// images to make a whole cube, sweeps that, and turns the results back.
func (r *run) unmoveFolded(f *frontier) {
	g, man := r.geo, int(r.free)-1
	m, shift := g.movers[r.men[man].role](), 6*man
	r.crew.share(len(r.orbits), 16, func(w *worker, lo, hi int) {
		c := cube{rows: bitmap{&w.turned}}
		for _, p := range r.orbits[lo:hi] {
			images := r.images(p)
			c.live = 0
			c.blocked, _ = r.occupied(p, man)
			for cell := range board.Cell(g.Size) {
				fold := &g.folds[cell]
				if n := fold.slot<<shift | images[fold.symmetries[0]&7]; f.marks[n] != 0 {
					w.Turn(&w.turned[cell&63], f.rows.at(n), g.inverse[fold.symmetries[0]], &w.y)
					c.live |= cell.Set()
				}
			}
			if c.live == 0 {
				continue
			}
			for cells := r.sweepBack(w, m, man, &c); cells != 0; cells &= cells - 1 {
				cell := cells.First() & 63
				for _, symmetry := range g.folds[cell].symmetries {
					x := &w.swept[cell]
					if symmetry != 0 {
						x = &w.x
						w.Turn(x, &w.swept[cell], symmetry, &w.y)
					}
					r.win(w, g.folds[cell].slot<<shift|images[symmetry&7], x, everywhere)
				}
			}
		}
	})
}

// recordWins records what has left the open positions in this tick.
func (r *run) recordWins() {
	r.crew.share(r.rows, 256, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			if r.marks[n]&won == 0 {
				continue
			}
			p := r.place(n)
			occupied, _ := r.occupied(p, noMan)
			if r.watches(p) && w.Shrink(&w.x, r.unseen[win].at(n), r.open.at(n), uint64(r.homes[board.Black]&^occupied)) {
				r.record(w, win, n, r.tick, &w.x)
			}
		}
	})
}

// record keeps what the table's demand asks of some newly decided positions.
func (r *run) record(w *worker, o outcome, n, depth int, x *row.Row) {
	h := &r.hands[w.seat]
	depth = max(depth, r.level)
	if h.deepest[o].wants(depth, n) {
		h.deepest[o].see(depth, n, x, x, everywhere)
	}
	if rows := &r.kept.rows[o]; rows[0] == everywhere || rows.has(r.place(n)) {
		r.journals[o].add(w, &h.pens[o], n, depth, x)
	}
	if h.tally != nil {
		h.tally.add(&r.layout, o, n, depth, x)
	}
}
