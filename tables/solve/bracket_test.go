package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// Two knights against a pawn have quick mates, slow ones that the rule allows, and ones that it spoils.
func TestBoundsFromDTMGiveTheTrueDTZOrNone(t *testing.T) {
	e, _ := rules.ParseEnding("KNNvKP")
	pawn, _ := rules.ParsePosition("8/8/8/7p/8/8/8/K1k5 w")
	rng := rand.New(rand.NewPCG(1, 0))
	var positions []rules.Position
	for len(positions) < eagerQuestions {
		if p := e.Random(rng, board.Color(rng.IntN(2))); p.Cells(board.Black, board.Pawn) == pawn.Cells(board.Black, board.Pawn) {
			positions = append(positions, p)
		}
	}
	s := New(Options{Memory: 2 << 30})
	defer s.Close()
	ask := func(m metric.Metric, positions []rules.Position) []metric.Depth {
		depths, err := s.Depths(t.Context(), m, board.White, positions)
		if err != nil {
			t.Fatal(err)
		}
		return depths
	}
	mates := ask(metric.DTM, positions)
	in := &inquiry{positions: positions, depths: slices.Repeat([]metric.Depth{metric.Pending}, len(positions))}
	for i, p := range positions {
		sl, v := look(p, board.White)
		in.add(keyOf(sl, metric.Syzygy), question{v, i})
	}
	if err := s.bracket(t.Context(), in); err != nil {
		t.Fatal(err)
	}
	for k := range s.cache.tables {
		if k.metric != metric.DTM && k.slice != in.order[0].slice {
			t.Fatalf("%v was solved by %v", k.ending(board.White), k.metric)
		}
	}
	var agreed, sound, cursed int
	for i, want := range ask(metric.Syzygy, slices.Concat(positions, positions))[:len(positions)] {
		switch got := in.depths[i]; {
		case got == want && want.Wins():
			agreed++
		case got == metric.Pending && want > metric.RulePlies:
			cursed++
		case got == metric.Pending && want.Wins():
			sound++
		case got != want:
			t.Errorf("%v, mate in %d: got %d, want %d", positions[i], mates[i], got, want)
		}
	}
	if agreed == 0 || sound == 0 || cursed == 0 {
		t.Errorf("the bounds agree on %d wins, and leave %d sound and %d cursed ones", agreed, sound, cursed)
	}
}
