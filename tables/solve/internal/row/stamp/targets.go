package main

import "fmt"

// A target is one instruction set.
type target struct {
	name, machines string
	// width is the number of words in a register.
	width int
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
		name: "avx512", machines: "amd64", width: 8, files: []string{"ops"}, wordOrder: "ReverseWords",
		macros: macros(8, x86Shuffle, "Permute($1)", "$1.Equal(archsimd.Uint64x8{}).ToBits() != 0xff", x86Leave),
	},
	{
		name: "avx2", machines: "amd64", width: 4, files: []string{"ops", "pack"}, wordOrder: "ReverseHalves",
		macros: macros(4, x86Shuffle, "ReshapeToUint32s().Permute($1.ReshapeToUint32s()).ReshapeToUint64s()", "!$1.IsZero()", x86Leave),
	},
	{ // NEON and WebAssembly's SIMD128 have the same operations in simd/archsimd.
		name: "simd128", machines: "(wasm || arm64)", width: 2, files: []string{"ops", "pack"}, wordOrder: "SwapWords", pin: true,
		macros: macros(2, lookup, lookup, "$1.GetElem(0)|$1.GetElem(1) != 0", ""),
	},
}

func macros(width int, shuffle, reverseWords, full, leave string) map[string]string {
	words := fmt.Sprintf("((*[%d]uint64)(($1)[$2:]))", width)
	return map[string]string{
		"load":           fmt.Sprintf("archsimd.LoadUint64x%dArray%s", width, words),
		"store":          "StoreArray" + words,
		"splat":          fmt.Sprintf("archsimd.BroadcastUint64x%d($1)", width),
		"reverseWords":   reverseWords,
		"reverseBytes":   shuffle,
		"reverseNibbles": shuffle,
		"full":           full,
		"leave":          leave,
	}
}
