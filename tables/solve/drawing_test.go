package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// plainly works out a position's DTM from those after its moves.
func plainly(t *testing.T, s *solve.Solver, winner board.Color, p rules.Position) metric.Depth {
	t.Helper()
	after := depths(t, s, metric.DTM, winner, family(p)[1:])
	if p.Turn() != winner {
		if p.Checkmate() {
			return 0
		}
		if len(after) == 0 || slices.Contains(after, metric.NoWin) {
			return metric.NoWin
		}
		return slices.Max(after)
	}
	if after = slices.DeleteFunc(after, func(d metric.Depth) bool { return !d.Wins() }); len(after) == 0 {
		return metric.NoWin
	}
	return slices.Min(after) + 1
}

func TestAViewThatBranchesAgreesWithOneSolvedFromNothing(t *testing.T) {
	for _, fen := range []string{"8/8/8/8/4k3/8/2K5/QR4r1 w", "8/8/1P6/8/2k5/8/r7/1R4K1 w"} {
		for _, memory := range []int64{0, 2 << 30} {
			s := solve.New(solve.Options{Memory: memory})
			list := family(position(t, fen))
			plain := depths(t, s, metric.DTM, board.White, list)
			var sp []rules.Position
			for i, p := range list[1:] {
				if plain[1+i] == plain[0]-1 {
					sp = append(sp, p)
				}
			}
			got := depths(t, s.Drawing(sp), metric.DTM, board.White, list)
			s.Close()
			if want := depths(t, s.Drawing(sp), metric.DTM, board.White, list); !slices.Equal(got, want) || got[0] == plain[0] {
				t.Errorf("%s: got %v, want %v, which differs from %v", fen, got, want, plain)
			}
			s.Close()
		}
	}
}

func TestADrawnPositionIsNotItsTwinWithACaptureInPassing(t *testing.T) {
	s := roomy(t)
	rng := rand.New(rand.NewPCG(5, 6))
	for twins := 0; twins < 40; {
		before := ending(t, "KPvKP").Random(rng, board.Color(rng.IntN(2)))
		for _, p := range family(before) {
			if _, ok := p.EnPassant(); !ok {
				continue
			}
			setup := p.Setup()
			setup.EnPassant = 0
			twin, err := setup.Position()
			if err != nil {
				t.Fatal(err)
			}
			twins++
			view := s.Drawing([]rules.Position{twin})
			for winner := range board.Color(2) {
				got := depths(t, view, metric.DTM, winner, []rules.Position{twin, p, before})
				if want := []metric.Depth{metric.NoWin, plainly(t, view, winner, p), plainly(t, view, winner, before)}; !slices.Equal(got, want) {
					t.Fatalf("%v's wins in %v after %v: got %v, want %v", winner, p, before, got, want)
				}
			}
		}
	}
}

func TestSpoiltListsWhatItCounts(t *testing.T) {
	s := roomy(t)
	view := s.Drawing([]rules.Position{position(t, "4k3/8/4K3/4P3/8/8/8/8 b")})
	var listed []rules.Position
	last := metric.Depth(0)
	counts, err := view.Spoilt(t.Context(), board.White, ending(t, "KPvK"), 1<<30, func(p rules.Position, depth metric.Depth) {
		if depth < last {
			t.Errorf("depth %d follows %d", depth, last)
		}
		listed, last = append(listed, p), depth
	})
	if err != nil || len(listed) == 0 || int64(len(listed)) != counts[0].Classes+counts[1].Classes {
		t.Fatalf("listed %d of %v: %v", len(listed), counts, err)
	}
	if slices.Contains(depths(t, s, metric.DTM, board.White, listed), metric.NoWin) || slices.Max(depths(t, view, metric.DTM, board.White, listed)).Wins() {
		t.Error("a listed position is not spoilt")
	}
	var first []rules.Position
	_, err = view.Spoilt(t.Context(), board.White, ending(t, "KPvK"), 3, func(p rules.Position, _ metric.Depth) { first = append(first, p) })
	if err != nil || !slices.Equal(first, listed[:min(3, len(listed))]) {
		t.Errorf("the first three are %v: %v", first, err)
	}
}
