package plain

import "maximin/tables/solve/internal/row"

// Kernel is the row operations in this package's instruction set.
var Kernel = row.Kernel{
	Name: name, Merge: merge, Gather: gather, Slide: slide, Remove: remove, Shrink: shrink,
	Kings: kings, Trapped: trapped, Turn: turn, Pack: pack, Unpack: unpack,
}

func merge(out, a, b *row.Row, keep uint64) {
	mask := splat(keep)
	for i := 0; i < 64; i += width {
		load(a[i:]).or(load(b[i:])).and(mask).store(out[i:])
	}
	leave()
}

func gather(out, a, b, c, d *row.Row, keep uint64) {
	mask := splat(keep)
	for i := 0; i < 64; i += width {
		load(a[i:]).or(load(b[i:])).or(load(c[i:])).or(load(d[i:])).and(mask).store(out[i:])
	}
	leave()
}

func slide(out, prev, next, carry, in *row.Row, keep uint64) {
	mask := splat(keep)
	for i := 0; i < 64; i += width {
		x := load(carry[i:]).and(mask)
		load(prev[i:]).or(x).store(out[i:])
		load(in[i:]).or(x).store(next[i:])
	}
	leave()
}

func remove(set, x *row.Row, keep uint64) bool {
	mask, all := splat(keep), splat(0)
	for i := 0; i < 64; i += width {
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
	for i := 0; i < 64; i += width {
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

// The words of a rank that have a neighbour on their left, and on their right.
var (
	hasLeft  = [8]uint64{0, ones, ones, ones, ones, ones, ones, ones}
	hasRight = [8]uint64{ones, ones, ones, ones, ones, ones, ones, 0}
)

const ones = ^uint64(0)

// kings first joins each word with those a rank above and below it, into tmp. The attacker's king
// then comes from those two words, or from the joined word on either side.
func kings(out, prev, in *row.Row, tmp *row.Scratch) {
	for i := 0; i < 64; i += width {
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
	for i := 0; i < 64; i += width {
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
	for i := 0; i < 64; i += width {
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

// transpose exchanges files with ranks: first among the words, then inside each, by swapping
// the blocks of 4x4, 2x2 and single bits that lie across the diagonal.
func transpose(out, in *row.Row) {
	transposeWords(out, in)
	by4, by2, by1 := splat(0x00000000f0f0f0f0), splat(0x0000cccc0000cccc), splat(0x00aa00aa00aa00aa)
	for i := 0; i < 64; i += width {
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
	for i := 0; i < 64; i += 8 {
		out[i], out[i+1], out[i+2], out[i+3] = in[i/8], in[8+i/8], in[16+i/8], in[24+i/8]
		out[i+4], out[i+5], out[i+6], out[i+7] = in[32+i/8], in[40+i/8], in[48+i/8], in[56+i/8]
	}
}

func mirrorFiles(out, in *row.Row) {
	m := newMirror()
	for i := 0; i < 64; i += width {
		x := m.words(load(in[i:]))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(8-width):])
	}
	leave()
}

func mirrorRanks(out, in *row.Row) {
	m := newMirror()
	for i := 0; i < 64; i += width {
		m.bytes(load(in[i:])).store(out[i^56:])
	}
	leave()
}

func mirrorBoth(out, in *row.Row) {
	m := newMirror()
	for i := 0; i < 64; i += width {
		x := m.bytes(m.words(load(in[i:])))
		m.nibbles(x).left(4).or(m.nibbles(x.right(4))).store(out[i^(64-width):])
	}
	leave()
}
