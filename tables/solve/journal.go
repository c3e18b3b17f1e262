package solve

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"maximin/tables/metric"
	"maximin/tables/solve/internal/row"
)

// A journal holds the depths of a slice's wins, or of its losses. Each row has a chain of records
// by rising depth. A journal is written only at its end, has no limit on depth, and is as small as
// the wins are few.
type journal struct {
	// first holds each row's first record, and last its latest while the journal is being written.
	first, last []entry
	// chunks is replaced as it grows, so that workers can read it while one of them adds a chunk.
	chunks atomic.Pointer[[]chunk]
	mu     sync.Mutex
}

// A record is the positions of one row that have one depth. The next record in its chunk begins
// where its packed row ends, so the two overlap.
type record struct {
	next entry
	row.Packed
}

const recordWords = int(unsafe.Sizeof(record{}) / 8)

// An entry is a record's chunk, counted from 1, then 12 bits of its place in the chunk and 16 of its depth.
// Keeping the depth here lets a reader see whether it wants a record without loading it.
type entry uint64

func (e entry) depth() int { return int(e & 0xffff) }

// A chunk is a block of the pool's, or else a shorter slice on Go's heap.
type chunk []uint64

func (c chunk) pooled() bool  { return len(c) == blockWords }
func (c chunk) block() *block { return (*block)(unsafe.Pointer(&c[0])) }

func (c chunk) record(at int) *record {
	return (*record)(unsafe.Pointer((*[recordWords]uint64)(c[at:])))
}

// A pen is where one worker writes in a journal.
type pen struct {
	chunk
	number, used int
}

func newJournal(rows int) *journal {
	j := &journal{first: make([]entry, rows), last: make([]entry, rows)}
	j.chunks.Store(new([]chunk))
	return j
}

func (j *journal) record(e entry) *record {
	return (*j.chunks.Load())[e>>28-1].record(int(e >> 16 & 0xfff))
}

// add appends a record. Workers may add at the same time, to different rows.
func (j *journal) add(w *worker, p *pen, r, depth int, x *row.Row) {
	w.Pack(j.open(w.pool, p), x)
	j.close(p, r, depth)
}

// put is like add, for positions that are packed already.
func (j *journal) put(pool *pool, p *pen, r, depth int, packed *row.Packed) {
	size := 8 * packed.Words()
	copy(bytesOf(j.open(pool, p))[:size], bytesOf(packed))
	j.close(p, r, depth)
}

func bytesOf(p *row.Packed) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(p)), unsafe.Sizeof(*p))
}

// open gives the place for the positions of a pen's next record.
func (j *journal) open(pool *pool, p *pen) *row.Packed {
	if len(p.chunk)-p.used < recordWords {
		j.mu.Lock()
		chunks := append(*j.chunks.Load(), pool.take().words())
		j.chunks.Store(&chunks)
		j.mu.Unlock()
		*p = pen{chunk: chunks[len(chunks)-1], number: len(chunks)}
	}
	return &p.record(p.used).Packed
}

// close puts the record that was opened last at the end of a row's chain.
func (j *journal) close(p *pen, r, depth int) {
	added, e := p.record(p.used), entry(p.number)<<28|entry(p.used)<<16|entry(depth)
	added.next = 0
	p.used += 1 + added.Words()
	if j.last[r] == 0 {
		j.first[r] = e
	} else {
		j.record(j.last[r]).next = e
	}
	j.last[r] = e
}

// finish ends the writing. It moves a pen's chunk to the heap if that is mostly empty, since an ending
// with three pawns has thousands of slices that each fill a fraction of a block.
func (j *journal) finish(pool *pool, p *pen) {
	j.last = nil
	if p.number != 0 && p.used < blockWords/2 {
		(*j.chunks.Load())[p.number-1] = slices.Clone(p.chunk[:p.used+recordWords])
		pool.give(p.block())
	}
}

// heapBytes gives the size of the parts that are not in the pool's blocks.
func (j *journal) heapBytes() int64 {
	words := len(j.first)
	for _, c := range *j.chunks.Load() {
		if !c.pooled() {
			words += len(c)
		}
	}
	return int64(8 * words)
}

func (j *journal) free(pool *pool) {
	for _, c := range slices.Backward(*j.chunks.Swap(nil)) {
		if c.pooled() {
			pool.give(c.block())
		}
	}
}

// read adds a record's positions to x, and gives the next entry of its row.
func (j *journal) read(k *row.Kernel, e entry, x *row.Row) entry {
	r := j.record(e)
	k.Unpack(x, &r.Packed)
	return r.next
}

// depth gives a position's depth, or NoWin if the journal does not hold it.
func (j *journal) depth(at spot) metric.Depth {
	for e := j.first[at.row()]; e != 0; {
		r := j.record(e)
		if r.Has(int(at.attacker()), int(at.defender())) {
			return metric.Depth(e.depth())
		}
		e = r.next
	}
	return metric.NoWin
}

// eachPacked calls f with every record of a row.
func (j *journal) eachPacked(r int, f func(depth int, p *row.Packed)) {
	for e := j.first[r]; e != 0; {
		found := j.record(e)
		f(e.depth(), &found.Packed)
		e = found.next
	}
}

// each is like eachPacked, and unpacks each record into x.
func (j *journal) each(k *row.Kernel, r int, x *row.Row, f func(depth int)) {
	for e := j.first[r]; e != 0; {
		depth := e.depth()
		*x = row.Row{}
		e = j.read(k, e, x)
		f(depth)
	}
}
