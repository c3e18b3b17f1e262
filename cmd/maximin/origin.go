package main

import (
	"context"
	"fmt"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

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

// A tracer is a source that notes the origin of all its answers.
type tracer struct {
	*source
	all origin
}

func (t *tracer) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths, err := t.source.Depths(ctx, m, winner, positions)
	for _, p := range positions {
		t.trace(&t.all, m, p)
	}
	return depths, err
}
