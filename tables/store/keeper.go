package store

import (
	"context"
	"sync"

	"maximin/tables/format"
)

// A Keeper is lasting storage for blocks, between the cache and a distant folder. Its methods are called concurrently.
type Keeper interface {
	// Kept gives a block's bytes, or nil. Bytes that fail their checksum are ignored.
	Kept(ctx context.Context, file format.File, block int) []byte
	// Keep is given each block that was read from the folder and has passed its checksum.
	// It must neither wait nor hold on to the slice.
	Keep(file format.File, block int, data []byte)
}

// recall gives the needs that the cache cannot meet what the keeper has for them.
func (s *Store) recall(ctx context.Context, needs []*need) {
	var asks sync.WaitGroup
	for _, n := range needs {
		place := &n.table.blocks[n.block]
		if n.part = place.Load(); n.part != nil || s.keeper == nil {
			continue
		}
		asks.Go(func() {
			data := s.keeper.Kept(ctx, n.table.file, n.block)
			if n.table.CheckBlock(n.block, data) != nil {
				return
			}
			var mine bool
			if n.part, mine = claim(place, n.reader); mine {
				s.settle(n.part, data, nil)
			}
		})
	}
	asks.Wait()
}
