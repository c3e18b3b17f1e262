// Package plain is the row operations without vector instructions, and the source of the others.
package plain

import "math/bits"

const name = "plain"

// A vec is as many words of a row as one register holds.
type vec uint64

const width = 1

func load(words []uint64) vec      { return vec(words[0]) }
func splat(word uint64) vec        { return vec(word) }
func (x vec) store(words []uint64) { words[0] = uint64(x) }
func (x vec) and(y vec) vec        { return x & y }
func (x vec) or(y vec) vec         { return x | y }
func (x vec) xor(y vec) vec        { return x ^ y }
func (x vec) andNot(y vec) vec     { return x &^ y }
func (x vec) left(n uint64) vec    { return x << n }
func (x vec) right(n uint64) vec   { return x >> n }
func (x vec) any() bool            { return x != 0 }

// leave ends an operation.
func leave() {}

// A mirror holds the constants that reverse the words of a vec, the bytes of each word and the
// low four bits of each byte, clearing the high four.
type mirror struct{}

func newMirror() mirror        { return mirror{} }
func (mirror) words(x vec) vec { return x }
func (mirror) bytes(x vec) vec { return vec(bits.ReverseBytes64(uint64(x))) }
func (mirror) nibbles(x vec) vec {
	return vec(bits.ReverseBytes64(bits.Reverse64(uint64(x)))) >> 4 & 0x0f0f0f0f0f0f0f0f
}
