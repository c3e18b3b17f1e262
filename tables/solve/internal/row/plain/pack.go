package plain

import (
	"math/bits"

	"maximin/tables/solve/internal/row"
)

// pack writes every half word and steps past only those that are not zero: a branch on each would
// mostly be mispredicted.
func pack(out *row.Packed, in *row.Row) {
	var n, places uint64
	for i := range words {
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
}

func unpack(out *row.Row, in *row.Packed) {
	n := 0
	for side, places := range in.Places {
		for ; places != 0; places &= places - 1 {
			place := bits.TrailingZeros64(places)
			out[(side<<5|place>>1)&63] |= uint64(in.Halves[n&127]) << (place & 1 << 5)
			n++
		}
	}
}
