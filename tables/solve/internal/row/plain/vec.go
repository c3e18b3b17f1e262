// Package plain is the row operations without vector instructions, and the source of the others.
package plain

import (
	"math/bits"

	"maximin/tables/solve/internal/row"
)

const name = "plain"

// A vec is as many words of a row as one register holds. Its exported methods are named as in
// simd/archsimd. The rest are spelt out for each instruction set in ../stamp/targets.go.
type vec uint64

const width = 1

// words is the number of a row's words that the operations read and write.
const words = 64

func load(r *row.Row, i int) vec         { return vec(r[i]) }
func splat(word uint64) vec              { return vec(word) }
func (x vec) store(r *row.Row, i int)    { r[i] = uint64(x) }
func (x vec) And(y vec) vec              { return x & y }
func (x vec) Or(y vec) vec               { return x | y }
func (x vec) Xor(y vec) vec              { return x ^ y }
func (x vec) AndNot(y vec) vec           { return x &^ y }
func (x vec) ShiftAllLeft(n uint64) vec  { return x << n }
func (x vec) ShiftAllRight(n uint64) vec { return x >> n }

// apply gives the union of a map's sets for the cells of x.
func apply(m *row.CellMap, x uint64) uint64 {
	return m[0][x&255] | m[1][x>>8&255] | m[2][x>>16&255] | m[3][x>>24&255] | m[4][x>>32&255]
}

// full reports whether any bit is set.
func full(x vec) bool { return x != 0 }

// leave ends an operation.
func leave() {}

// wordOrder is the shuffle that reverses the words of a vec.
var wordOrder row.Row

// These reverse the words of a vec, the bytes of each word, and the four bits that each byte of x holds.
// The other operand is the table that a vector instruction needs for it.
func (x vec) reverseWords(vec) vec   { return x }
func (x vec) reverseBytes(vec) vec   { return vec(bits.ReverseBytes64(uint64(x))) }
func (vec) reverseNibbles(x vec) vec { return vec(bits.ReverseBytes64(bits.Reverse64(uint64(x)))) >> 4 }
