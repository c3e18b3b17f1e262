// Package metric names the ways in which the distance to a win is counted.
package metric

import (
	"fmt"
	"strconv"
	"strings"
)

// A Kind is what a [Metric] counts towards.
type Kind uint8

const (
	// Mate counts the winner's moves to mate.
	Mate Kind = iota
	// Conversion counts the winner's moves to mate, a capture or a promotion.
	Conversion
	// Zeroing counts the winner's moves to mate, a capture or a pawn move.
	Zeroing
	// Rule is the least K for which the position is won under DTZk.
	Rule
	// Plies is Syzygy's DTZ: plies to mate, a capture or a pawn move. A depth above [RulePlies]
	// is a win that the 50-move rule draws, and a zeroing move into such a win has depth 101.
	Plies
)

// RulePlies is the number of plies that the 50-move rule allows between zeroing moves.
const RulePlies = 100

// A Metric is a way to count depth. Metrics are comparable.
type Metric struct {
	Kind Kind
	// K is the move rule of a Zeroing metric: a phase of more than K of the winner's moves is
	// drawn. For Rule it is the least depth told apart: smaller ones read as K. Zero means none.
	K int
}

// The metrics that take no parameter.
var (
	DTM    = Metric{Kind: Mate}
	DTC    = Metric{Kind: Conversion}
	DTZ    = Metric{Kind: Zeroing}
	DTR    = Metric{Kind: Rule}
	Syzygy = Metric{Kind: Plies}
)

// DTZk is DTZ under a k-move rule.
func DTZk(k int) Metric { return Metric{Zeroing, k} }

// DTH is DTR with every depth up to k read as k, which is much quicker to solve.
func DTH(k int) Metric { return Metric{Rule, k} }

// MaxK is the longest move rule that [Parse] accepts.
const MaxK = 9999

var names = [...]string{Mate: "dtm", Conversion: "dtc", Zeroing: "dtz", Rule: "dtr", Plies: "syzygy"}

// String gives the name that [Parse] reads, such as "dtz50".
func (m Metric) String() string {
	if m.K == 0 {
		return names[m.Kind]
	}
	return names[m.Kind] + strconv.Itoa(m.K)
}

// Parse reads a metric's name in either letter case.
func Parse(name string) (Metric, error) {
	text := strings.ToLower(strings.TrimSpace(name))
	for kind, prefix := range names {
		rest, ok := strings.CutPrefix(text, prefix)
		m := Metric{Kind: Kind(kind)}
		if ok && rest == "" {
			return m, nil
		}
		if ok && (m.Kind == Zeroing || m.Kind == Rule) {
			k, err := strconv.Atoi(strings.TrimSpace(rest))
			if err != nil || k < 1 || k > MaxK {
				return Metric{}, fmt.Errorf("metric %q: the move rule must be a number from 1 to %d", name, MaxK)
			}
			return Metric{m.Kind, k}, nil
		}
	}
	return Metric{}, fmt.Errorf("unknown metric %q: use dtm, dtc, dtz, dtzK (such as dtz50) or dtr", name)
}

// A Depth is the distance to one colour's win, in the unit of its metric, whichever side is to move.
// It is never negative for a win. A mated position has depth 0; so has, in the metrics that count
// moves and stop at a conversion, a position in which the loser can only convert.
type Depth int16

const (
	// NoWin means that the colour does not win: it draws or loses.
	NoWin Depth = -1
	// Pending means that the solve has not reached the position yet.
	Pending Depth = -2
	// Unknown means that the position is beyond the solver's limits.
	Unknown Depth = -3
)

// Wins reports whether the depth is that of a win.
func (d Depth) Wins() bool { return d >= 0 }
