package solve

import (
	"sync"
	"sync/atomic"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A worker is one thread's row operations and scratch space.
type worker struct {
	// Kernel is for the board in hand, and square the same instruction set's for chess.
	*row.Kernel
	square *row.Kernel
	*scratch
	pool *pool
	// seat is the worker's place in its crew.
	seat int
}

// scratch is small enough to stay in the second-level cache.
type scratch struct {
	// turned takes the rows of a cube that have to be turned.
	turned  block
	x, y, z row.Row
	kings   row.Scratch
	row.Sweep
	itinerary
	// loaded is the cells whose row of Sweep.In may be other than None.
	loaded board.Set
	// geo is the board that the scratch was last used for, and kernel the operations for it.
	geo    *geometry
	kernel *row.Kernel
}

// A crew is the workers that share the passes of one solve.
type crew []*worker

func newCrew(threads int, k *row.Kernel, p *pool) crew {
	c := make(crew, threads)
	for seat := range c {
		c[seat] = &worker{k, k, &scratch{loaded: everywhere}, p, seat}
	}
	return c
}

// alone gives a crew of this worker only.
func (w *worker) alone() crew { return crew{{w.Kernel, w.square, w.scratch, w.pool, 0}} }

// use readies the workers for a board. A small board's kernel may leave the last words of a row alone, so
// in the scratch rows, which are also read without it, those must be empty.
func (c crew) use(g *geometry) {
	for _, w := range c {
		if w.geo != g {
			*w.scratch = scratch{geo: g, kernel: g.kernel(w.square), loaded: everywhere}
		}
		w.Kernel = w.kernel
	}
}

// share calls f with ranges of at most grain numbers that together make 0 to n, and waits for all.
func (c crew) share(n, grain int, f func(w *worker, lo, hi int)) {
	if len(c) == 1 || n <= grain {
		f(c[0], 0, n)
		return
	}
	var next atomic.Int64
	work := func(w *worker) {
		for {
			lo := int(next.Add(int64(grain))) - grain
			if lo >= n {
				return
			}
			f(w, lo, min(lo+grain, n))
		}
	}
	var group sync.WaitGroup
	for _, w := range c[1:min(len(c), (n+grain-1)/grain)] {
		group.Go(func() { work(w) })
	}
	work(c[0])
	group.Wait()
}

// copy is a plain assignment, in vector instructions.
func (w *worker) copy(to, from *row.Row) { w.Merge(to, from, from, ^uint64(0)) }
