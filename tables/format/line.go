package format

import (
	"encoding/binary"

	"maximin/tables/board"
)

// A line holds a byte for each cell of the waiting king. It is worked on as eight words.
type line [64]uint8

// A plane holds a line for each cell of the king of the side to move.
type plane [64]line

const (
	ones  = 0x0101010101010101
	highs = 0x8080808080808080
)

func (l *line) word(i int) uint64   { return binary.LittleEndian.Uint64(l[i&7*8:]) }
func (l *line) set(i int, w uint64) { binary.LittleEndian.PutUint64(l[i&7*8:], w) }

// same gives 1 in each byte in which a and b agree.
func same(a, b uint64) uint64 {
	x := a ^ b
	return ^((x&^highs + ^uint64(highs)) | x) & highs >> 7
}

// greater gives the greater of each pair of bytes.
func greater(a, b uint64) uint64 {
	low := (a | highs) - b&^highs // its high bits compare the low seven
	return b ^ (a^b)&((a&^b|^(a^b)&low)&highs>>7*0xff)
}

// cellsOf gives the cells of word i of a line whose bytes are 1 and not 0.
func cellsOf(i int, w uint64) board.Set { return board.Set(w*0x0102040810204080>>56) << (i & 7 * 8) }

// bytesOf gives 255 in the bytes of word i of a line that are for some cells.
func bytesOf(i int, cells board.Set) uint64 {
	return (uint64(uint8(cells>>(i&7*8)))*ones&0x8040201008040201 + ^uint64(highs)) & highs >> 7 * 0xff
}

// bit gives 1 for true.
func bit(b bool) uint {
	if b {
		return 1
	}
	return 0
}

// atLeast is max without a branch, which the compiler would use since an address depends on the result.
func atLeast(a, b uint) uint { return a - (a-b)&uint(int(a-b)>>63) }
