package format

import "maximin/tables/metric"

// A Value is a position's result for the side to move: 0 for a draw, one more than the depth for a win,
// and minus that for a loss. So a mated position is -1.
type Value int16

// Depth gives the depth of a win, for the side to move or for the other, or [metric.NoWin].
func (v Value) Depth(sideToMove bool) metric.Depth {
	if !sideToMove {
		v = -v
	}
	return metric.Depth(max(v, 0) - 1)
}

// maxValue bounds the size of a value.
const maxValue = 1 << 12

// rank orders values as the side to move prefers them, from 0 for being mated.
func (v Value) rank() int {
	switch {
	case v < 0:
		return int(-v) - 1
	case v > 0:
		return 2*maxValue - 1 - int(v)
	}
	return maxValue - 1
}

// ranked is the inverse of rank.
func ranked(rank int) Value {
	switch {
	case rank < maxValue-1:
		return Value(-rank - 1)
	case rank > maxValue-1:
		return Value(2*maxValue - 1 - rank)
	}
	return 0
}

// before gives the value, for the side that makes it, of a king's quiet move to a position with this one.
func (v Value) before(m metric.Metric) Value {
	switch {
	case v < 0 && m.Kind != metric.Rule:
		return 1 - v
	case v > 0 && m.Kind == metric.Plies:
		return -1 - v
	}
	return -v
}
