// Package verify checks a folder of tables: first every checksum, and then, as Nalimov did, each value
// against the values after its position's moves. It uses the rules and the files, and nothing of the solver.
//
// Depths that agree with their successors everywhere are the true ones, since each leads down to a mate.
package verify

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"

	"maximin/tables/format"
	"maximin/tables/internal/crew"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// DefaultCacheBytes holds a five-man ending without pawns. With less, or with six men, blocks are decoded several times.
const DefaultCacheBytes = 1 << 30

// Options configure [Folder]. The zero value checks everything.
type Options struct {
	// Endings are those to check, or nil for all that the folder lists.
	Endings []rules.Ending
	// ChecksumsOnly leaves the values unchecked.
	ChecksumsOnly bool
	// Threads is zero for one for each core.
	Threads int
	// CacheBytes bounds the blocks that are kept, or is zero for [DefaultCacheBytes].
	CacheBytes int64
	// Progress, if set, is told the share done, from 0 to 1, of the checksums and then of the values.
	Progress func(values bool, share float64)
	// Done, if set, is told of each ending when it has been checked. No two calls of either overlap.
	Done func(Result)
}

// A Result is what was found of one ending.
type Result struct {
	Ending rules.Ending
	Files  []format.File
	// Checked counts the values that agree with their successors. Unchecked counts those with a move
	// into a table that the folder lacks, and those of DTR, which does not follow from its successors.
	Checked, Unchecked int64
	// Err is the first fault found. Damage and wrong values are a *[format.CorruptError].
	Err error
}

// ErrNoTables says that a folder lists no table at all.
var ErrNoTables = errors.New("there are no tables")

// Folder checks tables, and gives a result for each ending. An error means that the check was not completed.
func Folder(ctx context.Context, folder store.Folder, o Options) ([]Result, error) {
	tables, err := store.Open(ctx, folder, store.Options{CacheBytes: cmp.Or(o.CacheBytes, DefaultCacheBytes)})
	if err != nil {
		return nil, err
	}
	if len(tables.Files()) == 0 {
		return nil, ErrNoTables
	}
	v := &verifier{Options: o, folder: folder, tables: tables}
	v.Threads = cmp.Or(max(o.Threads, 0), runtime.GOMAXPROCS(0))
	results := v.plan()
	for _, r := range results {
		for _, file := range r.Files {
			v.total += file.Size
		}
	}
	if err := crew.Do(ctx, v.Threads, len(results), func(i int) error {
		r := &results[i]
		for _, file := range r.Files {
			r.Err = cmp.Or(r.Err, checkFile(ctx, folder, file))
			v.advance(false, file.Size)
		}
		return ctx.Err()
	}); err != nil {
		return nil, err
	}
	var sound []*Result
	v.done, v.total = 0, 0
	for i, r := range results {
		if r.Err != nil || o.ChecksumsOnly {
			v.finish(r)
		} else {
			sound, v.total = append(sound, &results[i]), v.total+int64(tableOf(r.Files[0]).Blocks())
		}
	}
	for _, r := range sound {
		if r.Err = v.checkValues(ctx, r); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		v.finish(*r)
	}
	return results, nil
}

// A verifier is one call of [Folder].
type verifier struct {
	Options
	folder store.Folder
	tables *store.Store

	mu          sync.Mutex
	done, total int64
}

// plan gives the endings in order, each with its files, DTM's first.
func (v *verifier) plan() (results []Result) {
	files := map[rules.Ending][]format.File{}
	for _, file := range v.tables.Files() {
		e, m, _ := format.ParseFileName(file.Name)
		if files[e] = append(files[e], file); m == metric.DTM {
			slices.Reverse(files[e])
		}
	}
	var endings []rules.Ending
	for _, e := range v.Endings {
		endings = append(endings, format.Filed(e))
	}
	if endings == nil {
		endings = slices.SortedFunc(maps.Keys(files), func(a, b rules.Ending) int {
			return cmp.Or(cmp.Compare(a.Board().Name, b.Board().Name), cmp.Compare(a.String(), b.String()))
		})
	}
	for _, e := range rules.Order(endings) {
		r := Result{Ending: e, Files: files[e]}
		if r.Files == nil {
			r.Err = errors.New("it has no table")
		} else if tableOf(r.Files[0]).Metric != metric.DTM && slices.ContainsFunc(r.Files, func(f format.File) bool { return tableOf(f).Guided() }) {
			r.Err = errors.New("its DTZ cannot be read without its DTM, which has no table")
		}
		results = append(results, r)
	}
	return results
}

func tableOf(file format.File) *format.Table {
	e, m, _ := format.ParseFileName(file.Name)
	return format.NewTable(e, m)
}

func (v *verifier) advance(values bool, work int64) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.done += work; v.Progress != nil {
		v.Progress(values, float64(v.done)/float64(v.total))
	}
}

func (v *verifier) finish(r Result) {
	if v.Done != nil {
		v.Done(r)
	}
}
