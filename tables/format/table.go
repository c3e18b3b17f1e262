// Package format is the file format of prebuilt tables: the index of positions, the compression of
// blocks, the layout of a file and the manifest of a folder. docs/file-format.md gives it byte by byte.
//
// The package turns bytes into values and back. It reads and writes nothing itself.
package format

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

const (
	// Version is the version of the format that this package reads and writes.
	Version = 1
	// HeaderBytes is the size of a file's header.
	HeaderBytes = 256
	// EntryBytes is the size of an entry of its directory.
	EntryBytes = 8

	magic = "maximin\x00"
)

// A Table describes the file of one ending in one metric, with both sides to move: a header, a
// directory with an entry for each block, and the blocks. It is safe for concurrent use.
//
// Positions with castling rights are not in a file, and those with an en passant right are there only without it.
type Table struct {
	Ending rules.Ending
	Metric metric.Metric
	*Index
	compass *compass
	header  []byte
}

// NewTable describes the file of an ending of three to MaxMen men, as [Filed] names it.
func NewTable(e rules.Ending, m metric.Metric) *Table {
	t := &Table{Ending: e, Metric: m, Index: NewIndex(e), compass: newCompass(e.Board())}
	h := make([]byte, HeaderBytes-crc32.Size)
	copy(h, magic)
	binary.LittleEndian.PutUint32(h[8:], Version)
	binary.LittleEndian.PutUint32(h[12:], uint32(t.Blocks()))
	copy(h[16:], t.stem())
	t.header = binary.LittleEndian.AppendUint32(h, crc32.ChecksumIEEE(h))
	return t
}

// Guided reports whether the table's blocks can be decoded only with the same blocks of the ending's
// DTM table. Syzygy's DTZ is, which halves its size: a probe needs both anyway.
func (t *Table) Guided() bool { return t.Metric == metric.Syzygy }

// Blocks gives the number of blocks.
func (t *Table) Blocks() int { return (t.Planes() + BlockPlanes - 1) / BlockPlanes }

// Header gives the first HeaderBytes of the file. The result must not be changed.
func (t *Table) Header() []byte { return t.header }

// A CorruptError says that some bytes are not what a table's file holds.
type CorruptError struct {
	Ending rules.Ending
	Metric metric.Metric
	Reason string
}

func (e *CorruptError) Error() string {
	return fmt.Sprintf("the %v table of %v is damaged: %s", e.Metric, e.Ending, e.Reason)
}

func (t *Table) corrupt(reason string, args ...any) error {
	return &CorruptError{t.Ending, t.Metric, fmt.Sprintf(reason, args...)}
}

// CheckHeader reports whether some bytes are the file's header. The error is a *[CorruptError].
// A reader need not fetch the header: every block's checksum covers it.
func (t *Table) CheckHeader(h []byte) error {
	switch {
	case bytes.Equal(h, t.header):
		return nil
	case len(h) != HeaderBytes || !bytes.HasPrefix(h, []byte(magic)):
		return t.corrupt("it is not a table file")
	case crc32.ChecksumIEEE(h[:HeaderBytes-crc32.Size]) != binary.LittleEndian.Uint32(h[HeaderBytes-crc32.Size:]):
		return t.corrupt("its header fails its checksum")
	case binary.LittleEndian.Uint32(h[8:]) != Version:
		return t.corrupt("it has format version %d, and this release reads %d", binary.LittleEndian.Uint32(h[8:]), Version)
	}
	return t.corrupt("it holds another table")
}

// An Extent is some bytes of a file. A block that holds no position has none.
type Extent struct{ Offset, Length int64 }

// Entries gives the part of the directory for some blocks in a row.
func (t *Table) Entries(first, count int) Extent {
	return Extent{HeaderBytes + int64(first)*EntryBytes, int64(count) * EntryBytes}
}

// AppendEntry appends the entry of the directory for a block's extent.
func AppendEntry(directory []byte, e Extent) []byte {
	return binary.LittleEndian.AppendUint64(directory, uint64(e.Offset<<24|e.Length))
}

// ReadEntry reads the first EntryBytes of some bytes of the directory. Its extent must lie in a file
// of the given size, or the error is a *[CorruptError]. Other damage shows in the block's checksum.
func (t *Table) ReadEntry(entry []byte, fileSize int64) (Extent, error) {
	if len(entry) < EntryBytes {
		return Extent{}, t.corrupt("its directory is cut short")
	}
	n := binary.LittleEndian.Uint64(entry)
	e := Extent{int64(n >> 24), int64(n & (1<<24 - 1))}
	if e.Length > maxPlain || e.Offset+e.Length > fileSize {
		return Extent{}, t.corrupt("its directory points outside it")
	}
	return e, nil
}

// checksum covers the header and a block's number too, so that no block passes for another.
func (t *Table) checksum(block int, data []byte) uint32 {
	sum := crc32.ChecksumIEEE(t.header[:HeaderBytes-crc32.Size])
	sum = crc32.Update(sum, crc32.IEEETable, binary.LittleEndian.AppendUint32(nil, uint32(block)))
	return crc32.Update(sum, crc32.IEEETable, data)
}

// Encode gives a block's bytes, and the block as Decode would give it. A guided table needs its guide.
// The same values always give the same bytes.
func (t *Table) Encode(block int, s *Sheet, guide *Block) ([]byte, *Block) {
	data, b := t.encode(block, s, guide)
	return binary.LittleEndian.AppendUint32(data, t.checksum(block, data)), b
}

// CheckBlock reports whether a block's bytes pass their checksum. The error is a *[CorruptError].
func (t *Table) CheckBlock(block int, data []byte) error {
	end := len(data) - crc32.Size
	if end < 0 || t.checksum(block, data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return t.corrupt("block %d fails its checksum", block)
	}
	return nil
}

// Decode checks a block's bytes and undoes their compression; the block does the rest as it is read. A guided
// table needs the same block of the DTM table as guide; any other takes nil. The error is a *[CorruptError].
func (t *Table) Decode(block int, data []byte, guide *Block) (*Block, error) {
	if t.Guided() != (guide != nil) {
		panic("format: a block needs a guide exactly if its table is guided")
	}
	if err := t.CheckBlock(block, data); err != nil {
		return nil, err
	}
	b, ok := t.open(block, data[:len(data)-crc32.Size], guide)
	if !ok {
		return nil, t.corrupt("block %d is malformed", block)
	}
	return b, nil
}
