package solve

import (
	"maximin/tables/solve/internal/row"
)

// resume brings a new run to the end of a tick that an earlier one has done, for the price of two dense
// ticks: it takes all the losses before that tick as one frontier, and does the tick again. It records
// nothing. replay must call its argument with every record of those losses; later ones do no harm.
func (r *run) resume(tick int, replay func(f func(w *worker, n, depth int, x *row.Row))) {
	r.muted = true
	r.pass()
	for i := range r.fronts {
		r.fronts[i].clear()
	}
	replay(func(w *worker, n, depth int, x *row.Row) {
		if depth < tick+r.lag {
			w.Remove(r.holding.at(n), x, uint64(everywhere))
			r.addLost(w, r.front(max(depth, tick-1)), n, x, everywhere)
		}
	})
	for i := range r.fronts {
		r.fronts[i].busy = true
	}
	r.tick = tick
	r.pass()
	r.muted = false
	for i := range r.hands {
		r.hands[i].deepest = [2]extreme{noExtreme, noExtreme}
	}
}

// canBranch reports whether a table of the plain game has all that a run of Chess(SP) must take from it.
func (r *run) canBranch(plain *table) bool {
	need := demand{rows: [2]cover{r.kept.rows[win], whole}}
	if r.kept.counts {
		need = everything
	}
	return plain.kept.meets(need)
}

// branch starts a run of Chess(SP) at a depth, below which its table is the same as the plain game's.
func (r *run) branch(plain *table, since int) {
	if plain.run != nil {
		since = min(since, plain.run.tick)
	}
	if since < 3 || !r.canBranch(plain) {
		return
	}
	replay := func(o outcome, f func(w *worker, n, depth int, x *row.Row)) {
		j := plain.journals[o]
		r.crew.share(r.rows, 256, func(w *worker, lo, hi int) {
			for n := lo; n < hi; n++ {
				for e := j.first[n]; e != 0 && e.depth() < since; {
					depth := e.depth()
					w.copy(&w.x, &w.None)
					e = j.read(w.Kernel, e, &w.x)
					f(w, n, depth, &w.x)
				}
			}
		})
	}
	r.resume(since-1, func(f func(w *worker, n, depth int, x *row.Row)) { replay(loss, f) })
	replay(loss, func(w *worker, n, depth int, x *row.Row) { r.record(w, loss, n, depth, x) })
	if r.unseen[win] != nil {
		replay(win, func(w *worker, n, depth int, x *row.Row) { r.record(w, win, n, depth, x) })
	}
}
