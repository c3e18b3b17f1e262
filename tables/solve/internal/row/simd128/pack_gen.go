// Code generated from plain/pack.go by stamp. DO NOT EDIT.

//go:build goexperiment.simd && (wasm || arm64)

package simd128

import "unsafe"

import (
	"math/bits"

	"maximin/tables/solve/internal/row"
)

func pack(out, in *row.Row) (places uint64) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	var n uint64
	{
		const i = 0
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 1
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 2
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 3
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 4
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 5
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 6
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 7
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 8
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 9
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 10
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 11
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 12
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 13
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 14
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 15
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 16
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 17
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 18
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 19
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 20
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 21
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 22
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 23
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 24
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 25
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 26
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 27
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 28
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 29
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 30
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 31
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 32
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 33
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 34
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 35
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 36
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 37
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 38
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 39
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 40
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 41
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 42
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 43
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 44
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 45
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 46
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 47
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 48
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 49
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 50
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 51
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 52
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 53
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 54
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 55
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 56
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 57
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 58
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 59
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 60
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 61
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 62
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	{
		const i = 63
		word := in[i]
		out[n&63] = word
		full := (word | -word) >> 63
		n, places = n+full, places|full<<i
	}
	return places
}

func unpack(out *row.Row, places uint64, words []uint64) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	for _, word := range words {
		out[bits.TrailingZeros64(places)&63] |= word
		places &= places - 1
	}
}
