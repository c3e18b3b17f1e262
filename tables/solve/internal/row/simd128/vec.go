//go:build goexperiment.simd && (wasm || arm64)

// Package simd128 is the row operations in 128-bit vectors: NEON and WebAssembly's SIMD128.
package simd128

import (
	"simd/archsimd"

	"maximin/tables/solve/internal/row"
)

// A vec is as many words of a row as one register holds.
type vec struct{ v archsimd.Uint64x2 }

const width = 2

func load(words []uint64) vec      { return vec{archsimd.LoadUint64x2Array((*[2]uint64)(words))} }
func splat(word uint64) vec        { return vec{archsimd.BroadcastUint64x2(word)} }
func (x vec) store(words []uint64) { x.v.StoreArray((*[2]uint64)(words)) }
func (x vec) and(y vec) vec        { return vec{x.v.And(y.v)} }
func (x vec) or(y vec) vec         { return vec{x.v.Or(y.v)} }
func (x vec) xor(y vec) vec        { return vec{x.v.Xor(y.v)} }
func (x vec) andNot(y vec) vec     { return vec{x.v.AndNot(y.v)} }
func (x vec) left(n uint64) vec    { return vec{x.v.ShiftAllLeft(n)} }
func (x vec) right(n uint64) vec   { return vec{x.v.ShiftAllRight(n)} }
func (x vec) any() bool            { return x.v.GetElem(0)|x.v.GetElem(1) != 0 }

// shuffle picks bytes of x.
func (x vec) shuffle(order vec) vec {
	return vec{x.v.ReshapeToUint8s().BitsToInt8().LookupOrZero(order.v.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()}
}

// leave ends an operation.
func leave() {}

const name = "simd128"

// A mirror holds the constants that reverse the words of a vec, the bytes of each word and the
// low four bits of each byte, clearing the high four.
type mirror struct{ wordOrder, byteOrder, reversed, low vec }

func newMirror() mirror {
	return mirror{load(row.SwapWords[:]), load(row.ReverseBytes[:]), load(row.ReverseNibble[:]), splat(0x0f0f0f0f0f0f0f0f)}
}

func (m mirror) words(x vec) vec   { return x.shuffle(m.wordOrder) }
func (m mirror) bytes(x vec) vec   { return x.shuffle(m.byteOrder) }
func (m mirror) nibbles(x vec) vec { return m.reversed.shuffle(x.and(m.low)) }
