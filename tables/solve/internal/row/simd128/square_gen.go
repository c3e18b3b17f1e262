// Code generated from plain/square.go by stamp. DO NOT EDIT.

//go:build goexperiment.simd && (wasm || arm64)

package simd128

import "unsafe"

import "simd/archsimd"

import "maximin/tables/solve/internal/row"

var Kernel = func() row.Kernel {
	k := General
	k.Kings, k.Trapped, k.Turn = kings, trapped, turn
	return k
}()

var (
	hasLeft  = row.Row{0, ones, ones, ones, ones, ones, ones, ones}
	hasRight = row.Row{ones, ones, ones, ones, ones, ones, ones, 0}
)

const (
	ones       = ^uint64(0)
	lowNibbles = 0x0f0f0f0f0f0f0f0f
)

func kings(out, prev, in *row.Row, tmp *row.Scratch) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	prev = (*row.Row)(unsafe.Add(unsafe.Pointer(prev), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	tmp = (*row.Scratch)(unsafe.Add(unsafe.Pointer(tmp), zero))
	joined, before, after := (*row.Row)(tmp[8:]), (*row.Row)(tmp[7:]), (*row.Row)(tmp[9:])
	{
		const i = 0
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 2
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 4
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 6
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 8
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 10
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 12
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 14
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 16
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 18
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 20
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 22
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 24
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 26
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 28
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 30
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 32
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 34
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 36
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 38
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 40
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 42
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 44
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 46
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 48
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 50
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 52
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 54
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 56
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 58
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 60
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 62
		x := archsimd.BroadcastUint64x2(0)
		if i >= 8 {
			x = archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i-8)&63:]))
		}
		if i < 56 {
			x = x.Or(archsimd.LoadUint64x2Array((*[2]uint64)((in)[(i+8)&63:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((joined)[i:]))
		archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 0
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 2
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 4
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 6
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 8
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 10
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 12
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 14
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 16
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 18
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 20
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 22
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 24
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 26
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 28
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 30
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 32
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 34
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 36
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 38
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 40
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 42
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 44
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 46
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 48
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 50
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 52
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 54
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 56
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 58
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 60
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 62
		left, right := archsimd.LoadUint64x2Array((*[2]uint64)((before)[i:])), archsimd.LoadUint64x2Array((*[2]uint64)((after)[i:]))
		if i%8 == 0 {
			left = left.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasLeft)[0:])))
		}
		if i%8 == 8-width {
			right = right.And(archsimd.LoadUint64x2Array((*[2]uint64)((&hasRight)[8-width:])))
		}
		archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:])).Or(left).Or(right).StoreArray((*[2]uint64)((out)[i:]))
	}

}

func trapped(out, holding, escapes, open *row.Row) bool {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	holding = (*row.Row)(unsafe.Add(unsafe.Pointer(holding), zero))
	escapes = (*row.Row)(unsafe.Add(unsafe.Pointer(escapes), zero))
	open = (*row.Row)(unsafe.Add(unsafe.Pointer(open), zero))
	notA, notH, all := archsimd.BroadcastUint64x2(0xfefefefefefefefe), archsimd.BroadcastUint64x2(0x7f7f7f7f7f7f7f7f), archsimd.BroadcastUint64x2(0)
	{
		const i = 0
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 2
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 4
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 6
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 8
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 10
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 12
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 14
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 16
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 18
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 20
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 22
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 24
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 26
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 28
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 30
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 32
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 34
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 36
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 38
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 40
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 42
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 44
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 46
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 48
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 50
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 52
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 54
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 56
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 58
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 60
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	{
		const i = 62
		o := archsimd.LoadUint64x2Array((*[2]uint64)((open)[i:]))
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := archsimd.LoadUint64x2Array((*[2]uint64)((holding)[i:])).AndNot(archsimd.LoadUint64x2Array((*[2]uint64)((escapes)[i:])).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(x)
	}
	found := all.GetElem(0)|all.GetElem(1) != 0

	return found
}

func turn(out, in *row.Row, symmetry int, tmp *row.Row) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	tmp = (*row.Row)(unsafe.Add(unsafe.Pointer(tmp), zero))
	if symmetry == 4 {
		transpose(out, in)
		return
	}
	if symmetry > 4 {
		transpose(tmp, in)
		in = tmp
	}
	switch symmetry & 3 {
	case 0:
		merge(out, in, in, ones)
	case 1:
		mirrorFiles(out, in)
	case 2:
		mirrorRanks(out, in)
	default:
		mirrorBoth(out, in)
	}
}

func transpose(out, in *row.Row) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	transposeWords(out, in)
	by4, by2, by1 := archsimd.BroadcastUint64x2(0x00000000f0f0f0f0), archsimd.BroadcastUint64x2(0x0000cccc0000cccc), archsimd.BroadcastUint64x2(0x00aa00aa00aa00aa)
	{
		const i = 0
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 2
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 4
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 6
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 8
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 10
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 12
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 14
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 16
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 18
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 20
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 22
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 24
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 26
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 28
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 30
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 32
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 34
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 36
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 38
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 40
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 42
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 44
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 46
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 48
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 50
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 52
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 54
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 56
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 58
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 60
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 62
		x := archsimd.LoadUint64x2Array((*[2]uint64)((out)[i:]))
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).StoreArray((*[2]uint64)((out)[i:]))
	}

}

