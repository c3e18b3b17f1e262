//go:build goexperiment.simd && amd64

// Package avx512 is the row operations in AVX-512, which has instructions to pack and unpack.
package avx512

import (
	"math/bits"
	"simd/archsimd"

	"maximin/tables/solve/internal/row"
)

func pack(out, in *row.Row) (places uint64) {
	for i := 0; i < 64; i += width {
		x := archsimd.LoadUint64x8(in[i:])
		full := x.NotEqual(archsimd.Uint64x8{})
		x.Compress(full).Store(out[bits.OnesCount64(places):])
		places |= uint64(full.ToBits()) << (i & 63)
	}
	archsimd.ClearAVXUpperBits()
	return places
}

// unpack reads up to eight words past the packed ones, within the slice's capacity.
func unpack(out *row.Row, places uint64, words []uint64) {
	for i, n := 0, 0; i < 64; i += width {
		full := uint8(places >> (i & 63))
		x := archsimd.LoadUint64x8(words[n : n+width]).Expand(archsimd.Mask64x8FromBits(full))
		x.Or(archsimd.LoadUint64x8(out[i:])).Store(out[i:])
		n += bits.OnesCount8(full)
	}
	archsimd.ClearAVXUpperBits()
}
