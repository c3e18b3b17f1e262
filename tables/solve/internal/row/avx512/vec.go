//go:build goexperiment.simd && amd64

// Package avx512 is the row operations in AVX-512.
package avx512

import (
	"simd/archsimd"

	"maximin/tables/solve/internal/row"
)

// A vec is as many words of a row as one register holds.
type vec struct{ v archsimd.Uint64x8 }

const width = 8

func load(words []uint64) vec      { return vec{archsimd.LoadUint64x8Array((*[8]uint64)(words))} }
func splat(word uint64) vec        { return vec{archsimd.BroadcastUint64x8(word)} }
func (x vec) store(words []uint64) { x.v.StoreArray((*[8]uint64)(words)) }
func (x vec) and(y vec) vec        { return vec{x.v.And(y.v)} }
func (x vec) or(y vec) vec         { return vec{x.v.Or(y.v)} }
func (x vec) xor(y vec) vec        { return vec{x.v.Xor(y.v)} }
func (x vec) andNot(y vec) vec     { return vec{x.v.AndNot(y.v)} }
func (x vec) left(n uint64) vec    { return vec{x.v.ShiftAllLeft(n)} }
func (x vec) right(n uint64) vec   { return vec{x.v.ShiftAllRight(n)} }
func (x vec) any() bool            { return x.v.Equal(archsimd.Uint64x8{}).ToBits() != 0xff }

// shuffle picks bytes of x, within each 16.
func (x vec) shuffle(order vec) vec {
	return vec{x.v.ReshapeToUint8s().PermuteOrZeroGrouped(order.v.ReshapeToUint8s().BitsToInt8()).ReshapeToUint64s()}
}

// leave ends an operation. Go's own code uses SSE, which dirty upper halves would slow.
func leave() { archsimd.ClearAVXUpperBits() }

const name = "avx512"

var backwards = [8]uint64{7, 6, 5, 4, 3, 2, 1, 0}

// A mirror holds the constants that reverse the words of a vec, the bytes of each word and the
// low four bits of each byte, clearing the high four.
type mirror struct{ wordOrder, byteOrder, reversed, low vec }

func newMirror() mirror {
	return mirror{load(backwards[:]), load(row.ReverseBytes[:]), load(row.ReverseNibble[:]), splat(0x0f0f0f0f0f0f0f0f)}
}

func (m mirror) words(x vec) vec   { return vec{x.v.Permute(m.wordOrder.v)} }
func (m mirror) bytes(x vec) vec   { return x.shuffle(m.byteOrder) }
func (m mirror) nibbles(x vec) vec { return m.reversed.shuffle(x.and(m.low)) }
