package solve_test

import (
	"maps"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// placements lists an ending's legal positions with one side to move.
func placements(e rules.Ending, turn board.Color) []rules.Position {
	b := e.Board()
	setup := rules.Setup{Board: b, Turn: turn}
	for c := range board.Color(2) {
		for _, role := range append(e.Roles(c), board.King) {
			setup.Men = append(setup.Men, rules.Man{Color: c, Role: role})
		}
	}
	all := map[rules.Position]bool{}
	var place func(i int)
	place = func(i int) {
		if i == len(setup.Men) {
			if p, err := setup.Position(); err == nil {
				all[p] = true
			}
			return
		}
		for m := &setup.Men[i]; int(m.Cell) < b.Size; m.Cell++ {
			m.Limping = false
			place(i + 1)
			if m.Limping = m.Role == board.Pawn && b.Limps(m.Color, m.Cell); m.Limping {
				place(i + 1)
			}
		}
		setup.Men[i].Cell = 0
	}
	place(0)
	return slices.Collect(maps.Keys(all))
}

func TestZugzwangsAreListedOnceEach(t *testing.T) {
	s := roomy(t)
	for _, c := range []struct {
		board  *board.Board
		name   string
		winner board.Color
	}{{board.Chess, "KPvK", board.White}, {board.Chess, "KvKR", board.Black}, {board.Starchess, "KvKP", board.Black}, {board.Starchess, "KQvK", board.White}} {
		e, err := rules.ParseEndingOn(c.board, c.name)
		if err != nil {
			t.Fatal(err)
		}
		want := map[rules.Position][2]metric.Depth{}
		for _, p := range placements(e, c.winner) {
			if twin, err := p.Pass(); err == nil {
				d := depths(t, s, metric.DTM, c.winner, []rules.Position{p, twin})
				if d[1].Wins() && (!d[0].Wins() || d[0] > d[1]) {
					want[p.Key()] = [2]metric.Depth(d)
				}
			}
		}
		if len(want) == 0 {
			t.Fatalf("%v has no zugzwang", e)
		}
		err = s.Zugzwangs(t.Context(), c.winner, e, func(z solve.Zugzwang) bool {
			for _, image := range z.Position.Images() {
				if d, ok := want[image]; !ok || d != [2]metric.Depth{z.Moving, z.Waiting} {
					t.Fatalf("%v: got %v, want %v", e, z, d)
				}
				delete(want, image)
			}
			return true
		})
		if err != nil || len(want) > 0 {
			t.Errorf("%v: %d were left out: %v", e, len(want), err)
		}
	}
}

func TestExamplesHaveTheirDepthAndFollowTheSeed(t *testing.T) {
	s := roomy(t)
	draw := func(seed uint64) []rules.Position {
		list, err := s.Examples(t.Context(), metric.DTM, board.Black, ending(t, "KPvKR"), board.White, 20, 8, seed)
		if err != nil || len(list) != 8 {
			t.Fatal(list, err)
		}
		return list
	}
	list := draw(1)
	for i, depth := range depths(t, s, metric.DTM, board.Black, list) {
		if depth != 20 || list[i].Turn() != board.White || list[i].Ending() != ending(t, "KPvKR") {
			t.Errorf("%v has depth %d", list[i], depth)
		}
	}
	if s.Close(); !slices.Equal(draw(1), list) || slices.Equal(draw(2), list) {
		t.Error("the examples do not follow the seed")
	}
}
