//go:build goexperiment.simd && amd64

package avx512

import (
	"math/bits"
	"simd/archsimd"

	"maximin/tables/solve/internal/row"
)

func pack(out, in *row.Row) (places uint64) {
	for i := 0; i < 64; i += width {
		x := load(in[i:]).v
		full := x.NotEqual(archsimd.Uint64x8{})
		vec{x.Compress(full)}.store(out[bits.OnesCount64(places):])
		places |= uint64(full.ToBits()) << (i & 63)
	}
	leave()
	return places
}

// unpack reads up to eight words past the packed ones, within the slice's capacity.
func unpack(out *row.Row, places uint64, words []uint64) {
	for i, n := 0, 0; i < 64; i += width {
		full := uint8(places >> (i & 63))
		load(words[n : n+width]).expand(full).or(load(out[i:])).store(out[i:])
		n += bits.OnesCount8(full)
	}
	leave()
}

func (x vec) expand(places uint8) vec { return vec{x.v.Expand(archsimd.Mask64x8FromBits(places))} }
