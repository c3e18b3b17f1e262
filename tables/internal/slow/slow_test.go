package slow

import (
	"context"
	"errors"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

var (
	metrics = []metric.Metric{metric.DTM, metric.DTC, metric.DTZ, metric.Syzygy}
	shared  = New(metrics...)
)

// Package proof ties the four-man endings to the facts, through the quick solver.
func small() []rules.Ending { return rules.Endings(3, 3) }

func position(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParsePosition(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func depth(t *testing.T, m metric.Metric, winner board.Color, p rules.Position) metric.Depth {
	t.Helper()
	depths, err := shared.Depths(t.Context(), m, winner, []rules.Position{p})
	if err != nil {
		t.Fatal(err)
	}
	return depths[0]
}

func TestPublishedPositions(t *testing.T) {
	checked, endings := 0, small()
	for _, v := range facts.Values() {
		if slices.Contains(endings, v.Position.Ending().Normal()) {
			checked++
			if got := depth(t, v.Metric, v.Winner, v.Position); got < v.Least || got > v.Most {
				t.Errorf("%s of %s in %s = %d, want %d", v.Metric, v.Winner, v.Position.FEN(), got, v.Least)
			}
		}
	}
	if checked == 0 {
		t.Error("no position was checked")
	}
}

func TestPublishedMaxima(t *testing.T) {
	for _, e := range small() {
		type cell struct {
			m            metric.Metric
			winner, turn board.Color
		}
		longest := map[cell]metric.Depth{} // one more than the depth
		for batch := range shared.All(e) {
			for _, m := range metrics {
				for winner := range board.Color(2) {
					depths, _ := batch.Depths(m, winner)
					for i, d := range depths {
						if p := batch.Positions[i]; d.Wins() {
							c := cell{m, winner, p.Turn()}
							if p.Ending() != e {
								c = cell{m, winner.Other(), p.Turn().Other()}
							}
							longest[c] = max(longest[c], d+1)
						}
					}
				}
			}
		}
		for winner := range board.Color(2) {
			table := facts.Table{Ending: e.String(), Winner: winner}
			for _, m := range metrics[:3] {
				want, _ := facts.Maxima(table, m)
				for turn := range board.Color(2) {
					if got := longest[cell{m, winner, turn}] - 1; got != want[turn].Depth {
						t.Errorf("%v, %s, %s to move: longest is %d, want %d", table, m, turn, got, want[turn].Depth)
					}
				}
			}
			want, _ := facts.Syzygy(table)
			got := max(longest[cell{metric.Syzygy, winner, board.White}], longest[cell{metric.Syzygy, winner, board.Black}]) - 1
			if got != want.Longest.Plies {
				t.Errorf("%v: longest is %d plies, want %d", table, got, want.Longest.Plies)
			}
		}
	}
}

func TestDTRIsTheLeastRuleThatWins(t *testing.T) {
	e, _ := rules.ParseEnding("KPvK")
	for batch := range shared.All(e) {
		dtr, _ := batch.Depths(metric.DTR, board.White)
		dth, _ := batch.Depths(metric.DTH(8), board.White)
		for _, k := range []int{5, 8, 11} {
			under, _ := batch.Depths(metric.DTZk(k), board.White)
			for i, d := range dtr {
				if under[i].Wins() != (d.Wins() && int(d) <= k) || d.Wins() && dth[i] != max(d, 8) {
					t.Fatalf("%s: DTR %d, DTH8 %d, DTZ%d %d", batch.Positions[i].FEN(), d, dth[i], k, under[i])
				}
			}
		}
	}
}

func TestCastlingRightsCount(t *testing.T) {
	shorter := 0
	root := position(t, "8/8/8/8/8/2k5/8/4K2R w K -")
	zone := Region(t.Context(), []rules.Position{root}, func(p rules.Position) bool { return p.Castling() != 0 }, shared)
	var roots []rules.Position
	for c := range board.Cell(64) {
		setup := root.Setup().Remove(root.Cells(board.Black, board.King).First()).Put(rules.Man{Color: board.Black, Cell: c})
		if p, err := setup.Position(); err == nil && p.Castling() != 0 {
			roots = append(roots, p)
		}
	}
	if len(zone.Positions) != 1 {
		t.Errorf("every move gives up the right, yet the zone has %d positions", len(zone.Positions))
	}
	for _, p := range roots {
		bare := p.Setup()
		bare.Castling = 0
		without, _ := bare.Position()
		switch a, b := depth(t, metric.DTM, board.White, p), depth(t, metric.DTM, board.White, without); {
		case a > b:
			t.Errorf("%s: mate in %d, but in %d without the right", p.FEN(), a, b)
		case a < b:
			shorter++
		}
	}
	if shorter == 0 {
		t.Error("castling never shortens a mate")
	}
}

func TestRegionAgreesWithWholeEndings(t *testing.T) {
	root := position(t, "8/8/8/8/8/k7/6P1/7K w")
	for _, inside := range []bool{true, false} {
		region := Region(t.Context(), []rules.Position{root}, func(rules.Position) bool { return inside }, shared)
		if inside != (len(region.Positions) > 6000) {
			t.Errorf("inside %v: %d positions", inside, len(region.Positions))
		}
		for _, m := range append(metrics, metric.DTZk(8), metric.DTH(7)) {
			got, err := region.Depths(m, board.White)
			want, _ := shared.Depths(t.Context(), m, board.White, region.Positions)
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("inside %v, %s: the depths differ (%v)", inside, m, err)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	five := []rules.Position{position(t, "8/3B4/8/1R6/5r2/8/3K4/5k2 w")}
	if got := depth(t, metric.DTM, board.White, five[0]); got != metric.Unknown {
		t.Errorf("five men have depth %d", got)
	}
	if _, err := Region(t.Context(), five, func(rules.Position) bool { return false }, New()).Depths(metric.DTM, board.White); err == nil {
		t.Error("a region with an unknown edge was solved")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := shared.Depths(ctx, metric.DTM, board.White, five); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gave %v", err)
	}
}
