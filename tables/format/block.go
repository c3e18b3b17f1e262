package format

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/andybalholm/brotli"
	"github.com/andybalholm/brotli/matchfinder"

	"maximin/tables/board"
)

// BlockPlanes is the number of planes of the index in a block.
const BlockPlanes = 8

// BlockBytes is about the memory that most blocks take.
const BlockBytes = 2*BlockPlanes*64*64 + 16<<10

// A Block is the values of BlockPlanes planes of an index, with both sides to move. It is decoded only
// as far as it has been read, and is safe for concurrent use.
type Block struct {
	// palettes lists each side's values as it prefers them, worst first, always with the draw among them.
	palettes [2][]Value
	// layers holds the low byte of each position's place in its palette, and the high byte if any needs one.
	// It lies in room, which saves a probe a cache miss.
	layers []*layer
	room   [2]*layer
	// ready counts the halves of planes that are decoded: White's to move of the first, then Black's, and so on.
	ready atomic.Int32

	mu    sync.Mutex
	coder *coder
}

// A layer holds a symbol for each position, by the half of a plane.
type layer [2 * BlockPlanes]plane

// Bytes gives about the most memory that the block takes.
func (b *Block) Bytes() int { return len(b.layers) * BlockBytes }

// Value gives the value of a position that the block holds.
func (b *Block) Value(at Place) Value {
	half := (2*at.Plane + int(at.Turn)) & (2*BlockPlanes - 1)
	if half >= int(b.ready.Load()) {
		b.decode(half)
	}
	place := int(b.layers[0][half][at.Moving&63][at.Waiting&63])
	if len(b.layers) > 1 {
		place |= int(b.layers[1][half][at.Moving&63][at.Waiting&63]) << 8
	}
	palette := b.palettes[half&1]
	return palette[min(place, len(palette)-1)]
}

// decode sees that a half of a plane is decoded.
func (b *Block) decode(half int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for next := int(b.ready.Load()); next <= half; next++ {
		c := b.coder
		if next&1 == 0 {
			c.table.Plane(c.first+next/2, &c.plane)
		}
		if c.code(b, next, &c.plane, false); b.ready.Add(1) == 2*BlockPlanes {
			b.coder = nil
		}
	}
}

// A Sheet is the values of a block before it is encoded.
type Sheet struct {
	// Planes is the block's planes of the index.
	Planes [BlockPlanes]Plane
	// Values holds each position's [Value], by plane and then as [Plane.Stored] is. It means nothing where nothing is stored.
	Values [BlockPlanes][2][64][64]int16
}

// A coder is the state of the writing or reading of a block.
type coder struct {
	table *Table
	// first is the number of the block's first plane, and plane is the one being read.
	first int
	plane Plane
	guide *Block
	streams
	// predictors is indexed by layer and by the side to move.
	predictors [][2]predictor
	// worth gives Black's symbol for a king's move to each of White's.
	worth [256]uint8
}

func (b *Block) draw(turn int) int { return slices.Index(b.palettes[turn], 0) }

// newBlock makes a block of which nothing is coded.
func (t *Table) newBlock(block int, palettes [2][]Value, guide *Block) *Block {
	c := &coder{table: t, first: block * BlockPlanes}
	b := &Block{palettes: palettes, coder: c}
	b.layers = append(b.room[:0], new(layer))
	if len(palettes[0]) > 256 || len(palettes[1]) > 256 {
		b.layers = append(b.layers, new(layer))
	}
	if guide != nil && len(guide.layers) == 1 {
		c.guide = guide
	}
	c.predictors = make([][2]predictor, len(b.layers))
	for i := range c.predictors {
		for turn := range 2 {
			p, model := &c.predictors[i][turn], turn
			if c.guide != nil {
				model = 2
			}
			p.streams, p.compass, p.count, p.draw = &c.streams, t.compass, counts[model](), uint8(b.draw(turn)>>(8*i))
		}
	}
	for i := 0; i < len(palettes[0]) && len(b.layers) == 1; i++ {
		place, _ := slices.BinarySearchFunc(palettes[1], palettes[0][i].before(t.Metric).rank(), func(v Value, rank int) int { return cmp.Compare(v.rank(), rank) })
		c.worth[i] = uint8(min(place, len(palettes[1])-1))
	}
	return b
}

