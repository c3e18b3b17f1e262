package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/build"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
	"maximin/tables/study"
)

const (
	// keptMen is the most men of an ending that is written without being asked for. One more takes fifty times as long.
	keptMen = 4
	// keepTime is how long a command goes on to further endings that it would keep, once it has answered.
	keepTime = 300 * time.Millisecond
	// keepLimit ends the wait for another run that is writing the same ending, and may have been suspended.
	keepLimit = 20 * time.Second
)

// A source answers from the table files, and solves what they lack. It is not safe for concurrent use.
type source struct {
	inv    *invocation
	solver *solve.Solver
	folder store.Folder
	// files is nil if there are none, and once they have failed.
	files *store.Store
	// subjects lists the endings that the user has asked about.
	subjects []rules.Ending
	// all is the origin of all its answers so far.
	all origin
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
	if s.files, err = store.Open(ctx, folder, store.Options{CacheBytes: inv.room(tables), Fallback: s.solver}); err != nil {
		s.giveUpFiles(err)
	} else if !local && len(s.files.Files()) == 0 {
		s.giveUpFiles(fmt.Errorf("there are no tables at %v", folder))
	}
	return s, nil
}

func (s *source) giveUpFiles(err error) {
	s.files = nil
	s.inv.progress.clear()
	fmt.Fprintf(s.inv.err, "maximin: %v; solving instead\n", err)
}

// Depths implements [probe.Source].
func (s *source) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if s.files != nil {
		depths, err := s.files.Depths(ctx, m, winner, positions)
		if err == nil || ctx.Err() != nil {
			for _, p := range positions {
				s.trace(&s.all, m, p)
			}
			return depths, err
		}
		s.giveUpFiles(err)
	}
	s.all.solved = true
	return s.solver.Depths(ctx, m, winner, positions)
}

// Covers reports whether a position's depth needs no solve.
func (s *source) Covers(p rules.Position, m metric.Metric) bool {
	return s.files != nil && s.files.Covers(p, m)
}

func (s *source) tablebase() *probe.Tablebase { return probe.New(s, probe.Options{}) }

func (s *source) analyst() *study.Analyst { return s.analystOver(s) }

// analystOver takes the plain game's depths from a view of the source.
func (s *source) analystOver(view probe.Source) *study.Analyst {
	_, local := s.folder.(store.Dir)
	return study.New(view, study.Options{Distant: !local, Drawing: func(sp []rules.Position) probe.Source { return s.solver.Drawing(sp) }})
}

// An origin is where some values come from. The zero value stands for the rules alone.
type origin struct{ read, solved bool }

func (s *source) trace(o *origin, m metric.Metric, p rules.Position) {
	if p.InsufficientMaterial() {
		return
	}
	covered := s.Covers(p, m)
	o.read, o.solved = o.read || covered, o.solved || !covered
}

// originOf tells where an answer comes from.
func (s *source) originOf(a probe.Answer) (o origin) {
	trace := func(p rules.Position, v probe.Value) {
		for _, d := range v.Distances {
			if !v.Checkmate && !v.Stalemate && (d.Depth.Wins() || d.Metric == metric.DTM && d.Depth == metric.NoWin) {
				s.trace(&o, d.Metric, p)
			}
		}
	}
	trace(a.Position, a.Value)
	for _, move := range a.Moves {
		trace(a.Position.Play(move.Move), move.Value)
	}
	return o
}

func (s *source) describe(o origin) string {
	switch {
	case o.read && o.solved:
		return fmt.Sprintf("Partly read from %v, partly solved here", s.folder)
	case o.read:
		return fmt.Sprintf("Read from %v", s.folder)
	case o.solved:
		return "Solved here"
	}
	return ""
}

// about notes an ending that the user has asked about.
func (s *source) about(e rules.Ending) {
	if e = format.Filed(e); e.Men() > 2 && e.Men() <= build.MaxMen && !slices.Contains(s.subjects, e) {
		s.subjects = append(s.subjects, e)
	}
}

// has reports whether the files hold DTM and DTZ of an ending.
func (s *source) has(e rules.Ending) bool {
	return s.files != nil && slices.ContainsFunc(s.files.Files(), func(file format.File) bool {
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

// remark tells a person at a terminal something that is no part of the output.
func (inv *invocation) remark(text string) {
	if inv.terminal && text != "" {
		inv.progress.clear()
		fmt.Fprintln(inv.err, text)
	}
}
