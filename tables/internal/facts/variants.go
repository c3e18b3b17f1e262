package facts

import (
	"strconv"
	"strings"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A StarSide counts one colour's wins in an ending of Starchess with one colour to move. Every image counts.
type StarSide struct {
	Legal, Wins int64
	Longest     metric.Depth // DTM in the winner's moves, or metric.NoWin
}

// Starchess gives an independent solver's counts for a table, by the colour to move.
func Starchess(t Table) ([2]StarSide, bool) {
	sides, ok := starTables()[t]
	return sides, ok
}

// StarClasses gives, by ending, the independent solver's count of the legal positions of Starchess with
// either side to move: one for each symmetry class, and with rooks only on the cells 4 to 34.
var StarClasses = sync.OnceValue(func() map[string]int64 {
	all := map[string]int64{}
	for _, r := range read("starchess-maxima.tsv") {
		all[r["ending"]] = r.count("classes")
	}
	return all
})

// movesOf turns the plies of a mate into the winner's moves.
func movesOf(plies metric.Depth) metric.Depth {
	if !plies.Wins() {
		return plies
	}
	return (plies + 1) / 2
}

var starTables = sync.OnceValue(func() map[Table][2]StarSide {
	all := map[Table][2]StarSide{}
	for _, r := range read("starchess-maxima.tsv") {
		for winner := range board.Color(2) {
			var sides [2]StarSide
			for turn := range board.Color(2) {
				side, result := letters[turn], "loss"
				if turn == winner {
					result = "win"
				}
				sides[turn] = StarSide{r.count(side + "_legal"), r.count(side + "_" + result), movesOf(r.depth(side + "_max_" + result))}
			}
			all[Table{r["ending"], winner}] = sides
		}
	}
	return all
})

func starPosition(text string) rules.Position {
	return must(rules.ParsePositionOn(board.Starchess, text))
}

// StarValues gives the DTM of Haworth and Rusz's positions of Starchess, and of a deepest one of each ending.
var StarValues = sync.OnceValue(func() (all []Value) {
	add := func(source string, p rules.Position, winner board.Color, d metric.Depth) {
		all = append(all, Value{Source: source, Position: p, Winner: winner, Metric: metric.DTM, Least: d, Most: d})
	}
	for _, r := range read("starchess-positions.tsv") {
		for _, turn := range letters {
			add(r["id"], starPosition(r["position"]+" "+turn), board.White, r.depth(turn+"tm"))
		}
	}
	for _, r := range read("starchess-maxima.tsv") {
		if plies := r.depth("max_dtm"); plies.Wins() {
			p := starPosition(r["position"])
			add("deepest", p, p.Turn()^board.Color(1-plies%2), movesOf(plies))
		}
	}
	return all
})

// A Line is published play in which White keeps a win.
type Line struct {
	ID    string
	Start rules.Position
	Plies []Ply
}

// A Ply is a move with what its marks claim.
type Ply struct {
	Move              rules.Move
	Check, Mate, Only bool
	// GivesUp is the moves of DTM that Black gives up, or -1 if nothing is claimed.
	GivesUp int
	// Returns says that the move leads to an image of the start, with Black to move.
	Returns bool
}

// StarLines gives Haworth and Rusz's lines of Starchess. It panics if a move is illegal or ambiguous.
var StarLines = sync.OnceValue(func() (all []Line) {
	for _, r := range read("starchess-lines.tsv") {
		l := Line{ID: r["id"], Start: starPosition(r["position"])}
		p := l.Start
		for text := range strings.FieldsSeq(r["moves"]) {
			if text == "z" {
				l.Plies[len(l.Plies)-1].Returns = true
				continue
			}
			has := func(mark string) bool { return strings.Contains(text, mark) }
			ply := Ply{Move: must(p.ParseMove(text)), Check: has("+"), Mate: has("#"), Only: has("°"), GivesUp: -1}
			if _, moves, ok := strings.Cut(text, "(-"); ok {
				ply.GivesUp = must(strconv.Atoi(strings.TrimSuffix(moves, ")")))
			} else if has("'") {
				ply.GivesUp = 0
			}
			l.Plies, p = append(l.Plies, ply), p.Play(ply.Move)
		}
		all = append(all, l)
	}
	return all
})

// A FairyMaximum bounds the longest of White's wins in an ending with fairy men, in his moves.
type FairyMaximum struct {
	Ending      rules.Ending
	Metric      metric.Metric
	Least, Most metric.Depth
}

// FairyMaxima gives the figures with which H.G. Muller describes his generator. That of the commoners is
// "about 40", which we take to be within a tenth.
var FairyMaxima = sync.OnceValue(func() []FairyMaximum {
	b := must(board.Parse("chess-nightrider-commoner"))
	return []FairyMaximum{
		{must(rules.ParseEndingOn(b, "KMvKM")), metric.DTM, 36, 44},
		{must(rules.ParseEndingOn(b, "KBMvKH")), metric.DTC, 308, 308},
	}
})
