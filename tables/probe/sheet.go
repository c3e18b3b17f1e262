package probe

import (
	"iter"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// The places of the two metrics that every probe has.
const (
	dtmColumn = iota
	dtzColumn
)

func (t *Tablebase) probeMetrics(further []metric.Metric) []metric.Metric {
	if t.options.SP {
		return []metric.Metric{metric.DTM}
	}
	metrics := []metric.Metric{dtmColumn: metric.DTM, dtzColumn: metric.Syzygy}
	for _, m := range further {
		if !slices.Contains(metrics, m) {
			metrics = append(metrics, m)
		}
	}
	return metrics
}

// A sheet holds the depths that some probes need. It has a row for each root, followed by one for
// each of the root's moves, and a column for each colour and metric. The positions after the moves
// are not kept: making them again costs less than the memory would.
type sheet struct {
	roots     []rules.Position
	metrics   []metric.Metric
	rootsOnly bool // the moves have no rows

	sp      bool                // see [Options.SP]
	first   []int               // by root, its row
	columns [2][][]metric.Depth // by winner, metric and row
}

// rule lays out a sheet's rows, fills in what the rules settle, and leaves the rest pending.
func (t *Tablebase) rule(s *sheet) {
	s.sp, s.first = t.options.SP, make([]int, len(s.roots))
	var settled [2][]metric.Depth
	for root := range s.roots {
		s.first[root] = len(settled[0])
		for _, p := range s.rows(root) {
			for c, depth := range t.byRule(p) {
				settled[c] = append(settled[c], depth)
			}
		}
	}
	for c := range s.columns {
		for range s.metrics {
			s.columns[c] = append(s.columns[c], slices.Clone(settled[c]))
		}
	}
}

// rows yields the rows of a root and its moves, with their positions.
func (s *sheet) rows(root int) iter.Seq2[int, rules.Position] {
	return func(yield func(int, rules.Position) bool) {
		p := s.roots[root]
		if !yield(s.first[root], p) || s.rootsOnly {
			return
		}
		for i, m := range p.Moves() {
			if !yield(s.first[root]+1+i, p.Play(m)) {
				return
			}
		}
	}
}

// span gives the rows of a root and its moves in one column.
func (s *sheet) span(root int, winner board.Color, column int) []metric.Depth {
	depths := s.columns[winner][column]
	if root+1 < len(s.roots) {
		depths = depths[:s.first[root+1]]
	}
	return depths[s.first[root]:]
}

// distances appends a row's distance in each metric.
func (s *sheet) distances(distances []Distance, row int, turn board.Color) []Distance {
	own, other := s.columns[turn], s.columns[turn.Other()]
	losing := other[dtmColumn][row].Wins()
	for column, m := range s.metrics {
		d := Distance{Metric: m, Depth: metric.NoWin, Losing: losing}
		switch a, b := own[dtmColumn][row], other[dtmColumn][row]; {
		case losing:
			d.Depth = other[column][row]
		case a.Wins():
			d.Depth = own[column][row]
		case a == metric.Unknown || b == metric.Unknown:
			d = alone(m, own[column][row], other[column][row])
		case a == metric.Pending || b == metric.Pending:
			d.Depth = metric.Pending
		}
		distances = append(distances, d)
	}
	return distances
}

// alone gives a distance from the two colours' depths in its own metric, where DTM does not say who wins.
func alone(m metric.Metric, own, other metric.Depth) Distance {
	if other.Wins() || own.Wins() || own == metric.NoWin && other == metric.NoWin {
		return Distance{Metric: m, Depth: max(own, other), Losing: other.Wins()}
	}
	return Distance{Metric: m, Depth: metric.Unknown}
}
