package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A defence is one pass of the defender's.
type defence struct {
	*run
	// depth is that of the losses that it finds. The first pass of all finds the mates.
	depth int
	mates bool
}

// defend finds the positions in which the defender has run out of moves into open.
func (r *run) defend(depth int, mates bool) {
	marked := false
	for i := range r.hands {
		marked, r.hands[i].marked = marked || r.hands[i].marked, false
	}
	if !marked {
		return
	}
	d := &defence{r, depth, mates}
	if r.defenders == 0 || r.passant != 0 {
		d.moveKing()
	} else {
		for man := int(r.defenders) - 1; man >= 0; man-- {
			d.move(man)
		}
	}
	clear(r.marks)
	r.gatherLost(r.front(depth))
}

// moveKing settles the marked rows of a defender who has no free man to move.
func (d *defence) moveKing() {
	exits := d.escapes[len(d.escapes)-1]
	d.crew.share(d.rows, 256, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			if d.marks[n] == 0 {
				continue
			}
			if _, distinct := d.occupied(d.place(n), noMan); !distinct {
				continue
			}
			escapes := &w.None
			if exits != nil {
				escapes = exits.at(n)
			}
			d.settle(w, n, escapes)
		}
	})
}

// move sweeps a free man over each cube that has changed. Each man but the first hands his escapes
// on to the man before him, and the first settles the rows.
func (d *defence) move(man int) {
	m, cubes := d.geo.movers[d.men[man].role](), d.cubes[man]
	later, own, results := d.escapes[man], anyMark, d.holding
	if man > 0 {
		own, results = narrowed, d.escapes[man-1]
	}
	d.crew.share(len(cubes), 8, func(w *worker, lo, hi int) {
		var buffer cellMarks
		w.tour(cubes[lo:hi], func(c *cube, rest placement) bool {
			if !d.aim(c, man, rest) {
				return false
			}
			marks := c.marks(d.marks, &buffer)
			if c.wanted = (m.around(marks.with(won|taken)) | marks.with(own)) &^ c.blocked; c.wanted == 0 {
				return false
			}
			c.live = m.around(c.wanted) &^ d.side(rest, false, man)
			w.expect(c, d.open, c.live)
			if w.expect(c, results, c.wanted); later != nil {
				w.expect(c, later, c.wanted)
			}
			return true
		}, func(c *cube) {
			w.load(d.geo, c, d.open)
			w.scatter(c, c.wanted, w.sweep(m, c), func(n int, escapes *row.Row) {
				if later != nil {
					w.Merge(&w.z, escapes, later.at(n), ^uint64(0))
					escapes = &w.z
				}
				switch {
				case man == 0:
					d.settle(w, n, escapes)
				case d.mates:
					w.copy(results.at(n), escapes)
				case w.Shrink(&w.x, results.at(n), escapes, ^uint64(0)):
					d.marks[n] |= narrowed
				}
			})
		})
	})
}

// settle takes as lost the positions of a row that have neither one of the given escapes nor one by the king.
func (d *defence) settle(w *worker, n int, escapes *row.Row) {
	const all = uint64(everywhere)
	x, holding, open := &w.x, d.holding.at(n), d.open.at(n)
	steps := open
	if d.passant != 0 {
		steps = &w.None
	}
	if !w.Trapped(x, holding, escapes, steps) {
		return
	}
	w.Remove(holding, x, all)
	if d.mates && !d.dropStalemates(w, n, x) || d.drawn != nil && !d.spareLosses(w, n, d.depth, x) {
		return
	}
	d.addLost(w, d.front(d.depth), n, x, everywhere)
	if d.unseen[loss] != nil && !w.Shrink(x, d.unseen[loss].at(n), holding, all) {
		return
	}
	d.record(w, loss, n, d.depth, x)
}

// dropStalemates takes the stalemates out of x, the positions of a row in which the defender has
// no move, and reports whether any mates remain. He is not in check where the attacker could be to move.
func (d *defence) dropStalemates(w *worker, n int, x *row.Row) bool {
	const all = uint64(everywhere)
	w.copy(&w.y, x)
	if w.Remove(x, d.open.at(n), all) {
		w.Remove(&w.y, x, all)
		if d.unseen[loss] != nil {
			w.Remove(d.unseen[loss].at(n), &w.y, all)
		}
		if d.stalemates != nil && (d.unseen[loss] == nil || d.level == d.metric.K) {
			d.stalemates.add(w, &d.hands[w.seat].stalemates, n, 0, &w.y)
		}
	}
	return *x != w.None
}

// addLost adds the positions x of a row, within keep, to a frontier.
func (r *run) addLost(w *worker, f *frontier, n int, x *row.Row, keep board.Set) {
	lost, old := f.rows.at(n), x
	if f.marks[n] != 0 {
		old = lost
	}
	w.Merge(lost, old, x, uint64(keep))
	f.marks[n] = won
	r.hands[w.seat].lost = true
}
