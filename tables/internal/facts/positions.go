package facts

import (
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Value is a published depth of one colour's win in one position.
type Value struct {
	Source   string // "oracle", or the paper's name for the position
	Position rules.Position
	Winner   board.Color
	Metric   metric.Metric
	// Least and Most bound the depth. They differ only where a Syzygy file may have rounded it.
	Least, Most metric.Depth
}

// Values gives every published depth of a single position: the oracle positions, the examples of
// Tamplin & Haworth and the studies of Haworth & Rusz. Either colour may be the stronger.
func Values() []Value { return values() }

var values = sync.OnceValue(func() []Value {
	var all []Value
	for _, r := range read("oracle-positions.tsv") {
		all = append(all, r.oracle()...)
	}
	for _, r := range read("example-positions.tsv") {
		all = append(all, r.example()...)
	}
	for _, r := range read("quoted-positions.tsv") {
		depth := r.depth("moves")
		all = append(all, Value{r["key"], r.position("fen"), r.winner(), must(metric.Parse(r["metric"])), depth, depth})
	}
	return all
})

// oracle gives the DTM and the Syzygy depth of both colours, of which at most one wins.
func (r row) oracle() []Value {
	p := r.position("fen")
	var all []Value
	for winner := range board.Color(2) {
		sign := 1
		if winner != p.Turn() {
			sign = -1
		}
		zeroing := Value{"oracle", p, winner, metric.Syzygy, metric.NoWin, metric.NoWin}
		if wdl := sign * r.number("wdl"); wdl > 0 {
			zeroing.Least = metric.Depth(sign * r.number("dtz"))
			zeroing.Most = zeroing.Least + 1
			if wdl == 2 {
				zeroing.Most = min(zeroing.Most, metric.RulePlies)
			}
		}
		all = append(all, zeroing)
		if r["dtm"] != "-" {
			mate := metric.NoWin
			if plies := sign * r.number("dtm"); plies > 0 {
				mate = moves(metric.Depth(plies), winner == p.Turn())
			}
			all = append(all, Value{"oracle", p, winner, metric.DTM, mate, mate})
		}
	}
	return all
}

func (r row) example() []Value {
	p, winner := r.position("fen"), r.winner()
	var all []Value
	for _, m := range []metric.Metric{metric.DTC, metric.DTM, metric.DTR, metric.DTZ, metric.DTZk(50)} {
		if r[m.String()] == "?" {
			continue
		}
		depth := r.depth(m.String())
		if depth.Wins() {
			// The longest phase need not be the first, and the winner makes the last move of each.
			depth = moves(depth, winner == p.Turn() || m == metric.DTR)
		}
		all = append(all, Value{r["key"], p, winner, m, depth, depth})
	}
	return all
}

// moves gives how many of a line's plies are the winner's.
func moves(plies metric.Depth, winnerStarts bool) metric.Depth {
	if winnerStarts {
		plies++
	}
	return plies / 2
}
