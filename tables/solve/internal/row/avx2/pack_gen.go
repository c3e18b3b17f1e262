// Code generated from plain/pack.go by stamp. DO NOT EDIT.

//go:build goexperiment.simd && amd64

package avx2

import (
	"math/bits"

	"maximin/tables/solve/internal/row"
)

func pack(out *row.Packed, in *row.Row) {
	var n, places uint64
	{
		const i = 0
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 1
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 2
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 3
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 4
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 5
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 6
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 7
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 8
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 9
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 10
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 11
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 12
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 13
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 14
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 15
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 16
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 17
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 18
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 19
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 20
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 21
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 22
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 23
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 24
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 25
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 26
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 27
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 28
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 29
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 30
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 31
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 32
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 33
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 34
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 35
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 36
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 37
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 38
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 39
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 40
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 41
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 42
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 43
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 44
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 45
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 46
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 47
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 48
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 49
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 50
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 51
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 52
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 53
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 54
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 55
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 56
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 57
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 58
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 59
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 60
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 61
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 62
		low, high := in[i]&0xffffffff, in[i]>>32
		lowFull, highFull := -low>>63, -high>>63
		out.Halves[n&127] = uint32(low)
		out.Halves[(n+lowFull)&127] = uint32(high)
		n, places = n+lowFull+highFull, places|(lowFull|highFull<<1)<<(2*i&63)
		if i%32 == 31 || i == words-1 {
			out.Places[i/32], places = places, 0
		}
	}
	{
		const i = 63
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
