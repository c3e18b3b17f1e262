package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func ending(t *testing.T, name string) rules.Ending {
	t.Helper()
	e, err := rules.ParseEnding(name)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// family gives a position and those after each of its moves.
func family(p rules.Position) []rules.Position {
	list := []rules.Position{p}
	for _, m := range p.Moves() {
		list = append(list, p.Play(m))
	}
	return list
}

func position(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParsePosition(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func depths(t *testing.T, s *solve.Solver, m metric.Metric, winner board.Color, positions []rules.Position) []metric.Depth {
	t.Helper()
	got, err := s.Depths(t.Context(), m, winner, positions)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

// A solver that keeps everything is checked against the facts and the slow solver in package proof.
// Here it is the reference for one that has to trim, drop and solve again.
func roomy(t *testing.T) *solve.Solver {
	s := solve.New(solve.Options{Memory: 4 << 30})
	t.Cleanup(s.Close)
	return s
}

func TestAnswersDoNotDependOnWhatIsCached(t *testing.T) {
	names := []string{"KPvK", "KPvKP", "KRvKP", "KPPvK", "KQvKP", "KNPvK", "KQvKR", "KBNvK"}
	metrics := []metric.Metric{metric.DTM, metric.DTM, metric.DTC, metric.Syzygy, metric.DTZk(9)}
	reference := roomy(t)
	for _, memory := range []int64{1, 8 << 20, 40 << 20, 0} {
		rng := rand.New(rand.NewPCG(uint64(memory), 1))
		s := solve.New(solve.Options{Memory: memory})
		for range 25 {
			p := ending(t, names[rng.IntN(len(names))]).Random(rng, board.Color(rng.IntN(2)))
			m, winner := metrics[rng.IntN(len(metrics))], board.Color(rng.IntN(2))
			for range 3 { // walk on, as the page does
				list := family(p)
				if got, want := depths(t, s, m, winner, list), depths(t, reference, m, winner, list); !slices.Equal(got, want) {
					t.Fatalf("memory %d, %v's %v in %v: got %v, want %v", memory, winner, m, p, got, want)
				}
				p = list[rng.IntN(len(list))]
			}
		}
		s.Close()
	}
}

func TestATableKeptInPartIsSolvedAgainInTime(t *testing.T) {
	s := solve.New(solve.Options{})
	defer s.Close()
	depths(t, s, metric.DTM, board.White, family(position(t, "8/8/8/1pP5/8/8/k7/3K4 w")))
	for i, depth := range depths(t, s, metric.DTM, board.White, family(position(t, "7K/8/k1P5/7p/8/8/8/8 w"))) {
		if depth != metric.NoWin {
			t.Errorf("position %d of Réti's draw has depth %d", i, depth)
		}
	}
}

func TestPromotedEndingsAreDroppedAndRestored(t *testing.T) {
	list := family(position(t, "8/1P4P1/8/8/8/2k5/8/K5Q1 w"))
	s := solve.New(solve.Options{Memory: 1})
	defer s.Close()
	if got, want := depths(t, s, metric.DTM, board.White, list), depths(t, roomy(t), metric.DTM, board.White, list); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACancelledSolveGoesOnWhereItStopped(t *testing.T) {
	list := family(position(t, "8/8/8/8/8/2k5/2n5/KBB5 w"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reached []int
	s := solve.New(solve.Options{Progress: func(p solve.Progress) {
		if p.Ending.Men() == 5 {
			if reached = append(reached, p.Depth); p.Depth > 0 {
				cancel()
			}
		}
	}})
	defer s.Close()
	if _, err := s.Depths(ctx, metric.DTM, board.White, list); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want the context's error", err)
	}
	if got, want := depths(t, s, metric.DTM, board.White, list), depths(t, roomy(t), metric.DTM, board.White, list); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !slices.IsSorted(reached) {
		t.Errorf("the solve started again: it reported depths %v", reached)
	}
}

func TestAnswersShowWhileSolvingAndAreFinal(t *testing.T) {
	list := family(position(t, "8/8/8/8/8/1K6/R7/1k2B1r1 w"))
	var early [][]metric.Depth
	s := solve.New(solve.Options{Progress: func(p solve.Progress) { early = append(early, slices.Clone(p.Depths)) }})
	defer s.Close()
	final := depths(t, s, metric.DTM, board.White, list)
	partial := false
	for _, seen := range early {
		partial = partial || slices.ContainsFunc(seen, metric.Depth.Wins) && slices.Contains(seen, metric.Pending)
		for i, depth := range seen {
			if depth != metric.Pending && depth != final[i] {
				t.Fatalf("%v showed as %d and ended as %d", list[i], depth, final[i])
			}
		}
	}
	if !partial {
		t.Errorf("no win showed before the solve ended in %v", final)
	}
}

func TestOldTablesAreDropped(t *testing.T) {
	const budget = 24 << 20
	s := solve.New(solve.Options{Memory: budget})
	for _, e := range rules.Endings(4, 4) {
		if e.Pawns() > 0 {
			continue
		}
		if _, err := s.Longest(t.Context(), metric.DTM, board.White, e); err != nil {
			t.Fatal(err)
		}
		if s.Bytes() > budget {
			t.Fatalf("%d bytes after %v", s.Bytes(), e)
		}
	}
	if s.Close(); s.Bytes() != 0 {
		t.Errorf("%d bytes after Close", s.Bytes())
	}
}

func TestCountingWhileSolvingAgreesWithCountingAfterwards(t *testing.T) {
	s := solve.New(solve.Options{})
	defer s.Close()
	for _, name := range []string{"KRvKP", "KQRRvK"} {
		got, err := s.Census(t.Context(), metric.DTM, board.White, ending(t, name))
		want, err2 := roomy(t).Census(t.Context(), metric.DTM, board.White, ending(t, name))
		if err != nil || err2 != nil {
			t.Fatal(err, err2)
		}
		for turn := range got {
			if len(got[turn].Depths) == 0 || !slices.Equal(got[turn].Depths, want[turn].Depths) {
				t.Errorf("%s: got %v, want %v", name, got[turn], want[turn])
			}
		}
	}
}

func TestLimits(t *testing.T) {
	for fen, within := range map[string]bool{
		"4k3/7p/8/8/8/8/PP6/4K3 w":        true,
		"8/8/2Kp4/3P2k1/3q4/8/8/5Q2 w":    true,
		"8/8/8/8/5p2/4k1p1/4N1P1/5K2 w":   true,
		"8/3kn2b/1R6/8/8/8/8/B6K w":       false,
		"4k3/6pp/8/8/8/8/PP6/4K3 w":       false,
		"6k1/5ppp/8/8/8/8/5PPP/1R4K1 w":   false,
		"8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w": false,
		rules.StartFEN:                    false,
	} {
		p := position(t, fen)
		_, refused := errors.AsType[*solve.LimitError](solve.Check(p))
		if refused == within {
			t.Errorf("%s: refused is %v", fen, refused)
		}
		if !within && depths(t, roomy(t), metric.DTM, board.White, []rules.Position{p})[0] != metric.Unknown {
			t.Errorf("%s has a depth", fen)
		}
	}
	if _, err := roomy(t).Longest(t.Context(), metric.DTM, board.White, ending(t, "KRBvKBN")); err == nil {
		t.Error("a six-man ending was not refused")
	}
}
