// Package facts holds the published figures that the solvers are checked against. Each file in
// testdata opens with its source and its way of counting.
//
// Endings are named as in "KRBvKR". Arrays of two are indexed by colour. Results are shared between
// callers and must not be changed.
package facts

import (
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

var (
	letters = [2]string{"w", "b"}
	names   = [2]string{"white", "black"}
)

// A Table names one colour's wins in an ending.
type Table struct {
	Ending string
	Winner board.Color
}

// A Maximum is the deepest win of a table with one colour to move.
type Maximum struct {
	Depth   metric.Depth // in the winner's moves, or metric.NoWin
	Count   int64        // positions at that depth, as Nalimov's index counts them
	Counted bool         // whether Count was published
}

// Maxima gives the maximal depths by the colour to move, and whether there are any for the metric.
// The papers list DTZ only where it differs from DTC, and DTZ50 only where it differs from DTZ, so
// there the listed figures stand in.
func Maxima(t Table, m metric.Metric) ([2]Maximum, bool) {
	if found, ok := maxima()[t][m]; ok {
		return found, true
	}
	switch m {
	case metric.DTZk(50):
		return Maxima(t, metric.DTZ)
	case metric.DTZ:
		return Maxima(t, metric.DTC)
	}
	return [2]Maximum{}, false
}

var maxima = sync.OnceValue(func() map[Table]map[metric.Metric][2]Maximum {
	all := map[Table]map[metric.Metric][2]Maximum{}
	for _, r := range read("max-depths.tsv") {
		for winner := range board.Color(2) {
			var sides [2]Maximum
			for turn := range sides {
				column := letters[winner] + "_" + letters[turn] + "tm"
				sides[turn].Depth = r.depth(column)
				if r["n_"+column] != "" {
					sides[turn].Count, sides[turn].Counted = r.count("n_"+column), true
				}
			}
			t := Table{r["ending"], winner}
			if all[t] == nil {
				all[t] = map[metric.Metric][2]Maximum{}
			}
			all[t][must(metric.Parse(r["metric"]))] = sides
		}
	}
	return all
})

// An Impact counts what the 50-move rule does to a table, by the colour to move, as Nalimov's index
// counts.
type Impact struct {
	Drawn   [2]int64 // wins that the rule draws
	Delayed [2]int64 // wins whose DTZ50 exceeds their DTZ
}

// FiftyMoveImpact gives the impact on a table of up to five men, which is zero for most.
func FiftyMoveImpact(t Table) Impact { return impacts()[t] }

var impacts = sync.OnceValue(func() map[Table]Impact {
	all := map[Table]Impact{}
	for _, r := range read("fifty-move-impact.tsv") {
		all[Table{r["ending"], r.winner()}] = Impact{
			Drawn:   [2]int64{r.count("drawn_wtm"), r.count("drawn_btm")},
			Delayed: [2]int64{r.count("delayed_wtm"), r.count("delayed_btm")},
		}
	}
	return all
})

// SyzygyStats is what the Syzygy generator prints for a table. Counts are by the colour to move, one
// for each symmetry class, with like men told apart.
type SyzygyStats struct {
	Legal, Wins, Cursed    [2]int64 // Wins hold under the 50-move rule, Cursed only without it
	Longest, LongestCursed Record
}

// A Record is a longest win with either colour to move.
type Record struct {
	Plies    metric.Depth // or metric.NoWin, and then there is no Position
	Position rules.Position
}

// Syzygy gives the statistics of a table, and whether there are any.
func Syzygy(t Table) (SyzygyStats, bool) {
	stats, ok := syzygy()[t]
	return stats, ok
}

var syzygy = sync.OnceValue(func() map[Table]SyzygyStats {
	all := map[Table]SyzygyStats{}
	for _, r := range read("syzygy-stats.tsv") {
		for winner := range board.Color(2) {
			own, other := letters[winner], letters[winner.Other()]
			var s SyzygyStats
			s.Wins[winner], s.Cursed[winner] = r.count(own+"_win"), r.count(own+"_cursed")
			s.Wins[winner.Other()], s.Cursed[winner.Other()] = r.count(other+"_loss"), r.count(other+"_blessed")
			for turn, letter := range letters {
				for _, class := range []string{"_win", "_cursed", "_draw", "_blessed", "_loss"} {
					s.Legal[turn] += r.count(letter + class)
				}
			}
			s.Longest, s.LongestCursed = r.record("max_"+names[winner]), r.record("max_cursed_"+names[winner])
			all[Table{r["ending"], winner}] = s
		}
	}
	return all
})

func (r row) record(prefix string) Record {
	record := Record{Plies: r.depth(prefix + "_dtz")}
	if record.Plies.Wins() {
		record.Position = r.position(prefix + "_fen")
	}
	return record
}

// A Share is how much of an ending a colour wins when it is to move, in hundredths.
type Share struct {
	Won       int64 // of a per cent of the legal positions
	MeanDepth int64 // of a move, over the wins
}

// Shares holds the shares in DTC that Tamplin & Haworth give in section 3.1.
var Shares = map[Table]Share{{"KBNvK", board.White}: {Won: 9951, MeanDepth: 2468}}
