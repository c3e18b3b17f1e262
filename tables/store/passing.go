package store

import (
	"slices"

	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A passing is a position with a right to capture en passant. A file holds it only without the right,
// so its value is the better of that and of the captures.
type passing struct {
	value    *format.Value
	captures []rules.Move
	// after holds the value of the position after each capture.
	after []format.Value
	// forced says that there is no other move. The file then has a mate or a stalemate that is none.
	forced bool
}

// inPassing gives a position's captures en passant, and whether they are its only moves.
func inPassing(p *rules.Position) (captures []rules.Move, forced bool) {
	if _, ok := p.EnPassant(); !ok {
		return nil, false
	}
	moves := p.Moves()
	captures = slices.DeleteFunc(moves, func(m rules.Move) bool { return !m.EnPassant })
	return captures, len(captures) == len(moves)
}

func (p passing) settle(m metric.Metric) {
	for n, capture := range p.captures {
		move := probe.Move{Move: capture, Distances: []probe.Distance{distance(m, p.after[n])}}
		cost := move.Cost(m)
		if m.Kind == metric.Rule && cost.Depth.Wins() {
			cost.Depth = max(cost.Depth, 1, metric.Depth(m.K)) // even a capture that mates takes a move
		}
		v := format.Value(cost.Depth + 1)
		if cost.Losing {
			v = -v
		}
		if p.forced && n == 0 || better(v, *p.value) {
			*p.value = v
		}
	}
}

// better reports whether the side to move prefers a to b: the quicker win, or the slower loss.
func better(a, b format.Value) bool {
	if a > 0 && b > 0 || a < 0 && b < 0 {
		return a < b
	}
	return a > b
}
