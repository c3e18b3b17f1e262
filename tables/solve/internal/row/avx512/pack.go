//go:build goexperiment.simd && amd64

// Package avx512 is the row operations in AVX-512, which has instructions to pack and unpack.
package avx512

import (
	"math/bits"
	"simd/archsimd"

	"maximin/tables/solve/internal/row"
)

func pack(out *row.Packed, in *row.Row) {
	n := 0
	for side := range out.Places {
		var places uint64
		for i := 0; i < 32; i += width {
			x := archsimd.LoadUint64x8(in[side*32+i:]).ReshapeToUint32s()
			full := x.NotEqual(archsimd.Uint32x16{})
			x.Compress(full).Store(out.Halves[n:])
			n, places = n+bits.OnesCount16(full.ToBits()), places|uint64(full.ToBits())<<(2*i&63)
		}
		out.Places[side] = places
	}
	archsimd.ClearAVXUpperBits()
}

func unpack(out *row.Row, in *row.Packed) {
	for i, n := 0, 0; i < 64; i += width {
		full := uint16(in.Places[i/32] >> (2 * i & 63))
		x := archsimd.LoadUint32x16(in.Halves[n:]).Expand(archsimd.Mask32x16FromBits(full)).ReshapeToUint64s()
		x.Or(archsimd.LoadUint64x8(out[i:])).Store(out[i:])
		n += bits.OnesCount16(full)
	}
	archsimd.ClearAVXUpperBits()
}
