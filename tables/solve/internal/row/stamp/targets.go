package main

import (
	"fmt"

	"maximin/tables/solve/internal/row"
)

// A target is one instruction set.
type target struct {
	name, machines string
	// width is the number of words in a register, and words the number in use in a row.
	width, words int
	// files names the files of package plain to copy.
	files []string
	// macros spells out the functions of plain/vec.go. $1 and $2 are their arguments.
	macros map[string]string
	// wordOrder is the table for reverseWords.
	wordOrder string
	// pin says whether pointer arguments must be forced into registers.
	pin bool
}

const (
	// x86 shuffles bytes within each 16, and must clear the registers' upper halves, or Go's SSE code slows down.
	x86Shuffle = "ReshapeToUint8s().PermuteOrZeroGrouped($1.ReshapeToUint8s().BitsToInt8()).ReshapeToUint64s()"
	x86Leave   = "archsimd.ClearAVXUpperBits()"
	lookup     = "ReshapeToUint8s().BitsToInt8().LookupOrZero($1.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()"
)

var targets = []target{
	{
		name: "avx512", machines: "amd64", width: 8, words: 64, files: []string{"ops", "square"}, wordOrder: "ReverseWords",
		macros: macros(8, x86Shuffle, "Permute($1)", "$1.Equal(archsimd.Uint64x8{}).ToBits() != 0xff", x86Leave),
	},
	{
		name: "avx2", machines: "amd64", width: 4, words: 64, files: []string{"ops", "square", "pack"}, wordOrder: "ReverseHalves",
		macros: macros(4, x86Shuffle, "ReshapeToUint32s().Permute($1.ReshapeToUint32s()).ReshapeToUint64s()", "!$1.IsZero()", x86Leave),
	},
	{ // NEON and WebAssembly's SIMD128 have the same operations in simd/archsimd.
		name: "simd128", machines: "(wasm || arm64)", width: 2, words: 64, files: []string{"ops", "square", "pack"},
		wordOrder: "SwapWords", pin: true, macros: macros128,
	},
	{ // With such narrow vectors it pays to leave out the words that a small board never uses.
		name: "small128", machines: "(wasm || arm64)", width: 2, words: row.Small, files: []string{"ops", "tabled", "pack"},
		pin: true, macros: macros128,
	},
}

var macros128 = macros(2, lookup, lookup, "$1.GetElem(0)|$1.GetElem(1) != 0", "")

func macros(width int, shuffle, reverseWords, full, leave string) map[string]string {
	words := fmt.Sprintf("((*[%d]uint64)(($1)[$2:]))", width)
	return map[string]string{
		"load":           fmt.Sprintf("archsimd.LoadUint64x%dArray%s", width, words),
		"store":          "StoreArray" + words,
		"splat":          fmt.Sprintf("archsimd.BroadcastUint64x%d($1)", width),
		"reverseWords":   reverseWords,
		"reverseBytes":   shuffle,
		"reverseNibbles": shuffle,
		"apply":          "(($1)[0][$2&255] | ($1)[1][$2>>8&255] | ($1)[2][$2>>16&255] | ($1)[3][$2>>24&255] | ($1)[4][$2>>32&255])",
		"full":           full,
		"leave":          leave,
	}
}
