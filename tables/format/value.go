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
