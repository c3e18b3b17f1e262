package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"maximin/tables/board"
	"maximin/tables/build"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
)

const (
	// keptMen is the most men of an ending that is written without being asked for. One more takes fifty times as long.
	keptMen = 4
	// keepTime is how long a command goes on to further endings that it would keep, once it has answered.
	keepTime = 300 * time.Millisecond
	// keepLimit ends the wait for another run that is writing the same ending, and may have been suspended.
	keepLimit = 20 * time.Second
)

// A source answers from the table files, and solves what they lack. Several goroutines may ask it at once.
type source struct {
	inv    *invocation
	solver *solve.Solver
	folder store.Folder
	// files is nil if there are none, and once they have failed.
	files atomic.Pointer[store.Store]
	// floor is held by the one game that is solving five men, since several would push out each other's tables.
	floor sync.Mutex
	// subjects lists the endings that the user has asked about.
	subjects []rules.Ending
}

// newSource gives a source with room for some tables of five men. The caller closes it.
// Files that cannot be read are no failure, since the solver knows all that they do.
func (inv *invocation) newSource(ctx context.Context, tables int) (*source, error) {
	folder, err := inv.folder()
	if _, usage := errors.AsType[usageError](err); usage {
		return nil, err
	}
	s := &source{inv: inv, solver: inv.newSolver(tables), folder: folder}
	if folder == nil { // this user has no cache folder
		return s, nil
	}
	_, local := folder.(store.Dir)
	files, err := store.Open(ctx, folder, store.Options{CacheBytes: inv.room(tables), Fallback: s.solver})
	switch {
	case err != nil:
		s.explain(err)
	case !local && len(files.Files()) == 0:
		s.explain(fmt.Errorf("there are no tables at %v", folder))
	default:
		s.files.Store(files)
	}
	return s, nil
}

// explain says why the files are given up.
func (s *source) explain(err error) {
	s.inv.progress.say(fmt.Sprintf("maximin: %v; solving instead", err))
}

// Depths implements [probe.Source].
func (s *source) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if files := s.files.Load(); files != nil {
		depths, err := files.Depths(ctx, m, winner, positions)
		if err == nil || ctx.Err() != nil {
			return depths, err
		}
		if s.files.CompareAndSwap(files, nil) {
			s.explain(err)
		}
	}
	return s.solver.Depths(ctx, m, winner, positions)
}

// Covers reports whether a position's depth needs no solve.
func (s *source) Covers(p rules.Position, m metric.Metric) bool {
	files := s.files.Load()
	return files != nil && files.Covers(p, m)
}

func (s *source) tablebase() *probe.Tablebase { return probe.New(s, probe.Options{}) }

// about notes an ending that the user has asked about.
func (s *source) about(e rules.Ending) {
	if e = format.Filed(e); e.Men() > 2 && e.Men() <= solve.CoveredMen && !slices.Contains(s.subjects, e) {
		s.subjects = append(s.subjects, e)
	}
}

// has reports whether the files hold DTM and DTZ of an ending.
func (s *source) has(e rules.Ending) bool {
	files := s.files.Load()
	return files != nil && slices.ContainsFunc(files.Files(), func(file format.File) bool {
		ending, m, _ := format.ParseFileName(file.Name)
		return ending == e && m == metric.Syzygy
	})
}

// close ends a command that has answered. It first writes the small tables that were asked about and
// missing, each with those of three men that it turns into.
func (s *source) close(ctx context.Context) {
	defer s.solver.Close()
	dir, local := s.folder.(store.Dir)
	if !local {
		return
	}
	missing := slices.DeleteFunc(s.subjects, s.has)
	if i := slices.IndexFunc(missing, func(e rules.Ending) bool { return e.Men() > keptMen }); i >= 0 {
		s.inv.remark(fmt.Sprintf("To answer %v from files, write them once with: maximin generate %[1]v%s", missing[i], variantFlag(missing[i].Board())))
	}
	ctx, cancel := context.WithTimeout(ctx, keepLimit)
	defer cancel()
	start := time.Now()
	for _, e := range missing {
		if e.Men() > keptMen || time.Since(start) > keepTime {
			continue
		}
		smaller := slices.DeleteFunc(rules.Conversions([]rules.Ending{e}), func(e rules.Ending) bool { return e.Men() >= keptMen })
		if err := build.Generate(ctx, s.solver, string(dir), append(smaller, e), build.Options{Threads: s.inv.solving.Threads}); err != nil {
			s.inv.remark(fmt.Sprintf("The table was not kept: %v", err))
			return
		}
	}
}
