package study

import (
	"context"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/slow"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// The paper's six-man examples. Without the build tag slow, this checks only that the solver would take them.
func TestSixMen(t *testing.T) {
	for title, check := range map[string]func(*testing.T, *solve.Solver, *pgn.Game){
		"Hornecker": checkHornecker, "Mandler": checkMandler, "B1Z,": checkB1Z,
	} {
		t.Run(title, func(t *testing.T) {
			if err := solve.Check(example(title).Root.Position); err != nil {
				t.Fatal(err)
			}
			if full {
				s := solve.New(solve.Options{Memory: 1 << 30})
				defer s.Close()
				check(t, s, example(title))
			}
		})
	}
}

func judge(t *testing.T, s *solve.Solver, game *pgn.Game, want map[string]string) {
	r := must(Over(s).Check(t.Context(), game))
	t.Log(r)
	got := verdicts(t, r, r.Moves)
	for move, kind := range want {
		if !strings.HasPrefix(got[move], kind) {
			t.Errorf("%s is %q", move, got[move])
		}
	}
}

func checkHornecker(t *testing.T, s *solve.Solver, game *pgn.Game) {
	judge(t, s, game, map[string]string{"16. Qa5": "time-waster", "16. Qf1+": "time-waster"})
}

func checkB1Z(t *testing.T, s *solve.Solver, game *pgn.Game) {
	if z := must(Over(s).Zugzwang(t.Context(), game.Root.Position)); z.Moving != 18 || z.Transit == nil || z.Transit.Max != 3 {
		t.Error(z)
	}
}

// checkMandler has the slow solver confirm the verdict on 2. Nh3, which the paper could not reach. It solves all
// positions with the study's own pawns, and takes only the values after a capture or a pawn's move from the solver.
func checkMandler(t *testing.T, s *solve.Solver, game *pgn.Game) {
	judge(t, s, game, map[string]string{"2. Ne2": "time-waster", "2. Nh3": "converging-dual 4. Ne5"})
	line := game.MainLine()
	nh3 := line[1].Position.Play(must(line[1].Position.ParseMove("Nh3")))
	for plies, wins := range map[int]bool{6: true, 7: false} {
		outside := without{s, []rules.Position{game.Root.Position.Key()}}
		for _, n := range line[:plies] {
			outside.sp = append(outside.sp, n.Position.Key())
		}
		region := slow.Region(t.Context(), []rules.Position{nh3}, func(p rules.Position) bool { return !slices.Contains(outside.sp, p) }, outside)
		depth := must(region.Depths(metric.DTM, board.White))[0]
		if t.Logf("with the line drawn up to %s, the slow solver gives 2. Nh3 depth %d", name(line[plies-1]), depth); depth.Wins() != wins {
			t.Fail()
		}
	}
}

// without is a solver that denies some wins, and changes nothing else.
type without struct {
	*solve.Solver
	sp []rules.Position
}

func (w without) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	found, err := w.Solver.Depths(ctx, m, winner, positions)
	for i := range found {
		if slices.Contains(w.sp, positions[i]) {
			found[i] = metric.NoWin
		}
	}
	return found, err
}
