package probe

import (
	"fmt"
	"strconv"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Distance is how far a position is from a win, in one metric. It never depends on the clock.
type Distance struct {
	Metric metric.Metric
	// Depth is that of whichever colour wins. It is [metric.NoWin] for a draw, and for a win that
	// the metric's move rule draws; it may be [metric.Pending] or [metric.Unknown].
	Depth metric.Depth
	// Losing says that the winner is not the side to move.
	Losing bool
}

// Signed gives the distance as the Lichess API does, and false where that has null. It is positive
// if the side to move wins, negative if it loses and 0 for a draw.
//
//	DTM     plies: 15 mates in 8, -14 is mated in 7; a mated position has none
//	Syzygy  plies to a capture, pawn move or mate; beyond ±100 the 50-move rule draws, and the
//	        number need not be a distance
//	others  the winner's moves
//
// Since 0 is a draw, a loss at depth 0 (mated, or forced to convert) reads -1 in all but DTM.
func (d Distance) Signed() (int, bool) {
	n := int(d.Depth)
	switch {
	case d.Depth == metric.NoWin:
		return 0, true
	case !d.Depth.Wins():
		return 0, false
	case d.Metric == metric.DTM && d.Losing:
		return -2 * n, n > 0
	case d.Metric == metric.DTM:
		return 2*n - 1, true
	case d.Losing:
		return -max(n, 1), true
	}
	return n, true
}

// before turns the distance after a move into that from before it, by way of it.
func (d Distance) before(m rules.Move) Distance {
	kind, winnersMove := d.Metric.Kind, d.Losing
	d.Losing = !d.Losing
	if !d.Depth.Wins() || kind == metric.Rule {
		return d
	}
	switch {
	case kind == metric.Plies && m.Zeroing() && d.Depth > metric.RulePlies:
		d.Depth = metric.RulePlies
	case kind == metric.Conversion && m.Conversion(), kind != metric.Mate && kind != metric.Conversion && m.Zeroing():
		d.Depth = 0
	}
	if winnersMove || kind == metric.Plies {
		d.Depth++
	}
	return d
}

// String gives the distance for people, with its unit: "35 moves", "1 ply", "draw", "unknown".
func (d Distance) String() string {
	switch {
	case d.Depth == metric.NoWin:
		return "draw"
	case d.Depth == metric.Pending:
		return "solving"
	case !d.Depth.Wins():
		return "unknown"
	case d.Metric != metric.Syzygy:
		return count(int(d.Depth), "move", "moves")
	case d.Depth > metric.RulePlies:
		// The number may count a later phase, so it is no distance to show.
		return "past the 50-move rule"
	}
	return count(int(d.Depth), "ply", "plies")
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Label gives a metric's short name for people. Syzygy's is DTZ, so that of the papers is DTZ∞: DTZk
// with no move rule.
func Label(m metric.Metric) string {
	switch {
	case m.Kind == metric.Mate:
		return "DTM"
	case m.Kind == metric.Conversion:
		return "DTC"
	case m.Kind == metric.Plies:
		return "DTZ"
	case m == metric.DTZ:
		return "DTZ∞"
	case m.Kind == metric.Zeroing:
		return "DTZ" + strconv.Itoa(m.K)
	case m == metric.DTR:
		return "DTR"
	}
	return "DTR" + strconv.Itoa(m.K)
}

// Explain says in a sentence what a metric counts.
func Explain(m metric.Metric) string {
	const zeroing = "The winner's moves until a capture, a pawn move or mate"
	const rule = "The shortest move rule, in place of 50 moves, under which the position is still won"
	switch {
	case m.Kind == metric.Mate:
		return "The winner's moves until mate, ignoring the 50-move rule."
	case m.Kind == metric.Conversion:
		return "The winner's moves until a capture, a promotion or mate, ignoring the 50-move rule."
	case m.Kind == metric.Plies:
		return "The plies (moves of either side) until a capture, a pawn move or mate that keeps the win under the 50-move rule."
	case m == metric.DTZ:
		return zeroing + ", ignoring the 50-move rule."
	case m.Kind == metric.Zeroing:
		return fmt.Sprintf("%s, where going more than %d moves without one is a draw.", zeroing, m.K)
	case m == metric.DTR:
		return rule + "."
	}
	return fmt.Sprintf("%s; anything shorter than %d reads as %[2]d.", rule, m.K)
}
