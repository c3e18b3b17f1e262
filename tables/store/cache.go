package store

import (
	"container/heap"
	"sync"
	"sync/atomic"

	"maximin/tables/format"
)

// A slot is where a part of a file is found while it is cached or being read.
type slot = atomic.Pointer[part]

// A part is a block or a page of a directory.
type part struct {
	// block is set once the part is decoded, and used is the cache's time at its last use.
	block atomic.Pointer[format.Block]
	used  atomic.Int64

	slot *slot
	// reader is the fetch that reads the part, and closes read when it has set data or err.
	reader uint64
	read   chan struct{}
	data   []byte
	err    error

	decoding  sync.Once
	malformed error

	// The cache's lock guards the rest. place is that in the queue, and queued the time that orders it there.
	size, queued int64
	place        int
}

// partBytes is about what a part takes besides its data.
const partBytes = 256

// claim gives the part in a slot. If there was none, the part is new, and the caller must read it.
func claim(s *slot, reader uint64) (p *part, mine bool) {
	for {
		if p = s.Load(); p != nil {
			return p, false
		}
		if p = (&part{slot: s, reader: reader, read: make(chan struct{})}); s.CompareAndSwap(nil, p) {
			return p, true
		}
	}
}

// A cache drops the least recently used parts beyond its budget. A use only notes the time in the
// part, which is given its new place in the queue when it comes to the front.
type cache struct {
	// now counts the times that the cache has grown.
	now    atomic.Int64
	budget int64

	mu    sync.Mutex
	size  int64
	queue queue
}

func (c *cache) touch(p *part) {
	// Writing only a change lets the cores share a much used part.
	if now := c.now.Load(); p.used.Load() != now {
		p.used.Store(now)
	}
}

// grow accounts for some more bytes of a part, unless it has been dropped.
func (c *cache) grow(p *part, bytes int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p.slot.Load() != p {
		return
	}
	p.used.Store(c.now.Add(2) - 1) // earlier than any later use
	if p.size == 0 {
		p.queued = p.used.Load()
		heap.Push(&c.queue, p)
	}
	p.size, c.size = p.size+bytes, c.size+bytes
	for c.size > c.budget && len(c.queue) > 0 {
		if oldest := c.queue[0]; oldest.queued == oldest.used.Load() {
			c.remove(oldest)
		} else {
			oldest.queued = oldest.used.Load()
			heap.Fix(&c.queue, 0)
		}
	}
}

// drop forgets a part. Those who hold it can still use it.
func (c *cache) drop(p *part) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.remove(p)
}

func (c *cache) remove(p *part) {
	if p.slot.CompareAndSwap(p, nil) && p.size > 0 {
		c.size -= p.size
		heap.Remove(&c.queue, p.place)
	}
}

// A queue is a heap of parts, the earliest first.
type queue []*part

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].queued < q[j].queued }

func (q queue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].place, q[j].place = i, j
}

func (q *queue) Push(x any) {
	p, _ := x.(*part)
	p.place, *q = len(*q), append(*q, p)
}

func (q *queue) Pop() any {
	last := len(*q) - 1
	p := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	return p
}
