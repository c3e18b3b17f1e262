package plain

import (
	"math/bits"

	"maximin/tables/solve/internal/row"
)

// pack writes every word and steps past only those that are not zero: a branch on each would
// mostly be mispredicted.
func pack(out, in *row.Row) (places uint64) {
	var n uint64
	for i := 0; i < 64; i++ {
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	return places
}

func unpack(out *row.Row, places uint64, words []uint64) {
	for _, word := range words {
		out[bits.TrailingZeros64(places)&63] |= word
		places &= places - 1
	}
}
