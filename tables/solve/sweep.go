package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// sweep finds the positions in which a man has a move into the live rows of his cube. It leaves them
// in w.Out by his cell, and gives the cells whose rows it wrote, all among those wanted.
//
// A ride is carried along each track, taking in every row that it crosses, so a rook costs four
// steps a cell where trying his moves would cost fourteen. Moves can be reversed, so the same sweep
// un-moves the attacker's men and moves the defender's.
func (w *worker) sweep(m *mover, c *cube) (written board.Set) {
	wanted := c.wanted
	for _, h := range m.headings {
		for _, track := range h.tracks {
			// Each turn rides from the first live cell to the last wanted one before a man blocks the way.
			for live := track & c.live; live != 0; {
				from := h.first(live, true)
				way := h.ahead[from]
				if live = 0; way&c.blocked != 0 {
					stop := h.first(way&c.blocked, true)
					beyond := h.ahead[stop] | 1<<stop
					way, live = way&^beyond, beyond&c.live
				}
				if way&wanted != 0 {
					to := h.first(way&wanted, false)
					w.fetch()
					w.Ride(&w.Sweep, &h.next, from, to, uint64(written))
					written |= way &^ h.ahead[to]
				}
			}
		}
	}
	if m.leaper {
		written = w.leap(m, c, wanted, written)
	}
	return written & wanted
}

// sofar gives what a sweep has found for a cell.
func (w *worker) sofar(cell board.Cell, written board.Set) *row.Row {
	if written.Has(cell) {
		return &w.Out[cell&63]
	}
	return &w.None
}

func (w *worker) leap(m *mover, c *cube, wanted, written board.Set) board.Set {
	for wanted &= m.around(c.live); wanted != 0; wanted &= wanted - 1 {
		cell := wanted.First() & 63
		w.fetch()
		out, keep := &w.Out[cell], uint64(^cell.Set())
		rows := [4]*row.Row{w.sofar(cell, written)}
		n := int(written >> cell & 1)
		for from := m.leaps[cell] & c.live; from != 0; {
			for ; n < len(rows) && from != 0; n, from = n+1, from&(from-1) {
				rows[n&3] = w.In[from.First()&63]
			}
			if last := rows[(n-1)&3]; n <= 2 {
				w.Merge(out, rows[0], last, keep)
			} else {
				w.Gather(out, rows[0], rows[1], rows[2], last, keep)
			}
			rows[0], n, written = out, 1, written|cell.Set()
		}
	}
	return written
}
