package proof

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/internal/slow"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// depths asks the solver, and takes no answer but a win or none.
func (r *run) depths(t table, positions []rules.Position) ([]metric.Depth, error) {
	if len(positions) == 0 {
		return nil, nil
	}
	depths, err := r.solver.Depths(r.ctx, t.metric, t.winner, positions)
	if i := slices.IndexFunc(depths, func(d metric.Depth) bool { return d < metric.NoWin }); err == nil && i >= 0 {
		return nil, fmt.Errorf("no depth for %s", describe(positions[i]))
	}
	return depths, err
}

// positions checks the published depths of single positions. Those under other move rules than the
// 50-move rule go with DTR.
func (r *run) positions(t table) error {
	values := facts.Values()
	if t.ending.Board() == board.Starchess {
		values = facts.StarValues()
	}
	for _, v := range values {
		kind := v.Metric
		if kind.K != 0 && kind != dtz50 {
			kind = metric.DTR
		}
		if kind != t.metric || !t.holds(v.Position, v.Winner) {
			continue
		}
		asked := table{t.ending, v.Winner, v.Metric}
		if v.Metric == metric.DTR && v.Least > fifty {
			asked.metric = dth50
		}
		depths, err := r.depths(asked, []rules.Position{v.Position})
		if err != nil {
			return err
		}
		figure := facts.Figure{Subject: describe(v.Position), Result: results[v.Winner], Metric: v.Metric.String(), Name: v.Source}
		r.compare(figure, int64(min(max(depths[0], v.Least), v.Most)), int64(depths[0]))
	}
	return nil
}

// successors values some positions of a five-man table from the depths after their moves: one of each
// depth, random ones, and some with each kind of castling or en passant right.
func (r *run) successors(t table) error {
	const random, cellsPerMan = 200, 4
	counted, ok := r.tallies[t]
	if !ok || t.ending.Men() <= slowMen {
		return nil
	}
	var examples []rules.Position
	var claimed []metric.Depth
	for _, side := range counted.census {
		for depth, level := range side.Depths {
			if level.Placements > 0 {
				examples, claimed = append(examples, level.Example), append(claimed, metric.Depth(depth))
			}
		}
	}
	depths, err := r.depths(t, examples)
	if err != nil {
		return err
	}
	r.agree("census", t, examples, claimed, depths)

	rng := rand.New(rand.NewPCG(1, 1))
	few := func(rules.Man) board.Set {
		var cells board.Set
		for range cellsPerMan {
			cells |= board.Cell(rng.IntN(t.ending.Board().Size)).Set()
		}
		return cells
	}
	roots := slices.Concat(examples, castling(t.ending, few), passing(t.ending, few))
	for i := range random {
		roots = append(roots, t.ending.Random(rng, board.Color(i%2)))
	}
	return r.against("successors", t, slow.Region(r.ctx, roots, func(rules.Position) bool { return false }, r.solver))
}

// againstSlow compares every position of the small endings with the slow solver. Those with castling
// rights are solved slowly until a move zeroes or gives up the last right, where the rest takes over.
func (r *run) againstSlow(endings []rules.Ending, metrics []metric.Metric) error {
	plain := slow.New(metrics...)
	compare := func(e rules.Ending, answers slow.Answers) error {
		for _, m := range metrics {
			for winner := range board.Color(2) {
				t := table{e, winner, m}
				if err := r.against("slow solver", t, answers); err != nil {
					return fmt.Errorf("%s: %w", t, err)
				}
			}
		}
		return nil
	}
	for _, e := range endings {
		if e.Men() > slowMen || len(metrics) == 0 {
			continue
		}
		start, before := time.Now(), r.Summary
		for batch := range plain.All(e) {
			if err := compare(e, batch); err != nil {
				return err
			}
		}
		if roots := castling(e, anywhere); roots != nil {
			zone := slow.Region(r.ctx, roots, func(p rules.Position) bool { return p.Castling() != 0 }, r.solver)
			if err := compare(e, zone); err != nil {
				return err
			}
		}
		r.progress(title(e)+" against the slow solver", before, start)
	}
	return nil
}

func (r *run) against(witness string, t table, answers slow.Answers) error {
	want, err := answers.Depths(t.metric, t.winner)
	if err != nil {
		return err
	}
	got, err := r.depths(t, answers.Positions)
	if err != nil {
		return err
	}
	r.agree(witness, t, answers.Positions, want, got)
	return nil
}
