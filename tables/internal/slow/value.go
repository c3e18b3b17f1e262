package slow

import (
	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A value is a result for the side to move: 0 for a draw, n+1 for a win in n, -(n+1) for a loss in n.
//
// In DTR, n is the depth. In every other metric it counts plies. Where the metric counts the winner's
// moves, a win in d moves is 2d-1 plies and a loss in d moves is 2d.
type value int16

const draw value = 0

func win(n int) value  { return value(n + 1) }
func loss(n int) value { return -win(n) }

func (v value) length() int { return int(max(v, -v)) - 1 }

// like gives a value with the result of v and another length.
func (v value) like(n int) value {
	if v < 0 {
		return loss(n)
	}
	return win(n)
}

// depth reads a value as the depth of one side's win.
func (v value) depth(m metric.Metric, winnerToMove bool) metric.Depth {
	switch {
	case v == draw || v > 0 != winnerToMove:
		return metric.NoWin
	case m.Kind == metric.Plies || m.Kind == metric.Rule:
		return metric.Depth(v.length())
	}
	return metric.Depth((v.length() + 1) / 2)
}

// valueOf is the inverse of depth, for a win in a metric other than DTR.
func valueOf(m metric.Metric, d metric.Depth, winnerToMove bool) value {
	plies := int(d)
	if m.Kind != metric.Plies {
		plies *= 2
		if winnerToMove {
			plies--
		}
	}
	if winnerToMove {
		return win(plies)
	}
	return loss(plies)
}

// worth gives the value of playing a move, from the value of the position after it.
func worth(m metric.Metric, move rules.Move, after value) value {
	mover := -after
	switch {
	case after == draw:
		return draw
	case m.Kind == metric.Plies && move.Zeroing():
		if after.length() > metric.RulePlies {
			return mover.like(metric.RulePlies + 1)
		}
		return mover.like(1)
	case m.Kind == metric.Zeroing && move.Zeroing(), m.Kind == metric.Conversion && move.Conversion():
		if mover > 0 {
			return win(1)
		}
		return loss(0)
	}
	return mover.like(after.length() + 1)
}

// Answers holds some positions and can value them all in any metric.
type Answers struct {
	Positions []rules.Position
	// values may give the wins of the other colour as draws.
	values func(m metric.Metric, winner board.Color) ([]value, error)
}

// Depths gives the depth of winner's win in each of the positions.
func (a Answers) Depths(m metric.Metric, winner board.Color) ([]metric.Depth, error) {
	values, err := a.values(m, winner)
	depths := make([]metric.Depth, len(values))
	for i, v := range values {
		depths[i] = v.depth(m, a.Positions[i].Turn() == winner)
	}
	return depths, err
}
