package main

import (
	"context"
	"iter"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// crowd is the number of placements of an ending's pieces from which solving it is quicker than reading it. A
// position and its moves lie in a dozen blocks, and a solve takes as long as decoding about a thousand.
const crowd = 150

// crowded finds the pawnless five-man endings that some positions are scattered all over. With pawns a solve
// costs several endings, and smaller tables are soon in the cache.
func crowded(positions []rules.Position) map[rules.Ending]bool {
	placements := map[rules.Ending]map[board.Set]bool{}
	endings := map[rules.Ending]bool{}
	for _, p := range positions {
		e := p.Ending().Normal()
		if e.Men() != solve.CoveredMen || e.Pawns() > 0 || endings[e] {
			continue
		}
		if placements[e] == nil {
			placements[e] = map[board.Set]bool{}
		}
		placements[e][p.Occupied()&^p.Cells(board.White, board.King)&^p.Cells(board.Black, board.King)] = true
		endings[e] = len(placements[e]) >= crowd
	}
	return endings
}

// probeAll yields the answers to some positions in order, each with its origin if it is asked for.
func (s *source) probeAll(ctx context.Context, positions []rules.Position, metrics []metric.Metric) (iter.Seq2[probe.Answer, func() origin], error) {
	const usual, solved = 0, 1
	endings := crowded(positions)
	ways := make([]uint8, len(positions))
	var parts [2][]rules.Position
	for i, p := range positions {
		if len(endings) > 0 && endings[p.Ending().Normal()] {
			ways[i] = solved
		}
		parts[ways[i]] = append(parts[ways[i]], p)
	}
	var answers [2]iter.Seq[probe.Answer]
	for way, from := range []probe.Source{usual: s, solved: s.solver} {
		var err error
		if answers[way], err = probe.New(from, probe.Options{}).ProbeAll(ctx, parts[way], metrics...); err != nil {
			return nil, err
		}
	}
	return func(yield func(probe.Answer, func() origin) bool) {
		var next [2]func() (probe.Answer, bool)
		for way := range next {
			var stop func()
			next[way], stop = iter.Pull(answers[way])
			defer stop()
		}
		for _, way := range ways {
			a, _ := next[way]()
			from := func() origin { return origin{solved: true} }
			if way == usual {
				from = func() origin { return s.originOf(a) }
			}
			if !yield(a, from) {
				return
			}
		}
	}, nil
}
