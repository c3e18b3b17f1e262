package main

import (
	"context"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
	"maximin/tables/study"
)

// A hearing is the use of a source for one game, or for one search.
type hearing struct {
	*source
	// waited is the time spent on each ending's files.
	waited map[rules.Ending]time.Duration
	// held says that it has the source's floor.
	held bool
}

func (s *source) hearing() *hearing {
	return &hearing{source: s, waited: map[rules.Ending]time.Duration{}}
}

func (s *source) analyst() *study.Analyst {
	h := s.hearing()
	return h.analystOver(h)
}

// analystOver takes the plain game's depths from a view of the hearing.
func (h *hearing) analystOver(view probe.Source) *study.Analyst {
	return study.New(view, study.Options{Drawing: func(sp []rules.Position) probe.Source { return h.solverFor(sp).Drawing(sp) }})
}

// Depths implements [probe.Source]. It solves an ending once its files have used up their [study.Patience].
func (h *hearing) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if len(positions) == 0 {
		return nil, nil
	}
	e := slices.MaxFunc(positions, func(p, q rules.Position) int { return p.Occupied().Count() - q.Occupied().Count() }).Ending()
	// A small file on the disk is soon decoded whole.
	if _, local := h.folder.(store.Dir); local && e.Men() < solve.CoveredMen {
		return h.source.Depths(ctx, m, winner, positions)
	}
	if h.waited[e] >= study.Patience(e) {
		return h.solverFor(positions).Depths(ctx, m, winner, positions)
	}
	start := time.Now()
	defer func() { h.waited[e] += time.Since(start) }()
	return h.source.Depths(ctx, m, winner, positions)
}

// solverFor gives the solver, and first takes the floor if some positions have five men.
func (h *hearing) solverFor(positions []rules.Position) *solve.Solver {
	if slices.ContainsFunc(positions, func(p rules.Position) bool { return p.Occupied().Count() >= solve.CoveredMen }) {
		h.takeFloor()
	}
	return h.solver
}

func (h *hearing) takeFloor() {
	if !h.held {
		h.floor.Lock()
		h.held = true
	}
}

// hear judges a game, and then gives up the floor.
func (h *hearing) hear(ctx context.Context, judge judge, game *pgn.Game) ([]byte, error) {
	if h.mustSolve(game.Root, solve.CoveredMen) {
		h.takeFloor()
	}
	text, err := judge(ctx, h, game)
	if h.held {
		h.floor.Unlock()
	}
	return text, err
}

// mustSolve reports whether a node or one after it has a position of at least some men that is solved and not read.
func (s *source) mustSolve(n *pgn.Node, men int) bool {
	p := n.Position
	return p.Occupied().Count() >= men && (!s.Covers(p, metric.DTM) && solve.Check(p) == nil ||
		slices.ContainsFunc(n.Children, func(child *pgn.Node) bool { return s.mustSolve(child, men) }))
}
