package format

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/andybalholm/brotli/matchfinder"

	"maximin/tables/board"
)

// BlockLines is the number of lines of the index in a block.
const BlockLines = 1024

// BlockBytes is about the memory that a [Block] takes.
const BlockBytes = BlockLines*64 + 512

// A Block is the values of BlockLines lines of an index. It does not change, and is safe for concurrent use.
type Block struct {
	// palette lists the block's values in order, always with the draw among them.
	palette []Value
	// planes holds the low byte of each position's place in the palette, and the high byte if it needs one.
	planes []*plane
}

// Value gives the value of a position that the file holds, as [Index.Locate] finds it.
func (b *Block) Value(line int, king board.Cell) Value {
	line, king = line&(BlockLines-1), king&63
	place := int(b.planes[0][line][king])
	if len(b.planes) > 1 {
		place |= int(b.planes[1][line][king]) << 8
	}
	return b.palette[min(place, len(b.palette)-1)]
}

// A Sheet is the values of a block before it is encoded.
type Sheet struct {
	// Stored is [Line.Stored] of each line. Values means nothing for other cells.
	Stored [BlockLines]board.Set
	Values [BlockLines][64]Value
}

// maxValue bounds the size of a value.
const maxValue = 1 << 12

// newBlock makes a block with empty planes.
func newBlock(palette []Value) *Block {
	b := &Block{palette, []*plane{new(plane)}}
	if len(palette) > 256 {
		b.planes = append(b.planes, new(plane))
	}
	return b
}

// predictor prepares to walk one plane. Only a guide of one plane is of use.
func (b *Block) predictor(i int, stored *[BlockLines]board.Set, guide *Block) *predictor {
	draw, _ := slices.BinarySearch(b.palette, 0)
	p := &predictor{values: b.planes[i], stored: stored, draw: uint8(draw >> (8 * i))}
	// The base of a value must never be the draw.
	p.last = p.draw + 1
	if guide != nil && len(guide.planes) == 1 {
		draw, _ := slices.BinarySearch(guide.palette, 0)
		p.guide, p.guideDraw = guide.planes[0], uint8(draw)
	}
	return p
}

// encode compresses a sheet. It also gives the block as decoding would, to guide another.
func encode(s *Sheet, guide *Block) ([]byte, *Block) {
	var places [2 * maxValue]uint16
	places[maxValue] = 1
	for n, stored := range s.Stored {
		for ; stored != 0; stored &= stored - 1 {
			places[maxValue+s.Values[n][stored.First()&63]] = 1
		}
	}
	var palette []Value
	for i, used := range places {
		if used != 0 {
			places[i], palette = uint16(len(palette)), append(palette, Value(i-maxValue))
		}
	}
	head, last := binary.AppendUvarint(nil, uint64(len(palette))), Value(-maxValue)
	for _, v := range palette {
		head, last = binary.AppendUvarint(head, uint64(v-last)), v
	}
	b, source := newBlock(palette), new(plane)
	var parts [][]byte
	for i := 0; i < len(b.planes) && len(palette) > 1; i++ {
		for n, stored := range s.Stored {
			for c := 0; stored != 0 && c < 64; c++ {
				source[n][c] = uint8(places[(maxValue+s.Values[n][c])&(2*maxValue-1)] >> (8 * i))
			}
		}
		p := b.predictor(i, &s.Stored, guide)
		p.source = source
		p.walk()
		for _, stream := range p.bytes {
			head, parts = binary.AppendUvarint(head, uint64(len(stream))), append(parts, stream)
		}
	}
	return compress(append([][]byte{head}, parts...)), b
}

// compress writes one brotli stream, with a Huffman code of its own for each part. The parts hold
// few repeats, so none are sought. Short parts share a code.
func compress(parts [][]byte) (out []byte) {
	const worthACode = 48
	var e brotli.Encoder
	var part []byte
	for i, next := range parts {
		if part = append(part, next...); len(part) > 0 && (len(part) >= worthACode || i == len(parts)-1) {
			out, part = e.Encode(out, part, []matchfinder.Match{{Unmatched: len(part)}}, false), part[:0]
		}
	}
	return e.Encode(out, nil, nil, true)
}

// maxPlain bounds a block's size after brotli: for each of two planes, two bytes a position.
const maxPlain = 4*BlockLines*64 + 4*maxValue + 256

var readers = sync.Pool{New: func() any { return brotli.NewReader(nil) }}

// decode is the inverse of encode, and reports whether the data was well formed.
func decode(data []byte, stored *[BlockLines]board.Set, guide *Block) (b *Block, ok bool) {
	reader, _ := readers.Get().(*brotli.Reader)
	defer readers.Put(reader)
	_ = reader.Reset(bytes.NewReader(data)) // never fails
	plain, err := io.ReadAll(io.LimitReader(reader, maxPlain))
	ok = err == nil
	number := func(limit int) int {
		n, size := binary.Uvarint(plain)
		if ok = ok && size > 0 && n <= uint64(limit); !ok {
			return 0
		}
		plain = plain[size:]
		return int(n)
	}
	palette, last := make([]Value, number(2*maxValue)), Value(-maxValue)
	for i := range palette {
		last += Value(number(int(maxValue - last)))
		palette[i] = last
	}
	if !ok || !slices.Contains(palette, 0) {
		return nil, false
	}
	if b = newBlock(palette); len(palette) == 1 {
		return b, true
	}
	lengths := make([]int, len(b.planes)*(grades+1))
	for i := range lengths {
		lengths[i] = number(maxPlain)
	}
	for i := range b.planes {
		p := b.predictor(i, stored, guide)
		for k, length := range lengths[i*(grades+1):][:grades+1] {
			if !ok || length > len(plain) {
				return nil, false
			}
			p.bytes[k], plain = plain[:length], plain[length:]
		}
		for grade := range grades {
			p.next(grade)
		}
		p.walk()
	}
	return b, len(plain) == 0
}