// code writes or reads the next half of a plane.
func (c *coder) code(b *Block, half int, p *Plane, writing bool) {
	turn, stored := half&1, &p.Stored
	if len(b.palettes[turn]) == 1 || stored[turn] == [64]board.Set{} {
		return
	}
	var floors plane
	t := task{stored: &stored[turn], plights: &p.plights[turn], floors: &floors, writing: writing}
	if turn == int(board.Black) && len(b.layers) == 1 {
		c.table.compass.floors(&floors, &b.layers[0][half-1], &stored[board.White], &c.worth)
	}
	if c.guide != nil {
		c.guide.decode(half)
		t.guide, t.guideDraw = &c.guide.layers[0][half], uint8(c.guide.draw(turn))
	}
	for i, layer := range b.layers {
		t.symbols = &layer[half]
		c.predictors[i][turn].walk(&t)
	}
}

// palette lists one side's values, and sets the place in it of each, by its low bits.
func (s *Sheet) palette(turn int, places *[2 * maxValue]uint16) (palette []Value) {
	places[0] = 1
	for n := range s.Planes {
		for king, cells := range &s.Planes[n].Stored[turn] {
			for values := &s.Values[n][turn][king]; cells != 0; cells &= cells - 1 {
				places[values[cells.First()&63]&(2*maxValue-1)] = 1
			}
		}
	}
	for rank := range len(places) - 1 {
		if v := ranked(rank); places[v&(2*maxValue-1)] != 0 {
			places[v&(2*maxValue-1)], palette = uint16(len(palette)), append(palette, v)
		}
	}
	return palette
}

// encode compresses a sheet. It also gives the block as decoding would, to guide another.
func (t *Table) encode(block int, s *Sheet, guide *Block) ([]byte, *Block) {
	var places [2][2 * maxValue]uint16
	b := t.newBlock(block, [2][]Value{s.palette(0, &places[0]), s.palette(1, &places[1])}, guide)
	for half := range 2 * BlockPlanes {
		for i, layer := range b.layers {
			for king, cells := range &s.Planes[half/2].Stored[half&1] {
				values, symbols, places := &s.Values[half/2][half&1][king], &layer[half][king], &places[half&1]
				for ; cells != 0; cells &= cells - 1 {
					symbols[cells.First()&63] = uint8(places[values[cells.First()&63]&(2*maxValue-1)] >> (i & 1 * 8))
				}
			}
		}
		b.coder.code(b, half, &s.Planes[half/2], true)
	}
	var head []byte
	for _, palette := range b.palettes {
		head = binary.AppendUvarint(head, uint64(len(palette)))
		last := 0
		for _, v := range palette {
			head, last = binary.AppendUvarint(head, uint64(v.rank()-last)), v.rank()
		}
	}
	parts := b.coder.bytes
	for _, stream := range parts {
		head = binary.AppendUvarint(head, uint64(len(stream)))
	}
	b.coder = nil
	b.ready.Store(2 * BlockPlanes)
	return compress(append([][]byte{head}, parts[:]...)), b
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

// maxPlain bounds a block's size after brotli: for each of two layers, two bytes a position and one a line.
const maxPlain = 2*2*BlockPlanes*64*129 + 8*maxValue + 256

var readers = sync.Pool{New: func() any { return brotli.NewReader(nil) }}

// open undoes brotli and reads the palettes, and reports whether the data was well formed. Any streams decode to something.
func (t *Table) open(block int, data []byte, guide *Block) (b *Block, ok bool) {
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
	var palettes [2][]Value
	for turn := range palettes {
		palettes[turn] = make([]Value, number(2*maxValue))
		rank := 0
		for i := range palettes[turn] {
			rank += number(2*maxValue - 2 - rank)
			palettes[turn][i] = ranked(rank)
		}
		if !ok || !slices.Contains(palettes[turn], 0) {
			return nil, false
		}
	}
	var lengths [streamCount]int
	for i := range lengths {
		lengths[i] = number(maxPlain)
	}
	b = t.newBlock(block, palettes, guide)
	for i, length := range lengths {
		if !ok || length > len(plain) {
			return nil, false
		}
		if b.coder.bytes[i], plain = plain[:length], plain[length:]; i < steps {
			b.coder.take(i)
		}
	}
	return b, len(plain) == 0
}
