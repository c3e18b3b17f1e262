package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// sweep finds the positions in which a man has a move into the live rows of his cube. It leaves them
// in w.swept by his cell, and gives the cells whose rows it wrote, all among those wanted.
//
// A ride is carried along each track, taking in every row that it crosses, so a rook costs four
// steps a cell where trying his moves would cost fourteen. Moves can be reversed, so the same sweep
// un-moves the attacker's men and moves the defender's.
func (w *worker) sweep(m *mover, c *cube, wanted board.Set) (written board.Set) {
	wanted &^= c.blocked
	for i := range m.tracks {
		if t := &m.tracks[i]; t.cells&c.live != 0 && t.cells&wanted != 0 {
			written = w.ride(t, c, wanted, written)
		}
	}
	if m.leaps[0] != 0 {
		written = w.leap(m, c, wanted, written)
	}
	return written & wanted
}

// sofar gives what a sweep has found for a cell.
func (w *worker) sofar(cell board.Cell, written board.Set) *row.Row {
	if written.Has(cell) {
		return &w.swept[cell&63]
	}
	return &w.none
}

func (w *worker) ride(t *track, c *cube, wanted, written board.Set) board.Set {
	var carry *row.Row
	for _, s := range t.stops {
		bit := board.Set(1) << (s.cell & 63)
		in, out := &w.none, &w.swept[s.cell&63]
		if c.live&bit != 0 {
			in = c.in[s.cell&63]
		}
		switch {
		case s.ahead&wanted == 0:
			if carry != nil && wanted&bit != 0 {
				w.Merge(out, w.sofar(s.cell, written), carry, uint64(^bit))
				written |= bit
			}
			return written
		case carry != nil && c.blocked&bit == 0:
			// A king on this cell stops the ride: the defender's by the mask, the attacker's by his word.
			w.Slide(out, w.sofar(s.cell, written), &w.carry, carry, in, uint64(^bit))
			carry, written = &w.carry, written|bit
			w.carry[s.cell&63] = 0
		case c.live&bit != 0:
			carry = in
		default:
			carry = nil
		}
	}
	return written
}

func (w *worker) leap(m *mover, c *cube, wanted, written board.Set) board.Set {
	for wanted &= m.around(c.live); wanted != 0; wanted &= wanted - 1 {
		cell := wanted.First() & 63
		out, keep := &w.swept[cell], uint64(^cell.Set())
		rows := [4]*row.Row{w.sofar(cell, written)}
		n := int(written >> cell & 1)
		for from := m.leaps[cell] & c.live; from != 0; {
			for ; n < len(rows) && from != 0; n, from = n+1, from&(from-1) {
				rows[n&3] = c.in[from.First()&63]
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
