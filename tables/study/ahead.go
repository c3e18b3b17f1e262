package study

import (
	"context"

	"maximin/tables/probe"
	"maximin/tables/rules"
)

const (
	// mostAhead is the number of positions after which no more are added to a look-up ahead.
	mostAhead = 1 << 12
	// aheadMen is the most men of a search that looks ahead. A larger table has so many blocks that most
	// of those read ahead are never needed.
	aheadMen = 4
)

// foresee has the source read, in one question, what a node needs and what those next in line at either end of
// the search do. It changes nothing of the search, whose own look-ups then find their blocks in the cache.
func (s *search) foresee(ctx context.Context, n *node) error {
	if !s.ahead || n.foreseen {
		return nil
	}
	defer func(spent int) { s.spent = spent }(s.spent)
	var positions []rules.Position
	add := func(n *node) {
		if n.foreseen || n.state == won || len(positions) > mostAhead {
			return
		}
		n.foreseen = true
		if _, next := successors(n.position); n.state == open {
			positions = append(positions, next...)
		}
		if n.suspect {
			positions = append(positions, s.predecessors(n)...)
		}
	}
	add(n)
	for _, level := range s.levels {
		for _, other := range level {
			add(other)
		}
	}
	_, err := depths(ctx, s.source, s.winner, filter(positions, func(i int) bool { return probe.Filed(s.source, positions[i]) }))
	return err
}
