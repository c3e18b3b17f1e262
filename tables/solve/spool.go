package solve

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"unsafe"

	"maximin/tables/solve/internal/row"
)

// A spool is a journal on disk, for a table too large for memory. While the table is being solved its
// records go to a log, depth after depth. They are then sorted into a file that has each row's together.
//
// Both files hold records as they lie in memory, with the row and the depth in place of the link. The sorted
// one begins with starts.
type spool struct {
	path string
	file *os.File
	// starts gives the place of each row's first record, and the end of the last, in words from the first
	// record. Until the log is sorted, starts[n+1] counts the words of row n.
	starts []uint64

	mu sync.Mutex
	// logged is the size of the log, spans its parts in order, and err the first failure to write it.
	logged int64
	spans  []span
	err    error
}

// A span is some whole records of a log. A pass goes through the rows in order, so a span has few of them.
type span struct {
	at          int64
	words       int
	first, last int // rows
}

// spanWords is the most words of a span.
const spanWords = 1 << 17

const logSuffix, rowsSuffix, newSuffix = ".log", ".rows", ".new"

var errScratch = errors.New("a scratch file is damaged")

func asBytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

// openLog opens a spool's log, cuts it to the size that a checkpoint gives, and reads it through.
func openLog(path string, rows int, size int64) (*spool, error) {
	file, err := os.OpenFile(path+logSuffix, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	s := &spool{path: path, file: file, starts: make([]uint64, rows+1)}
	for buffer := make(chunk, spanWords+recordWords); s.logged < size; {
		words := int(min(spanWords, (size-s.logged)/8))
		if _, err := file.ReadAt(asBytes(buffer[:words]), s.logged); err != nil && err != io.EOF {
			return s, err
		} else if err != nil || s.enter(buffer, words).words == 0 || s.err != nil {
			return s, errScratch
		}
	}
	return s, file.Truncate(size)
}

// openRows opens a spool that has been sorted.
func openRows(path string, rows int) (*spool, error) {
	file, err := os.Open(path + rowsSuffix)
	if err != nil {
		return nil, err
	}
	s := &spool{path: path, file: file, starts: make([]uint64, rows+1)}
	if _, err := io.ReadFull(file, asBytes(s.starts)); err != nil {
		return s, errScratch
	}
	if info, err := file.Stat(); err != nil || !slices.IsSorted(s.starts) || uint64(info.Size()) != 8*(uint64(rows+1)+s.starts[rows]) {
		return s, cmp.Or(err, errScratch)
	}
	return s, nil
}

// add appends a record to the log. Workers may add at the same time, to different rows.
func (s *spool) add(w *worker, p *pen, n, depth int, x *row.Row) {
	if p.chunk == nil {
		p.chunk = make(chunk, spanWords)
	} else if len(p.chunk)-p.used < recordWords {
		s.flush(p)
	}
	r := p.record(p.used)
	r.next = entry(n)<<16 | entry(depth)
	w.Pack(&r.Packed, x)
	p.used += 1 + r.Words()
}

// enter counts the whole records among the first words of a chunk, and gives them the next span of the log.
func (s *spool) enter(c chunk, words int) span {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := span{at: s.logged, first: len(s.starts)}
	next.words = c.walk(words, func(n, _ int, p *row.Packed) {
		if n+1 >= len(s.starts) {
			s.err = errScratch
			return
		}
		s.starts[n+1] += uint64(1 + p.Words())
		next.first, next.last = min(next.first, n), max(next.last, n)
	})
	s.spans, s.logged = append(s.spans, next), s.logged+8*int64(next.words)
	return next
}

// flush writes out what a pen holds.
func (s *spool) flush(p *pen) {
	_, err := s.file.WriteAt(asBytes(p.chunk[:p.used]), s.enter(p.chunk, p.used).at)
	s.mu.Lock()
	defer s.mu.Unlock()
	p.used, s.err = 0, cmp.Or(s.err, err)
}

// walk calls f with the whole records among the first words of a chunk, which has room for one more, and
// gives the number of words that they take.
func (c chunk) walk(words int, f func(n, depth int, p *row.Packed)) (used int) {
	for used < words {
		r := c.record(used)
		end := used + 1 + r.Words()
		if end > words {
			break
		}
		f(int(r.next>>16), r.next.depth(), &r.Packed)
		used = end
	}
	return used
}

// replay calls f with each record of the log for the rows from lo up to hi, in order.
func (s *spool) replay(lo, hi int, f func(n, depth int, p *row.Packed)) error {
	buffer := make(chunk, spanWords+recordWords)
	for _, part := range s.spans {
		if part.last < lo || part.first >= hi {
			continue
		}
		if _, err := s.file.ReadAt(asBytes(buffer[:part.words]), part.at); err != nil {
			return err
		}
		buffer.walk(part.words, func(n, depth int, p *row.Packed) {
			if lo <= n && n < hi {
				f(n, depth, p)
			}
		})
	}
	return nil
}

// sort writes the sorted file, and reads from that from then on. It takes as many rows at a time
// as fit some bytes of the pool. The log stays on disk.
func (s *spool) sort(pool *pool, room int64) error {
	rows := len(s.starts) - 1
	for n := range rows {
		s.starts[n+1] += s.starts[n]
	}
	sorted, err := os.Create(s.path + rowsSuffix)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(sorted, 1<<20) // keeps its first error for Flush
	_, _ = out.Write(asBytes(s.starts))
	for lo := 0; lo < rows && err == nil; {
		hi, _ := slices.BinarySearch(s.starts, s.starts[lo]+uint64(room/8))
		hi = min(max(hi-1, lo+1), rows)
		j := newJournal(hi - lo)
		var p pen
		err = s.replay(lo, hi, func(n, depth int, packed *row.Packed) { j.put(pool, &p, n-lo, depth, packed) })
		for n, e := range j.first {
			for e != 0 {
				r, depth := j.record(e), e.depth()
				e, r.next = r.next, entry(lo+n)<<16|entry(depth)
				_, _ = out.Write(asBytes(unsafe.Slice((*uint64)(unsafe.Pointer(r)), 1+r.Words())))
			}
		}
		j.free(pool)
		lo = hi
	}
	s.file, s.spans, sorted = sorted, nil, s.file
	return errors.Join(err, out.Flush(), s.file.Sync(), sorted.Close())
}

var rowBuffers = sync.Pool{New: func() any { return new(chunk) }}

// each calls f with every record of a row of a sorted spool. It is safe for concurrent use.
func (s *spool) each(n int, f func(depth int, p *row.Packed)) error {
	words := int(s.starts[n+1] - s.starts[n])
	if words == 0 {
		return nil
	}
	buffer, _ := rowBuffers.Get().(*chunk)
	defer rowBuffers.Put(buffer)
	*buffer = slices.Grow((*buffer)[:0], words+recordWords)[:words+recordWords]
	if _, err := s.file.ReadAt(asBytes((*buffer)[:words]), 8*int64(uint64(len(s.starts))+s.starts[n])); err != nil {
		return err
	}
	if buffer.walk(words, func(_, depth int, p *row.Packed) { f(depth, p) }) != words {
		return errScratch
	}
	return nil
}

func (t *table) closeSpools() {
	for _, s := range t.spools {
		if s != nil {
			_ = s.file.Close() // a checkpoint counts only what has been synced
		}
	}
}
