package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A pass would spend a quarter of its time in waiting for rows, which lie all over the memory. So a worker
// plans each cube before he works on the last, and has its rows fetched meanwhile.

// An itinerary is a worker's cube in hand and his next, with the rows of that which are still to be fetched.
type itinerary struct {
	cubes [2]cube
	// due is a ring from next up to end. A cube has rows in three bitmaps at most.
	due       [256]*row.Row
	next, end uint8
}

// tour calls work with the cube of each placement that plan accepts. plan runs a cube ahead, and says which rows to expect.
func (t *itinerary) tour(placements []placement, plan func(c *cube, rest placement) bool, work func(c *cube)) {
	now, next, planned := &t.cubes[0], &t.cubes[1], false
	for _, rest := range placements {
		if !plan(next, rest) {
			continue
		}
		if !prefetches {
			work(next)
			continue
		}
		if planned {
			work(now)
		}
		now, next, planned = next, now, true
		for t.next != t.end {
			t.fetch()
		}
	}
	if planned {
		work(now)
	}
}

// fetch starts on the next row that is due. The operations on a cube call it by turns with their own work.
func (t *itinerary) fetch() {
	if prefetches && t.next != t.end {
		prefetch(t.due[t.next])
		t.next++
	}
}

// expect notes that some cells' rows will soon be needed. Without an instruction to prefetch, it reads from each of
// their cache lines at once: this loop does nothing else, so the processor fetches several rows at a time.
func (w *worker) expect(c *cube, rows bitmap, cells board.Set) {
	const cachedBlocks = 512 // up to five men, a small board's bitmaps stay in the caches
	if c.size <= row.Small && len(rows) <= cachedBlocks {
		return
	}
	var sum uint64
	for ; cells != 0; cells &= cells - 1 {
		cell := cells.First() & 63
		f := c.fold(cell)
		r := rows.at(c.number(cell, f, f.symmetry()))
		if prefetches {
			w.due[w.end] = r
			w.end++
		} else if sum += r[0] + r[8] + r[16] + r[24] + r[32]; c.size > row.Small {
			sum += r[40] + r[48] + r[56]
		}
	}
	w.kings[0] = sum
}
