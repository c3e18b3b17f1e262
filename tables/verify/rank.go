package verify

import (
	"fmt"
	"math"

	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A rank is a value as the side to move prefers it: from being mated, at 1, through ever slower losses, the
// draw and ever quicker wins. So a position's rank is the greatest of its moves'. Zero is none.
type rank uint16

const (
	drawn rank = math.MaxInt16 / 2
	// unknown outranks all: a position with a move of unknown worth is unknown.
	unknown rank = math.MaxUint16
)

func rankOf(v format.Value) rank {
	switch {
	case v < 0:
		return rank(-v)
	case v > 0:
		return 2*drawn - rank(v)
	}
	return drawn
}

func (r rank) String() string {
	switch {
	case r < drawn:
		return fmt.Sprint("a loss in ", int(r)-1)
	case r > drawn:
		return fmt.Sprint("a win in ", int(2*drawn-r)-1)
	}
	return "a draw"
}

// worth gives the rank of playing a move, from the known distance of the position after it.
func worth(move rules.Move, after probe.Distance) rank {
	m := after.Metric
	cost := probe.Move{Move: move, Distances: []probe.Distance{after}}.Cost(m)
	switch {
	case m.Kind == metric.Zeroing && m.K != 0 && int(cost.Depth) > m.K:
		return drawn
	case cost.Losing:
		return rankOf(-format.Value(cost.Depth + 1))
	}
	return rankOf(format.Value(cost.Depth + 1))
}

// quietWorths gives the worth of a move that is no capture or pawn move, by the value after it as a uint16.
func quietWorths(m metric.Metric) *[1 << 16]rank {
	var worths [1 << 16]rank
	for v := -format.Value(drawn) + 2; v < format.Value(drawn)-1; v++ {
		worths[uint16(v)] = worth(rules.Move{}, probe.Distance{Metric: m, Depth: v.Depth(v > 0), Losing: v < 0})
	}
	return &worths
}
