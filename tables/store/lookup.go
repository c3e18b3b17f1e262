package store

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"maximin/tables/format"
	"maximin/tables/internal/crew"
)

// cached gives a value if the blocks that tell it are decoded. Where DTM has a draw, so has DTZ.
func (s *Store) cached(t *table, at format.Place) (format.Value, bool) {
	if p := t.blocks[at.Block].Load(); p != nil {
		if b := p.block.Load(); b != nil {
			s.cache.touch(p)
			return b.Value(at.Line, at.King), true
		}
	}
	if t.guide == nil {
		return 0, false
	}
	v, ok := s.cached(t.guide, at)
	return 0, ok && v == 0
}

// A lookup is a value that the cache lacks.
type lookup struct {
	table *table
	format.Place
	value *format.Value
}

// A job is the lookups of one block.
type job struct {
	lookups    []lookup
	own, guide *need
}

// waveJobs is the most jobs whose blocks are read together: more than any position's moves need.
const waveJobs = 128

// lookUp sets the lookups' values. If ahead, it also reads the blocks that theirs guide.
func (s *Store) lookUp(ctx context.Context, lookups []lookup, ahead bool) error {
	slices.SortFunc(lookups, func(a, b lookup) int {
		if a.table != b.table {
			return cmp.Compare(a.table.file.Name, b.table.file.Name)
		}
		return a.Block - b.Block
	})
	for len(lookups) > 0 {
		var jobs []job
		var needs []*need
		add := func(t *table, block int) *need {
			t.once.Do(t.prepare)
			needs = append(needs, &need{table: t, block: block})
			return needs[len(needs)-1]
		}
		for len(lookups) > 0 && len(jobs) < waveJobs {
			t, block, n := lookups[0].table, lookups[0].Block, 1
			for n < len(lookups) && lookups[n].table == t && lookups[n].Block == block {
				n++
			}
			j := job{lookups: lookups[:n], own: add(t, block)}
			if t.guide != nil {
				j.guide = add(t.guide, block)
			} else if ahead && t.follower != nil {
				add(t.follower, block)
			}
			jobs, lookups = append(jobs, j), lookups[n:]
		}
		if err := s.fetch(ctx, needs); err != nil {
			return err
		}
		if err := crew.Do(ctx, runtime.GOMAXPROCS(0), len(jobs), func(i int) error { return s.do(jobs[i]) }); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) do(j job) error {
	var guide *format.Block
	if j.guide != nil {
		var err error
		if guide, err = s.decode(j.guide, nil); err != nil {
			return err
		}
		if !slices.ContainsFunc(j.lookups, func(l lookup) bool { return guide.Value(l.Line, l.King) != 0 }) {
			return nil
		}
	}
	b, err := s.decode(j.own, guide)
	if err != nil {
		return err
	}
	for _, l := range j.lookups {
		*l.value = b.Value(l.Line, l.King)
	}
	return nil
}

// decode gives a fetched block. Of all who want it at once, one decodes it.
func (s *Store) decode(n *need, guide *format.Block) (*format.Block, error) {
	if n.err != nil {
		return nil, n.err
	}
	p := n.part
	p.decoding.Do(func() {
		var b *format.Block
		if b, p.malformed = n.table.Decode(n.block, p.data, guide); p.malformed != nil {
			s.cache.drop(p)
			return
		}
		p.block.Store(b)
		s.cache.grow(p, format.BlockBytes-int64(len(p.data)))
		p.data = nil
	})
	return p.block.Load(), p.malformed
}
