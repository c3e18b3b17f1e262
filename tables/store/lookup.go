package store

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"runtime"
	"slices"

	"maximin/tables/format"
	"maximin/tables/internal/crew"
)

func (s *Store) cachedBlock(t *table, block int) *format.Block {
	p := t.blocks[block].Load()
	if p == nil {
		return nil
	}
	if s.cache.touch(p); t.guide != nil {
		s.cachedBlock(t.guide, block) // a block holds on to its guide, so dropping that first would free nothing
	}
	return p.block.Load()
}

// cached gives a value if the blocks that tell it are in the cache. Where DTM has a draw, so has DTZ.
func (s *Store) cached(t *table, at format.Place) (format.Value, bool) {
	if b := s.cachedBlock(t, at.Block()); b != nil {
		return b.Value(at), true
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
		return a.Plane - b.Plane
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
			t, block, n := lookups[0].table, lookups[0].Block(), 1
			for n < len(lookups) && lookups[n].table == t && lookups[n].Block() == block {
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

// Block gives a block of one of the store's files, which must hold some position, for reading in bulk.
func (s *Store) Block(ctx context.Context, file format.File, block int) (*format.Block, error) {
	t := s.shelf.named[file.Name]
	if t == nil {
		return nil, fmt.Errorf("%s: %w", file.Name, fs.ErrNotExist)
	}
	t.once.Do(t.prepare)
	if b := s.cachedBlock(t, block); b != nil {
		return b, nil
	}
	needs := []*need{{table: t, block: block}}
	if t.guide != nil {
		needs = slices.Insert(needs, 0, &need{table: t.guide, block: block})
	}
	var b *format.Block
	err := s.fetch(ctx, needs)
	for i := 0; i < len(needs) && err == nil; i++ {
		b, err = s.decode(needs[i], b)
	}
	return b, err
}

func (s *Store) do(j job) error {
	var guide *format.Block
	if j.guide != nil {
		var err error
		if guide, err = s.decode(j.guide, nil); err != nil {
			return err
		}
		if !slices.ContainsFunc(j.lookups, func(l lookup) bool { return guide.Value(l.Place) != 0 }) {
			return nil
		}
	}
	b, err := s.decode(j.own, guide)
	if err != nil {
		return err
	}
	for _, l := range j.lookups {
		*l.value = b.Value(l.Place)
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
		s.cache.grow(p, int64(b.Bytes()-len(p.data)))
		p.data = nil
	})
	return p.block.Load(), p.malformed
}
