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
			r.unmove(f, man)
		}
		if r.free == r.defenders {
			r.unmoveKing(f)
		}
	}
	if f.busy {
		f.clear()
	}
	r.spareWins()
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
	r.lock(n)
	if r.notesWins && h.deepest[win].wants(r.tick, n) {
		h.deepest[win].see(r.tick, n, open, x, keep)
	}
	if w.Remove(open, x, uint64(keep)) {
		r.marks[n] |= won
		h.marked = true
	}
	r.unlock(n)
}

// unmove un-moves a free man. The first attacker brings the king's un-moves along, which saves
// them a pass over memory.
func (r *run) unmove(f *frontier, man int) {
	m, cubes := r.geo.movers[r.men[man].role](), r.cubes[man]
	withKing := man == int(r.defenders)
	r.crew.share(len(cubes), 16, func(w *worker, lo, hi int) {
		var marks cellMarks
		w.tour(cubes[lo:hi], func(c *cube, rest placement) bool {
			if !r.aim(c, man, rest) {
				return false
			}
			c.live = c.marks(f.marks, &marks).with(anyMark)
			if c.wanted = m.around(c.live); withKing {
				c.wanted |= c.live
			}
			c.wanted &^= c.blocked
			w.expect(c, f.rows, c.live)
			w.expect(c, r.open, c.wanted)
			return c.live != 0
		}, func(c *cube) {
			w.load(r.geo, c, f.rows)
			written := w.sweep(m, c)
			for cells := c.live &^ c.blocked; cells != 0 && withKing; cells &= cells - 1 {
				cell := cells.First() & 63
				w.Kings(&w.Out[cell], w.sofar(cell, written), w.In[cell], &w.kings)
				written |= cell.Set()
			}
			w.scatter(c, written, written, func(n int, x *row.Row) { r.win(w, n, x, everywhere) })
		})
	})
}

// unmoveKing un-moves the king of an attacker who has no free man.
func (r *run) unmoveKing(f *frontier) {
	r.crew.share(r.rows, 256, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			if f.marks[n] != 0 {
				w.Kings(&w.x, &w.None, f.rows.at(n), &w.kings)
				r.win(w, n, &w.x, everywhere)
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
	if r.muted {
		return
	}
	h := &r.hands[w.seat]
	depth = max(depth, r.level)
	if h.deepest[o].wants(depth, n) {
		h.deepest[o].see(depth, n, x, x, everywhere)
	}
	if s := r.spools[o]; s != nil {
		s.add(w, &h.pens[o], n, depth, x)
	} else if rows := &r.kept.rows[o]; rows[0] == everywhere || rows.has(r.place(n)) {
		r.journals[o].add(w, &h.pens[o], n, depth, x)
	}
	if h.tally != nil {
		h.tally.add(&r.layout, o, n, depth, x)
	}
}
