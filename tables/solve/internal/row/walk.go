package row

import (
	"iter"
	"math/bits"
)

// All yields the half words of the row that are not zero, in order: the number of the word, and its bits in that half.
func (p *Packed) All() iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		next := 0
		for side, places := range p.Places {
			for ; places != 0; places &= places - 1 {
				place := bits.TrailingZeros64(places)
				if !yield(side<<5|place>>1, uint64(p.Halves[next&127])<<(place&1<<5)) {
					return
				}
				next++
			}
		}
	}
}
