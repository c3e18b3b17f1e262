package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"maximin/tables/format"
)

// A need is a block to fetch. Fetching sets its part or its error.
type need struct {
	table *table
	block int
	// reader numbers the fetch.
	reader uint64
	page   *part
	part   *part
	err    error
}

// A reading is a claimed part and where its bytes lie.
type reading struct {
	table *table
	format.Extent
	part *part
	// check, if set, says what is wrong with the bytes.
	check func([]byte) error
}

// fetch gets the bytes of some blocks, from the cache, from others who are reading them, or from the
// folder. A block that fails does not stop the rest: the only error is the context's.
func (s *Store) fetch(ctx context.Context, needs []*need) error {
	reader := s.fetches.Add(1)
	for len(needs) > 0 {
		for _, n := range needs {
			*n = need{table: n.table, block: n.block, reader: reader}
		}
		s.recall(ctx, needs)
		for _, wave := range []func(*need) (*part, *reading){s.claimPage, s.claimBlock} {
			if err := s.wave(ctx, needs, wave); err != nil {
				return err
			}
		}
		// What another caller failed to read, or gave up on, is tried again.
		var again []*need
		for _, n := range needs {
			if last := cmp.Or(n.part, n.page); last.err != nil && last.reader != reader {
				again = append(again, n)
			} else {
				n.err = cmp.Or(n.err, last.err)
			}
		}
		needs = again
	}
	return nil
}

// wave reads the parts that it can claim, and then waits for those that others have.
func (s *Store) wave(ctx context.Context, needs []*need, claim func(*need) (*part, *reading)) error {
	var parts []*part
	var readings []*reading
	for _, n := range needs {
		p, r := claim(n)
		if p != nil {
			s.cache.touch(p)
			parts = append(parts, p)
		}
		if r != nil {
			readings = append(readings, r)
		}
	}
	s.readAll(ctx, readings)
	for _, p := range parts {
		select {
		case <-p.read:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// claimPage gives the page of the directory that a need waits for, unless its block is there already.
func (s *Store) claimPage(n *need) (*part, *reading) {
	t := n.table
	if n.part != nil {
		return nil, nil
	}
	var mine bool
	if n.page, mine = claim(&t.pages[n.block/pageEntries], n.reader); !mine {
		return n.page, nil
	}
	first := n.block - n.block%pageEntries
	return n.page, &reading{table: t, Extent: t.Entries(first, min(pageEntries, t.Blocks()-first)), part: n.page}
}

func (s *Store) claimBlock(n *need) (*part, *reading) {
	if n.part != nil || n.page.err != nil {
		return n.part, nil
	}
	extent, err := n.table.ReadEntry(n.page.data[n.block%pageEntries*format.EntryBytes:], n.table.file.Size)
	if n.err = err; err != nil {
		s.cache.drop(n.page)
		return nil, nil
	}
	var mine bool
	if n.part, mine = claim(&n.table.blocks[n.block], n.reader); !mine {
		return n.part, nil
	}
	return n.part, &reading{n.table, extent, n.part, func(data []byte) error {
		err := n.table.CheckBlock(n.block, data)
		if err != nil {
			s.cache.drop(n.page) // the damage may be there
		} else if s.keeper != nil {
			s.keeper.Keep(n.table.file, n.block, data)
		}
		return err
	}}
}

// readAll reads some parts at once, with one read for those that follow each other in a file.
func (s *Store) readAll(ctx context.Context, readings []*reading) {
	slices.SortFunc(readings, func(a, b *reading) int {
		return cmp.Or(cmp.Compare(a.table.file.Name, b.table.file.Name), cmp.Compare(a.Offset, b.Offset))
	})
	var reads sync.WaitGroup
	for len(readings) > 0 {
		first, n := readings[0], 1
		all := first.Extent
		for ; n < len(readings) && readings[n].table == first.table && readings[n].Offset == all.Offset+all.Length; n++ {
			all.Length += readings[n].Length
		}
		run := readings[:n]
		if readings = readings[n:]; len(readings) == 0 {
			s.readRun(ctx, run, all)
		} else {
			reads.Go(func() { s.readRun(ctx, run, all) })
		}
	}
	reads.Wait()
}

func (s *Store) readRun(ctx context.Context, run []*reading, all format.Extent) {
	bytes, readErr := s.read(ctx, run[0].table, all)
	for _, r := range run {
		data, err := []byte(nil), readErr
		if err == nil {
			data = slices.Clone(bytes[r.Offset-all.Offset:][:r.Length])
		}
		if err == nil && r.check != nil {
			err = r.check(data)
		}
		s.settle(r.part, data, err)
	}
}

// settle ends the reading of a part, for all who wait for it.
func (s *Store) settle(p *part, data []byte, err error) {
	if p.data, p.err = data, err; err != nil {
		s.cache.drop(p)
	} else {
		s.cache.grow(p, partBytes+int64(len(data)))
	}
	close(p.read)
}

func (s *Store) read(ctx context.Context, t *table, at format.Extent) ([]byte, error) {
	if at.Length == 0 {
		return nil, nil
	}
	data, n := make([]byte, at.Length), 0
	reader, err := s.folder.Open(ctx, t.file)
	if err == nil {
		n, err = reader.ReadAt(data, at.Offset)
	}
	switch {
	case n == len(data) && (err == nil || errors.Is(err, io.EOF)):
		return data, nil
	case err == nil || err == io.EOF: //nolint:errorlint // a wrapped EOF is a broken connection, not a short file
		return nil, &format.CorruptError{Ending: t.ending, Metric: t.metric, Reason: "it is cut short"}
	}
	return nil, fmt.Errorf("reading the %v table of %v: %w", t.metric, t.ending, err)
}
