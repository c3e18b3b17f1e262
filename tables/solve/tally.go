package solve

import (
	"cmp"
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A tally counts the positions of one slice, by outcome and depth.
type tally [2][]heap

// A heap is some positions of a slice.
type heap struct {
	// all counts them with every image that the slice has, and like men told apart.
	// diagonal counts those among them with both kings on one long diagonal.
	all, diagonal int64
	first         spot
}

const (
	rising  board.Set = 0x8040201008040201 // a1-h8
	falling board.Set = 0x0102040810204080 // h1-a8
)

// measure counts the positions x of a row.
func (l *layout) measure(n int, x *row.Row) (h heap) {
	for i := len(x) - 8; i >= 0; i -= 8 {
		e := (*[8]uint64)(x[i:])
		count := bits.OnesCount64(e[0]) + bits.OnesCount64(e[1]) + bits.OnesCount64(e[2]) + bits.OnesCount64(e[3]) +
			bits.OnesCount64(e[4]) + bits.OnesCount64(e[5]) + bits.OnesCount64(e[6]) + bits.OnesCount64(e[7])
		h.all += int64(count)
		h.diagonal += int64((board.Set(e[i/8]) & rising).Count() + (board.Set(e[7-i/8]) & falling).Count())
	}
	size := int64(l.classes[n>>(6*l.inner)].size)
	h.all, h.diagonal = h.all*size, h.diagonal*size
	return h
}

func (h *heap) merge(other heap) {
	if other.all != 0 && (h.all == 0 || other.first < h.first) {
		h.first = other.first
	}
	h.all, h.diagonal = h.all+other.all, h.diagonal+other.diagonal
}

func (t *tally) at(o outcome, depth int) *heap {
	for len(t[o]) <= depth {
		t[o] = append(t[o], heap{})
	}
	return &t[o][depth]
}

// add counts the positions x of a row, which must not be empty.
func (t *tally) add(l *layout, o outcome, n, depth int, x *row.Row) {
	h, sum := l.measure(n, x), t.at(o, depth)
	if h.first = sum.first; sum.all == 0 || n <= sum.first.row() {
		first := noExtreme
		first.see(0, n, x, x, everywhere)
		h.first = first.at
	}
	sum.merge(h)
}

func (t *tally) merge(other *tally) {
	for o := range other {
		for depth, h := range other[o] {
			t.at(outcome(o), depth).merge(h)
		}
	}
}

// count gives the tally of a complete table that has one or keeps everything.
func (t *table) count(c crew) (*tally, error) {
	if t.tally != nil {
		return t.tally, nil
	}
	sums, errs := make([]tally, len(c)), make([]error, len(c))
	c.share(t.rows, 256, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			for o := win; o <= loss && errs[w.seat] == nil; o++ {
				errs[w.seat] = t.eachPacked(o, n, func(depth int, p *row.Packed) {
					w.copy(&w.x, &w.None)
					w.Unpack(&w.x, p)
					sums[w.seat].add(&t.layout, o, n, depth, &w.x)
				})
			}
		}
	})
	for i := range sums[1:] {
		sums[0].merge(&sums[1+i])
	}
	return &sums[0], cmp.Or(errs...)
}

// countLegal counts the slice's legal positions, by the outcome that they would have if won.
func (l *layout) countLegal(w *worker) (sums [2]heap) {
	for n := range l.rows {
		p := l.place(n)
		if occupied, distinct := l.occupied(p, noMan); distinct {
			l.legalOpen(w, p, &w.x)
			w.Merge(&w.x, &w.x, &w.x, uint64(^occupied))
			sums[win].merge(l.measure(n, &w.x))
			l.legalHolding(w, p, &w.x)
			sums[loss].merge(l.measure(n, &w.x))
		}
	}
	return sums
}

// countDeeper counts the positions that both tables of a slice hold, at a greater depth in b than in a.
func countDeeper(w *worker, a, b *table) (sums [2]heap) {
	for o := range sums {
		for n := range a.rows {
			sooner, next := &w.y, a.journals[o].first[n]
			*sooner = row.Row{}
			b.journals[o].each(w.Kernel, n, &w.x, func(depth int) {
				for next != 0 && next.depth() < depth {
					next = a.journals[o].read(w.Kernel, next, sooner)
				}
				w.copy(&w.z, &w.x)
				if w.Remove(&w.z, sooner, uint64(everywhere)) {
					w.Remove(&w.x, &w.z, uint64(everywhere))
					sums[o].merge(a.measure(n, &w.x))
				}
			})
		}
	}
	return sums
}
