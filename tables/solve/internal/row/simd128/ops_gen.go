// Code generated from plain/ops.go by stamp. DO NOT EDIT.

//go:build goexperiment.simd && (wasm || arm64)

package simd128

import "unsafe"

import "simd/archsimd"

import "maximin/tables/solve/internal/row"

var General = row.Kernel{Name: name, Merge: merge, Gather: gather, Ride: ride, Remove: remove, Shrink: shrink, Pack: pack, Unpack: unpack}

func merge(out, a, b *row.Row, keep uint64) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	a = (*row.Row)(unsafe.Add(unsafe.Pointer(a), zero))
	b = (*row.Row)(unsafe.Add(unsafe.Pointer(b), zero))
	mask := archsimd.BroadcastUint64x2(keep)
	{
		const i = 0
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 2
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 4
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 6
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 8
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 10
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 12
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 14
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 16
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 18
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 20
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 22
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 24
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 26
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 28
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 30
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 32
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 34
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 36
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 38
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 40
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 42
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 44
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 46
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 48
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 50
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 52
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 54
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 56
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 58
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 60
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 62
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}

}

func gather(out, a, b, c, d *row.Row, keep uint64) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	a = (*row.Row)(unsafe.Add(unsafe.Pointer(a), zero))
	b = (*row.Row)(unsafe.Add(unsafe.Pointer(b), zero))
	c = (*row.Row)(unsafe.Add(unsafe.Pointer(c), zero))
	d = (*row.Row)(unsafe.Add(unsafe.Pointer(d), zero))
	mask := archsimd.BroadcastUint64x2(keep)
	{
		const i = 0
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 2
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 4
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 6
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 8
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 10
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 12
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 14
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 16
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 18
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 20
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 22
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 24
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 26
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 28
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 30
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 32
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 34
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 36
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 38
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 40
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 42
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 44
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 46
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 48
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 50
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 52
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 54
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 56
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 58
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 60
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}
	{
		const i = 62
		archsimd.LoadUint64x2Array((*[2]uint64)((a)[i:])).Or(archsimd.LoadUint64x2Array((*[2]uint64)((b)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((c)[i:]))).Or(archsimd.LoadUint64x2Array((*[2]uint64)((d)[i:]))).And(mask).StoreArray((*[2]uint64)((out)[i:]))
	}

}

func ride(s *row.Sweep, next *[64]uint8, from, to int, written uint64) {
	s = (*row.Sweep)(unsafe.Add(unsafe.Pointer(s), zero))
	carry := s.In[from&63]
	for {
		from = int(next[from&63] & 63)
		out, prev, mask := &s.Out[from], &s.None, archsimd.BroadcastUint64x2(^(1 << from))
		if written>>from&1 != 0 {
			prev = out
		}
		if from == to {
			{
				const i = 0
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 2
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 4
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 6
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 8
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 10
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 12
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 14
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 16
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 18
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 20
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 22
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 24
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 26
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 28
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 30
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 32
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 34
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 36
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 38
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 40
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 42
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 44
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 46
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 48
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 50
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 52
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 54
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 56
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 58
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 60
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}
			{
				const i = 62
				archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask).Or(archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:]))).StoreArray((*[2]uint64)((out)[i:]))
			}

			return
		}
		in := s.In[from]
		{
			const i = 0
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 2
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 4
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 6
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 8
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 10
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 12
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 14
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 16
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 18
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 20
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 22
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 24
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 26
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 28
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 30
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 32
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 34
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 36
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 38
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 40
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 42
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 44
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 46
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 48
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 50
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 52
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 54
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 56
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 58
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 60
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		{
			const i = 62
			x := archsimd.LoadUint64x2Array((*[2]uint64)((carry)[i:])).And(mask)
			archsimd.LoadUint64x2Array((*[2]uint64)((prev)[i:])).Or(x).StoreArray((*[2]uint64)((out)[i:]))
			archsimd.LoadUint64x2Array((*[2]uint64)((in)[i:])).Or(x).StoreArray((*[2]uint64)((&s.Carry)[i:]))
		}
		// The mask stopped the ride at the defender's king, and this stops it at the attacker's.
		s.Carry[from], carry = 0, &s.Carry
	}
}

func remove(set, x *row.Row, keep uint64) bool {
	set = (*row.Row)(unsafe.Add(unsafe.Pointer(set), zero))
	x = (*row.Row)(unsafe.Add(unsafe.Pointer(x), zero))
	mask, all := archsimd.BroadcastUint64x2(keep), archsimd.BroadcastUint64x2(0)
	{
		const i = 0
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 2
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 4
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 6
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 8
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 10
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 12
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 14
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 16
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 18
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 20
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 22
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 24
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 26
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 28
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 30
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 32
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 34
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 36
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 38
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 40
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 42
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 44
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 46
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 48
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 50
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 52
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 54
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 56
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 58
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 60
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 62
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		gone := archsimd.LoadUint64x2Array((*[2]uint64)((x)[i:])).And(mask).And(old)
		old.Xor(gone).StoreArray((*[2]uint64)((set)[i:]))
		all = all.Or(gone)
	}
	found := all.GetElem(0)|all.GetElem(1) != 0

	return found
}

func shrink(out, set, now *row.Row, keep uint64) bool {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	set = (*row.Row)(unsafe.Add(unsafe.Pointer(set), zero))
	now = (*row.Row)(unsafe.Add(unsafe.Pointer(now), zero))
	mask, all := archsimd.BroadcastUint64x2(keep), archsimd.BroadcastUint64x2(0)
	{
		const i = 0
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 2
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 4
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 6
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 8
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 10
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 12
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 14
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 16
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 18
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 20
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 22
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 24
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 26
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 28
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 30
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 32
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 34
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 36
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 38
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 40
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 42
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 44
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 46
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 48
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 50
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 52
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 54
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 56
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 58
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 60
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	{
		const i = 62
		old := archsimd.LoadUint64x2Array((*[2]uint64)((set)[i:]))
		left := old.And(archsimd.LoadUint64x2Array((*[2]uint64)((now)[i:])))
		gone := old.Xor(left).And(mask)
		left.StoreArray((*[2]uint64)((set)[i:]))
		gone.StoreArray((*[2]uint64)((out)[i:]))
		all = all.Or(gone)
	}
	found := all.GetElem(0)|all.GetElem(1) != 0

	return found
}

const name, width, words = "simd128", 2, 64

var zero uintptr
