//nolint:modernize // the loops step by a width that is 1 only in this package
package plain

import "maximin/tables/solve/internal/row"

// Kernel is the row operations in this package's instruction set, for the 8x8 grid.
var Kernel = func() row.Kernel {
	k := General
	k.Kings, k.Trapped, k.Turn = kings, trapped, turn
	return k
}()

// The words of a rank that have a neighbour on their left, and on their right.
var (
	hasLeft  = row.Row{0, ones, ones, ones, ones, ones, ones, ones}
	hasRight = row.Row{ones, ones, ones, ones, ones, ones, ones, 0}
)

const (
	ones       = ^uint64(0)
	lowNibbles = 0x0f0f0f0f0f0f0f0f
)

// kings first joins each word with those a rank above and below it, into tmp. The attacker's king
// then comes from those two words, or from the joined word on either side.
func kings(out, prev, in *row.Row, tmp *row.Scratch) {
	joined, before, after := (*row.Row)(tmp[8:]), (*row.Row)(tmp[7:]), (*row.Row)(tmp[9:])
	for i := 0; i < 64; i += width {
		x := splat(0)
		if i >= 8 {
			x = load(in, (i-8)&63)
		}
		if i < 56 {
			x = x.Or(load(in, (i+8)&63))
		}
		load(in, i).Or(x).store(joined, i)
		load(prev, i).Or(x).store(out, i)
	}
	for i := 0; i < 64; i += width {
		left, right := load(before, i), load(after, i)
		if i%8 == 0 {
			left = left.And(load(&hasLeft, 0))
		}
		if i%8 == 8-width {
			right = right.And(load(&hasRight, 8-width))
		}
		load(out, i).Or(left).Or(right).store(out, i)
	}
	leave()
}

func trapped(out, holding, escapes, open *row.Row) bool {
	notA, notH, all := splat(0xfefefefefefefefe), splat(0x7f7f7f7f7f7f7f7f), splat(0)
	for i := 0; i < 64; i += width {
		o := load(open, i)
		beside := o.ShiftAllLeft(1).And(notA).Or(o.ShiftAllRight(1).And(notH))
		band := beside.Or(o)
		x := load(holding, i).AndNot(load(escapes, i).Or(beside).Or(band.ShiftAllLeft(8)).Or(band.ShiftAllRight(8)))
		x.store(out, i)
		all = all.Or(x)
	}
	found := full(all)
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
		x := load(out, i)
		t := x.ShiftAllRight(28).Xor(x).And(by4)
		x = x.Xor(t).Xor(t.ShiftAllLeft(28))
		t = x.ShiftAllRight(14).Xor(x).And(by2)
		x = x.Xor(t).Xor(t.ShiftAllLeft(14))
		t = x.ShiftAllRight(7).Xor(x).And(by1)
		x.Xor(t).Xor(t.ShiftAllLeft(7)).store(out, i)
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
	order, nibbles, low := load(&wordOrder, 0), load(&row.ReverseNibble, 0), splat(lowNibbles)
	for i := 0; i < 64; i += width {
		x := load(in, i).reverseWords(order)
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.reverseNibbles(lower).ShiftAllLeft(4).Or(nibbles.reverseNibbles(upper)).store(out, i^(8-width))
	}
	leave()
}

func mirrorRanks(out, in *row.Row) {
	bytes := load(&row.ReverseBytes, 0)
	for i := 0; i < 64; i += width {
		load(in, i).reverseBytes(bytes).store(out, i^56)
	}
	leave()
}

func mirrorBoth(out, in *row.Row) {
	order, bytes := load(&wordOrder, 0), load(&row.ReverseBytes, 0)
	nibbles, low := load(&row.ReverseNibble, 0), splat(lowNibbles)
	for i := 0; i < 64; i += width {
		x := load(in, i).reverseWords(order).reverseBytes(bytes)
		lower, upper := x.And(low), x.ShiftAllRight(4).And(low)
		nibbles.reverseNibbles(lower).ShiftAllLeft(4).Or(nibbles.reverseNibbles(upper)).store(out, i^(64-width))
	}
	leave()
}
