// Code generated from plain/ops.go by stamp. DO NOT EDIT.

//go:build goexperiment.simd && (wasm || arm64)

package simd128

import "maximin/tables/solve/internal/row"

var Kernel = row.Kernel{
	Name: name, Merge: merge, Gather: gather, Slide: slide, Remove: remove, Shrink: shrink,
	Kings: kings, Trapped: trapped, Turn: turn, Pack: pack, Unpack: unpack,
}

func merge(out, a, b *row.Row, keep uint64) {
	mask := splat(keep)
	{
		const i = 0
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 2
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 4
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 6
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 8
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 10
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 12
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 14
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 16
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 18
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 20
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 22
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 24
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 26
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 28
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 30
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 32
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 34
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 36
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 38
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 40
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 42
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 44
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 46
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 48
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 50
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 52
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 54
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 56
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 58
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 60
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	{
		const i = 62
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	leave()
}

func gather(out, a, b, c, d *row.Row, keep uint64) {
	mask := splat(keep)
	{
		const i = 0
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 2
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 4
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 6
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 8
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 10
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 12
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 14
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 16
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 18
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 20
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 22
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 24
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 26
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 28
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 30
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 32
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 34
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 36
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 38
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 40
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 42
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 44
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 46
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 48
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 50
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 52
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 54
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 56
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 58
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 60
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	{
		const i = 62
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	leave()
}

func slide(out, prev, next, carry, in *row.Row, keep uint64) {
	mask := splat(keep)
	{
		const i = 0
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 2
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 4
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 6
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 8
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 10
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 12
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 14
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 16
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 18
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 20
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 22
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 24
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 26
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 28
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 30
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 32
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 34
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 36
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 38
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 40
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 42
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 44
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 46
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 48
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 50
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 52
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 54
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 56
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 58
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 60
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	{
		const i = 62
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	leave()
}

func remove(set, x *row.Row, keep uint64) bool {
	mask, all := splat(keep), splat(0)
	{
		const i = 0
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 2
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 4
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 6
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 8
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 10
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 12
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 14
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 16
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 18
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 20
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 22
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 24
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 26
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 28
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 30
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 32
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 34
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 36
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 38
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 40
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 42
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 44
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 46
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 48
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 50
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 52
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 54
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 56
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 58
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 60
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	{
		const i = 62
		old := load(set[i:])
		gone := load(x[i:]).and(mask).and(old)
		old.xor(gone).store(set[i:])
		all = all.or(gone)
	}
	found := all.any()
	leave()
	return found
}

func shrink(out, set, now *row.Row, keep uint64) bool {
	mask, all := splat(keep), splat(0)
	{
		const i = 0
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 2
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 4
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 6
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 8
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 10
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 12
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 14
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 16
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 18
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 20
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 22
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 24
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 26
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 28
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 30
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 32
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 34
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 36
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 38
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 40
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 42
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 44
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 46
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 48
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 50
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 52
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 54
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 56
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 58
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 60
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	{
		const i = 62
		old := load(set[i:])
		left := old.and(load(now[i:]))
		gone := old.xor(left).and(mask)
		left.store(set[i:])
		gone.store(out[i:])
		all = all.or(gone)
	}
	found := all.any()
	leave()
	return found
}

var (
	hasLeft  = [8]uint64{0, ones, ones, ones, ones, ones, ones, ones}
	hasRight = [8]uint64{ones, ones, ones, ones, ones, ones, ones, 0}
)

const ones = ^uint64(0)

func kings(out, prev, in *row.Row, tmp *row.Scratch) {
	{
		const i = 0
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 2
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 4
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 6
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 8
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 10
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 12
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 14
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 16
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 18
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 20
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 22
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 24
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 26
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 28
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 30
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 32
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 34
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 36
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 38
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 40
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 42
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 44
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 46
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 48
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 50
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 52
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 54
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 56
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 58
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 60
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 62
		x := splat(0)
		if i >= 8 {
			x = load(in[(i-8)&63:])
		}
		if i < 56 {
			x = x.or(load(in[(i+8)&63:]))
		}
		load(in[i:]).or(x).store(tmp[8+i:])
		load(prev[i:]).or(x).store(out[i:])
	}
	{
		const i = 0
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 2
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 4
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 6
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 8
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 10
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 12
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 14
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 16
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 18
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 20
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 22
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 24
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 26
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 28
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 30
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 32
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 34
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 36
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 38
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 40
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 42
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 44
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 46
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 48
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 50
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 52
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 54
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 56
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 58
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 60
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	{
		const i = 62
		left, right := load(tmp[7+i:]), load(tmp[9+i:])
		if i%8 == 0 {
			left = left.and(load(hasLeft[:]))
		}
		if i%8 == 8-width {
			right = right.and(load(hasRight[8-width:]))
		}
		load(out[i:]).or(left).or(right).store(out[i:])
	}
	leave()
}

func trapped(out, holding, escapes, open *row.Row) bool {
	notA, notH, all := splat(0xfefefefefefefefe), splat(0x7f7f7f7f7f7f7f7f), splat(0)
	{
		const i = 0
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 2
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 4
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 6
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 8
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 10
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 12
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 14
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 16
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 18
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 20
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 22
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 24
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 26
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 28
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 30
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 32
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 34
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 36
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 38
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 40
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 42
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 44
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 46
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 48
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 50
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 52
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 54
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 56
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 58
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 60
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	{
		const i = 62
		o := load(open[i:])
		beside := o.left(1).and(notA).or(o.right(1).and(notH))
		band := beside.or(o)
		x := load(holding[i:]).andNot(load(escapes[i:]).or(beside).or(band.left(8)).or(band.right(8)))
		x.store(out[i:])
		all = all.or(x)
	}
	found := all.any()
	leave()
	return found
}

func turn(out, in *row.Row, symmetry int, tmp *row.Row) {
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
	transposeWords(out, in)
	by4, by2, by1 := splat(0x00000000f0f0f0f0), splat(0x0000cccc0000cccc), splat(0x00aa00aa00aa00aa)
	{
		const i = 0
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 2
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 4
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 6
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 8
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 10
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 12
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 14
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 16
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 18
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 20
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 22
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 24
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 26
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 28
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 30
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 32
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 34
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 36
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 38
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 40
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 42
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 44
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 46
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 48
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 50
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 52
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 54
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 56
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 58
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 60
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	{
		const i = 62
		x := load(out[i:])
		t := x.right(28).xor(x).and(by4)
		x = x.xor(t).xor(t.left(28))
		t = x.right(14).xor(x).and(by2)
		x = x.xor(t).xor(t.left(14))
		t = x.right(7).xor(x).and(by1)
		x.xor(t).xor(t.left(7)).store(out[i:])
	}
	leave()
}

func transposeWords(out, in *row.Row) {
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
	m := newMirror()
	{
		const i = 0
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 2
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 4
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 6
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 8
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 10
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 12
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 14
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 16
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 18
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 20
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 22
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 24
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 26
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 28
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 30
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 32
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 34
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 36
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 38
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 40
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 42
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 44
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 46
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 48
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 50
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 52
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 54
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 56
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 58
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 60
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	{
		const i = 62
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	leave()
}

func mirrorRanks(out, in *row.Row) {
	m := newMirror()
	{
		const i = 0
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 2
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 4
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 6
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 8
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 10
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 12
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 14
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 16
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 18
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 20
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 22
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 24
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 26
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 28
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 30
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 32
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 34
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 36
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 38
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 40
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 42
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 44
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 46
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 48
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 50
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 52
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 54
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 56
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 58
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 60
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	{
		const i = 62
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	leave()
}

func mirrorBoth(out, in *row.Row) {
	m := newMirror()
	{
		const i = 0
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 2
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 4
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 6
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 8
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 10
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 12
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 14
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 16
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 18
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 20
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 22
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 24
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 26
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 28
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 30
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 32
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 34
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 36
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 38
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 40
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 42
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 44
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 46
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 48
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 50
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 52
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 54
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 56
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 58
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 60
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	{
		const i = 62
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	leave()
}
