// Package store probes prebuilt tables, wherever they lie, through a cache of decoded blocks.
//
//	tables, err := store.Open(ctx, store.Dir(path), store.Options{})
//	distance, err := tables.Distance(ctx, position, metric.DTM)
//
// A [Store] is a [probe.Source], so package probe values moves and plays lines from it.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// DefaultCacheBytes holds about 3,000 blocks.
const DefaultCacheBytes = 256 << 20

// Options configure a [Store]. The zero value is ready to use.
type Options struct {
	// CacheBytes bounds the blocks that are kept, or is zero for [DefaultCacheBytes]. The least recently
	// used are dropped first. Each table that has been probed takes up to 100 KB besides, or with six men 3 MB.
	CacheBytes int64
	// Fallback, if set, is asked about the positions that the files do not cover.
	Fallback probe.Source
	// Keeper, if set, is asked for a block before the folder is, and is given those that the folder sends.
	Keeper Keeper
}

// A Store answers from the tables that a folder had when it was opened. It is safe for concurrent
// use, and holds nothing that needs closing.
type Store struct {
	folder   Folder
	fallback probe.Source
	keeper   Keeper
	listed   []format.File
	shelf    shelf
	cache    cache
	fetches  atomic.Uint64
}

// Open reads a folder's manifest. A folder without one gives a store without tables.
func Open(ctx context.Context, folder Folder, o Options) (*Store, error) {
	files, err := List(ctx, folder)
	if err != nil {
		return nil, err
	}
	s := &Store{folder: folder, fallback: o.Fallback, keeper: o.Keeper, listed: files, shelf: newShelf(files)}
	s.cache.budget = cmp.Or(o.CacheBytes, DefaultCacheBytes)
	return s, nil
}

// List gives the files of a folder's manifest, and none if it has no manifest.
func List(ctx context.Context, folder Folder) ([]format.File, error) {
	data, err := folder.Manifest(ctx)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading the list of tables: %w", err)
	}
	return format.ParseManifest(data)
}

// Files lists the store's tables.
func (s *Store) Files() []format.File { return slices.Clone(s.listed) }

// Covers reports whether a position's depth in a metric needs no fallback. That is so if there are
// too few men to mate, or if its ending has a table and nobody may castle. It reads nothing.
func (s *Store) Covers(p rules.Position, m metric.Metric) bool {
	if p.InsufficientMaterial() {
		return true
	}
	if t, _ := s.shelf.find(&p, m); t == nil {
		return false
	}
	captures, _ := inPassing(&p)
	return !slices.ContainsFunc(captures, func(capture rules.Move) bool { return !s.Covers(p.Play(capture), m) })
}

// Distance gives one position's distance to the win of either side, whatever its clock:
// [probe.Distance.Signed] has the signs and units. Its depth is [metric.Unknown] if neither the files nor
// the fallback know it. The errors are those of [Store.Depths].
//
// If the position's block is in the cache and decoded that far, Distance takes no lock and allocates nothing.
func (s *Store) Distance(ctx context.Context, p rules.Position, m metric.Metric) (probe.Distance, error) {
	if _, passing := p.EnPassant(); !passing {
		if t, swapped := s.shelf.find(&p, m); t != nil {
			if v, ok := s.cached(t, t.Locate(&p, swapped)); ok {
				return distance(m, v), nil
			}
		}
	}
	if p.InsufficientMaterial() {
		return distance(m, 0), nil
	}
	values, missing, err := s.values(ctx, m, []rules.Position{p}, false)
	switch {
	case err != nil:
		return probe.Distance{Metric: m, Depth: metric.Unknown}, err
	case missing == nil:
		return distance(m, values[0]), nil
	}
	d := distance(m, 0)
	for _, winner := range []board.Color{p.Turn(), p.Turn().Other()} {
		depths, err := s.fallBack(ctx, m, winner, []rules.Position{p})
		switch {
		case err != nil:
			return probe.Distance{Metric: m, Depth: metric.Unknown}, err
		case depths[0].Wins():
			return probe.Distance{Metric: m, Depth: depths[0], Losing: winner != p.Turn()}, nil
		}
		d.Depth = min(d.Depth, depths[0]) // unknown outweighs pending, and both a draw
	}
	return d, nil
}

func distance(m metric.Metric, v format.Value) probe.Distance {
	return probe.Distance{Metric: m, Depth: v.Depth(v > 0), Losing: v < 0}
}

// Depths implements [probe.Source]. It reads all that it lacks in two waves of concurrent reads, the
// directory entries and then the blocks, and brings DTZ's bytes along with DTM's. So a position and
// all its moves cost two round trips.
//
// Damaged bytes give a *[format.CorruptError]. Neither they nor any other failure are remembered.
func (s *Store) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	values, missing, err := s.values(ctx, m, positions, true)
	if err != nil {
		return nil, err
	}
	depths := make([]metric.Depth, len(positions))
	for i := range depths {
		depths[i] = values[i].Depth(positions[i].Turn() == winner)
	}
	if missing == nil {
		return depths, nil
	}
	rest := make([]rules.Position, len(missing))
	for n, i := range missing {
		rest[n] = positions[i]
	}
	found, err := s.fallBack(ctx, m, winner, rest)
	if err != nil {
		return nil, err
	}
	for n, i := range missing {
		depths[i] = found[n]
	}
	return depths, nil
}

func (s *Store) fallBack(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if s.fallback == nil {
		return slices.Repeat([]metric.Depth{metric.Unknown}, len(positions)), nil
	}
	depths, err := s.fallback.Depths(ctx, m, winner, positions)
	if err == nil && len(depths) != len(positions) {
		err = fmt.Errorf("the fallback gave %d depths for %d positions", len(depths), len(positions))
	}
	return depths, err
}

// values gives the values of the positions that the files cover, and lists the others.
func (s *Store) values(ctx context.Context, m metric.Metric, positions []rules.Position, ahead bool) (values []format.Value, missing []int, err error) {
	values = make([]format.Value, len(positions))
	var lookups []lookup
	want := func(p *rules.Position, value *format.Value) bool {
		if p.InsufficientMaterial() {
			return true
		}
		t, swapped := s.shelf.find(p, m)
		if t != nil {
			place := t.Locate(p, swapped)
			if v, ok := s.cached(t, place); ok {
				*value = v
			} else {
				lookups = append(lookups, lookup{t, place, value})
			}
		}
		return t != nil
	}
	var passings []passing
	for i := range positions {
		p := &positions[i]
		captures, forced := inPassing(p)
		if captures != nil && !s.Covers(*p, m) || !want(p, &values[i]) {
			missing = append(missing, i)
		} else if captures != nil {
			after := make([]format.Value, len(captures))
			for n, capture := range captures {
				next := p.Play(capture)
				want(&next, &after[n])
			}
			passings = append(passings, passing{&values[i], captures, after, forced})
		}
	}
	if err := s.lookUp(ctx, lookups, ahead); err != nil {
		return nil, nil, err
	}
	for _, p := range passings {
		p.settle(m)
	}
	return values, missing, nil
}