func transposeWords(out, in *row.Row) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	{
		const i = 0
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 8
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 16
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 24
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 32
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 40
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 48
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
	{
		const i = 56
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
}

func mirrorFiles(out, in *row.Row) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	order, nibbles, low := archsimd.LoadUint64x2Array((*[2]uint64)((&wordOrder)[0:])), archsimd.LoadUint64x2Array((*[2]uint64)((&row.ReverseNibble)[0:])), archsimd.BroadcastUint64x2(lowNibbles)
	{
		const i = 0
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 2
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 4
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 6
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 8
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 10
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 12
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 14
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 16
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 18
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 20
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 22
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 24
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 26
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 28
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 30
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 32
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 34
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 36
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 38
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 40
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 42
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 44
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 46
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 48
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 50
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 52
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 54
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 56
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 58
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 60
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}
	{
		const i = 62
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(8-width):]))
	}

}

func mirrorRanks(out, in *row.Row) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	bytes := archsimd.LoadUint64x2Array((*[2]uint64)((&row.ReverseBytes)[0:]))
	{
		const i = 0
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 2
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 4
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 6
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 8
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 10
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 12
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 14
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 16
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 18
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 20
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 22
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 24
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 26
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 28
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 30
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 32
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 34
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 36
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 38
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 40
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 42
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 44
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 46
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 48
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 50
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 52
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 54
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 56
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 58
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 60
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}
	{
		const i = 62
		archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().StoreArray((*[2]uint64)((out)[i^56:]))
	}

}

func mirrorBoth(out, in *row.Row) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	order, bytes := archsimd.LoadUint64x2Array((*[2]uint64)((&wordOrder)[0:])), archsimd.LoadUint64x2Array((*[2]uint64)((&row.ReverseBytes)[0:]))
	nibbles, low := archsimd.LoadUint64x2Array((*[2]uint64)((&row.ReverseNibble)[0:])), archsimd.BroadcastUint64x2(lowNibbles)
	{
		const i = 0
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 2
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 4
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 6
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 8
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 10
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 12
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 14
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 16
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 18
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 20
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 22
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 24
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 26
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 28
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 30
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 32
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 34
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 36
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 38
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 40
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 42
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 44
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 46
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 48
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 50
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 52
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 54
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 56
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 58
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 60
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}
	{
		const i = 62
		x := archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).ReshapeToUint8s().BitsToInt8().LookupOrZero(order.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(lower.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s().ShiftAllLeft(4).Or(nibbles.ReshapeToUint8s().BitsToInt8().LookupOrZero(upper.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()).StoreArray((*[2]uint64)((out)[i^(64-width):]))
	}

}

var wordOrder = row.SwapWords
