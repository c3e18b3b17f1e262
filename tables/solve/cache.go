package solve

import (
	"cmp"
	"container/list"
	"slices"
)

// A cache keeps tables, within a budget as far as the work in hand allows.
type cache struct {
	pool   *pool
	budget int64
	tables map[key]*table
	// ages lists the tables, the least recently used first.
	ages list.List
	// heap is the size of what the tables hold outside the pool.
	heap int64
}

// tableBytes is about what a table takes besides its journals.
const tableBytes = 768

func (c *cache) bytes() int64 { return c.pool.bytes() + c.heap }

// find gives a table, complete or not, and counts that as a use.
func (c *cache) find(k key) *table {
	t := c.tables[k]
	if t != nil {
		c.ages.MoveToBack(t.age)
	}
	return t
}

// add takes in a new table, in place of any of the same name.
func (c *cache) add(t *table) {
	if old := c.tables[t.key()]; old != nil {
		c.drop(old)
	}
	c.tables[t.key()], t.age = t, c.ages.PushBack(t)
	t.holders++
	for _, child := range t.children {
		if child != nil {
			child.holders++
		}
	}
}

// settle accounts for a table that has just been completed or trimmed.
func (c *cache) settle(t *table) {
	c.heap -= t.heap
	t.heap = tableBytes
	for _, j := range t.allJournals() {
		t.heap += j.heapBytes()
	}
	c.heap += t.heap
	if !t.searches() {
		c.releaseChildren(t)
	}
}

func (c *cache) drop(t *table) {
	delete(c.tables, t.key())
	c.ages.Remove(t.age)
	c.release(t)
}

// release lets go of a table, and frees it if nothing else holds it.
func (c *cache) release(t *table) {
	if t.holders--; t.holders > 0 {
		return
	}
	if t.run != nil {
		t.run.release()
	}
	for _, j := range t.allJournals() {
		j.free(c.pool)
	}
	t.closeSpools()
	c.heap -= t.heap
	c.releaseChildren(t)
}

func (c *cache) releaseChildren(t *table) {
	for _, child := range t.children {
		if child != nil {
			c.release(child)
		}
	}
	t.children = nil
}

// makeRoom frees tables until some bytes more would fit the budget, and reports whether they do.
// It drops the tables that the plan has no use for, oldest first, and then trims the others to what
// the plan needs. Last it drops big pawnless tables that are needed only later, the latest first:
// three pawns can promote to forty of them, and each can be solved again from small tables alone.
func (c *cache) makeRoom(p *plan, more int64) bool {
	fits := func() bool { return c.bytes()+more <= c.budget }
	var needed []*table
	for e := c.ages.Front(); e != nil && !fits(); {
		t, _ := e.Value.(*table)
		if e = e.Next(); t.holders > 1 {
			continue
		}
		if _, ok := p.needs(t.key()); !ok {
			c.drop(t)
		} else if t.run == nil && t.partial() && !t.large() {
			needed = append(needed, t)
		}
	}
	for _, t := range needed {
		if fits() {
			return true
		}
		if rest, _ := p.needs(t.key()); !rest.counts && t.kept.meets(rest) && t.kept.rows != rest.rows {
			t.trim(c.pool, rest)
			c.settle(t)
		}
	}
	needed = slices.DeleteFunc(needed, func(t *table) bool { return !t.symmetric() || p.wait(t.key()) == 0 })
	slices.SortStableFunc(needed, func(a, b *table) int { return cmp.Compare(p.wait(b.key()), p.wait(a.key())) })
	for _, t := range needed {
		if !fits() {
			c.drop(t)
		}
	}
	return fits()
}
