package solve

import (
	"math/bits"
	"slices"
	"sync"

	"maximin/tables/metric"
	"maximin/tables/solve/internal/row"
)

// A journal holds the depths of a slice's wins, or of its losses. Each row has a chain of records
// by rising depth, and a record is the positions of the row that have that depth:
//
//	word 0   the entry of the row's next record, or 0
//	word 1   which words of the row are not zero
//	word 2…  those words
//
// A journal is written only at its end, has no limit on depth, and is as small as the wins are few.
type journal struct {
	first []entry
	// last points at each row's latest link, while the journal is being written.
	last []*uint64

	mu     sync.Mutex
	chunks [][]uint64
	// blocks holds the pool's block behind each chunk, or nil where the chunk is on Go's heap.
	blocks []*block
}

// An entry is a record's chunk, counted from 1, then 12 bits of its place in the chunk and 16 of its depth.
// Keeping the depth here lets a reader see whether it wants a record without loading it.
type entry uint64

func (e entry) depth() int { return int(e & 0xffff) }

const (
	headerWords = 2
	// overread is how far Unpack may read past a record.
	overread = 8
)

// A pen is where one worker writes in a journal.
type pen struct {
	words       []uint64
	chunk, used int
}

func newJournal(rows int) *journal {
	j := &journal{first: make([]entry, rows), last: make([]*uint64, rows)}
	for r := range j.last {
		j.last[r] = (*uint64)(&j.first[r])
	}
	return j
}

// add appends a record. Workers may add at the same time, to different rows.
func (j *journal) add(w *worker, p *pen, r, depth int, x *row.Row) {
	if len(p.words)-p.used < headerWords+len(x)+overread {
		b := w.pool.take()
		j.mu.Lock()
		j.chunks, j.blocks = append(j.chunks, b.words()), append(j.blocks, b)
		*p = pen{words: b.words(), chunk: len(j.chunks)}
		j.mu.Unlock()
	}
	record := p.words[p.used:]
	places := w.Pack((*row.Row)(record[headerWords:]), x)
	record[0], record[1] = 0, places
	*j.last[r] = uint64(p.chunk)<<28 | uint64(p.used)<<16 | uint64(depth)
	j.last[r] = &record[0]
	p.used += headerWords + bits.OnesCount64(places)
}

// finish ends the writing. It moves a pen's chunk to the heap if that is mostly empty, since an ending
// with three pawns has thousands of slices that each fill a fraction of a block.
func (j *journal) finish(pool *pool, p *pen) {
	j.last = nil
	if p.chunk != 0 && p.used < blockWords/2 {
		j.chunks[p.chunk-1] = slices.Clone(p.words[:p.used+overread])
		pool.give(j.blocks[p.chunk-1])
		j.blocks[p.chunk-1] = nil
	}
}

// heapBytes gives the size of the parts that are not in the pool's blocks.
func (j *journal) heapBytes() int64 {
	words := len(j.first)
	for i, b := range j.blocks {
		if b == nil {
			words += len(j.chunks[i])
		}
	}
	return int64(8 * words)
}

func (j *journal) free(pool *pool) {
	pool.give(slices.DeleteFunc(j.blocks, func(b *block) bool { return b == nil })...)
	j.first, j.chunks, j.blocks = nil, nil, nil
}

func (j *journal) record(e entry) []uint64 { return j.chunks[e>>28-1][e>>16&0xfff:] }

// read adds a record's positions to x, and gives the next entry of its row.
func (j *journal) read(k *row.Kernel, e entry, x *row.Row) entry {
	record := j.record(e)
	k.Unpack(x, record[1], record[headerWords:headerWords+bits.OnesCount64(record[1])])
	return entry(record[0])
}

// depth gives a position's depth, or NoWin if the journal does not hold it.
func (j *journal) depth(at spot) metric.Depth {
	word, bit := uint64(at.attacker().Set()), uint64(at.defender().Set())
	for e := j.first[at.row()]; e != 0; {
		record := j.record(e)
		if places := record[1]; places&word != 0 && record[headerWords+bits.OnesCount64(places&(word-1))]&bit != 0 {
			return metric.Depth(e.depth())
		}
		e = entry(record[0])
	}
	return metric.NoWin
}

// each calls f with every record of a row. It overwrites x.
func (j *journal) each(k *row.Kernel, r int, x *row.Row, f func(depth int)) {
	for e := j.first[r]; e != 0; {
		depth := e.depth()
		*x = row.Row{}
		e = j.read(k, e, x)
		f(depth)
	}
}
