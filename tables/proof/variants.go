package proof

import (
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// Parts names the parts of the proof.
var Parts = []string{"chess", "starchess", "fairy", "bans", "six"}

// PartOf gives the one of [Parts] that an ending belongs to.
func PartOf(e rules.Ending) string {
	switch b := e.Board(); {
	case solve.Large(e):
		return "six"
	case b != b.Unbanned():
		return "bans"
	case b != b.Base():
		return "fairy"
	default:
		return b.Name
	}
}

// variantEndings are compared with the slow solver. They have each named man, rays that overlap, long
// rides, fairy men beside pawns and castling rooks, unequal bans, and pawns that cannot promote at all.
var variantEndings = []struct{ board, endings string }{
	{"chess-amazon-chancellor-archbishop-nightrider-commoner", "KGvK KCvK KAvK KHvK KMvK KGvKC KAvKH KRvKH"},
	{"chess-camel-zebra-ferz-wazir", "KLZvK KFWvK"},
	{"chess-rd-wwdd-ba-cczz-hhg", "KUvK KYvK KUvKY KQvKT KJvKI"},
	{"chess-wnorbn", "KPvK KPvKR"},
	{"chess-wnoqrb-bnoqrbn", "KPvK KvKP KPvKP"},
	{"chess-commoner-bnoqrb", "KMvKP"},
	{"starchess-wnoqb-bnon", "KPvK KvKP KPvKP KRvKP"},
}

// variants lists the endings of every part but chess.
func variants() []rules.Ending {
	all := rules.EndingsOn(board.Starchess, 3, solve.CoveredMen)
	for _, m := range facts.FairyMaxima() {
		all = append(all, m.Ending)
	}
	for _, v := range variantEndings {
		for name := range strings.FieldsSeq(v.endings) {
			all = append(all, endingOn(v.board, name))
		}
	}
	return all
}

// endingOn reads an ending that is part of the program, so a fault panics.
func endingOn(variant, name string) rules.Ending {
	b, err := board.Parse(variant)
	if err != nil {
		panic(err)
	}
	e, err := rules.ParseEndingOn(b, name)
	if err != nil {
		panic(err)
	}
	return e
}

// starCounts checks the legal positions, the wins and the longest win of a table of Starchess.
func (r *run) starCounts(t table) error {
	published, ok := facts.Starchess(t.published())
	if !ok || t.metric != metric.DTM {
		return nil
	}
	ours, err := r.tally(t)
	if err != nil {
		return err
	}
	for turn := range board.Color(2) {
		side := ours.census[turn]
		var wins int64
		for _, level := range side.Depths {
			wins += level.Placements
		}
		r.compare(t.sided("legal", turn), published[turn].Legal, side.Legal.Placements)
		r.compare(t.sided("wins", turn), published[turn].Wins, wins)
		r.compare(t.sided("longest", turn), int64(published[turn].Longest), int64(len(side.Depths)-1))
	}
	return nil
}

// starLines checks the marks of the published lines that start in a table.
func (r *run) starLines(t table) error {
	for _, l := range facts.StarLines() {
		if t.metric != metric.DTM || !t.holds(l.Start, board.White) {
			continue
		}
		positions := []rules.Position{l.Start}
		for i, ply := range l.Plies {
			positions = append(positions, positions[i].Play(ply.Move))
		}
		depths, err := r.depths(table{t.ending, board.White, t.metric}, positions)
		if err != nil {
			return err
		}
		waiting, _ := l.Start.Pass()
		for i, ply := range l.Plies {
			before, after := positions[i], positions[i+1]
			figure := func(name string) facts.Figure {
				return t.figure(fmt.Sprintf("%s, move %d, %s %s", l.ID, before.MoveNumber(), before.SAN(ply.Move), name))
			}
			claim := func(name string, claimed, holds bool) {
				if claimed {
					r.compare(figure(name), 1, map[bool]int64{true: 1}[holds])
				}
			}
			claim("keeps the win", true, depths[i+1].Wins())
			claim("checks", ply.Check, after.InCheck())
			claim("mates", ply.Mate, after.Checkmate())
			claim("is forced", ply.Only, len(before.Moves()) == 1)
			claim("returns", ply.Returns, slices.Contains(waiting.Images(), after.Key()))
			if ply.GivesUp >= 0 {
				r.compare(figure("gives up"), int64(ply.GivesUp), int64(depths[i]-depths[i+1]))
			}
		}
	}
	return nil
}

// fairyMaxima checks the longest win of a table with fairy men.
func (r *run) fairyMaxima(t table) error {
	for _, m := range facts.FairyMaxima() {
		if t != (table{m.Ending, board.White, m.Metric}) {
			continue
		}
		ours, err := r.tally(t)
		if err != nil {
			return err
		}
		longest := metric.Depth(max(len(ours.census[board.White].Depths), len(ours.census[board.Black].Depths)) - 1)
		r.printf("longest    %s: %d", t, longest)
		r.compare(t.figure("longest"), int64(min(max(longest, m.Least), m.Most)), int64(longest))
	}
	return nil
}
