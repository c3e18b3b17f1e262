package probe_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

func TestUnmovesAgreeWithProbesOfTheEarlierPosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	marks := map[[3]bool]int{}
	for _, b := range []*board.Board{board.Chess, board.Starchess} {
		for _, name := range []string{"KRvK", "KPvK", "KQvK"} {
			e, _ := rules.ParseEndingOn(b, name)
			for i := range 8 {
				p := e.Random(rng, board.Color(i%2))
				unmoves, err := tablebase.Unmoves(t.Context(), p, nil)
				if err != nil || len(unmoves) != len(p.Unmoves()) {
					t.Fatalf("%s: %d un-moves, %v", p, len(unmoves), err)
				}
				for _, u := range unmoves {
					a, _ := tablebase.Probe(t.Context(), u.Before)
					var asGood, keeping []rules.Move
					for _, m := range a.Moves {
						if m.Cost(metric.DTM).Depth == a.Moves[0].Cost(metric.DTM).Depth && m.Category == a.Moves[0].Category {
							asGood = append(asGood, m.Move)
						}
						if m.Category.Opposite() == a.Category {
							keeping = append(keeping, m.Move)
						}
					}
					got, only := [3]bool{u.Best, u.OnlyBest, u.Only}, []rules.Move{u.Move}
					want := [3]bool{slices.Contains(asGood, u.Move), slices.Equal(asGood, only), slices.Equal(keeping, only)}
					if marks[got]++; got != want || u.Category != a.Category || u.DTM() != a.DTM() || u.Pending {
						t.Fatalf("%s, %s: got %+v, want %s and %v", u.Before, u.SAN, u, brief(a.Value), want)
					}
				}
			}
		}
	}
	if len(marks) != 4 {
		t.Errorf("the marks were %v", marks)
	}
}

// filed is a source that has every table, in which nobody wins.
type filed struct{ probe.Source }

func (filed) Covers(rules.Position, metric.Metric) bool { return true }

func TestCostlyUncapturesAreValuedOnlyFromFiles(t *testing.T) {
	draws := sourceFunc(func(_ context.Context, _ metric.Metric, _ board.Color, ps []rules.Position) ([]metric.Depth, error) {
		return slices.Repeat([]metric.Depth{metric.NoWin}, len(ps)), nil
	})
	for _, c := range []struct {
		fen    string
		source probe.Source
		pick   func(rules.Unmove) bool
		want   [3]string // of the quiet un-moves, those that bring back a piece, and those that bring back a pawn
	}{
		{"8/8/8/3k4/8/8/R7/4K3 b", draws, func(u rules.Unmove) bool { return !u.Move.Captures() }, [3]string{"draw", "solving", "solving"}},
		{"8/8/8/3k4/8/1P6/R7/4K3 b", draws, nil, [3]string{"draw", "draw", "unknown"}},
		{"8/8/8/3k4/8/1P6/R7/4K3 b", filed{draws}, nil, [3]string{"draw", "draw", "draw"}},
		{"8/3B4/8/1R6/5r2/8/3K4/5k2 b", draws, nil, [3]string{"draw", "unknown", "unknown"}},
	} {
		unmoves, err := probe.New(c.source, probe.Options{}).Unmoves(t.Context(), position(t, c.fen), c.pick)
		if err != nil || len(unmoves) == 0 {
			t.Fatal(err)
		}
		for _, u := range unmoves {
			want := c.want[0]
			if u.Move.Captures() {
				want = c.want[1+u.Before.Cells(board.Black, board.Pawn).Count()]
			}
			if u.DTM().String() != want || u.Pending != (want == "solving") || u.Best && want != "draw" {
				t.Errorf("%s from %s is %+v, want %s", u.SAN, u.Before, u, want)
			}
		}
	}
}

func TestTheDeepestAncestor(t *testing.T) {
	// The longest mate of KRvK takes 16 moves from Black's move, so nothing before its end is deeper.
	line, err := tablebase.Line(t.Context(), position(t, "8/8/8/8/8/8/2Rk4/1K6 b"), probe.LineOptions{})
	if err != nil || len(line.Moves) != 32 {
		t.Fatalf("the line has %d plies, %v", len(line.Moves), err)
	}
	end := line.Start
	for _, m := range line.Moves {
		end = end.Play(m)
	}
	for width, exact := range map[int]bool{1 << 20: true, 5: false} {
		a, err := tablebase.Ancestor(t.Context(), end, width)
		if err != nil || a.Exact != exact || exact && len(a.Moves) != 32 || len(a.Moves) == 0 {
			t.Fatalf("width %d: %d plies, exact %v, %v", width, len(a.Moves), a.Exact, err)
		}
		p := a.Start
		for i, m := range a.Moves {
			if plies, _ := answer(t, p.FEN()).DTM().Signed(); max(plies, -plies) != len(a.Moves)-i || !slices.Contains(p.Moves(), m) {
				t.Fatalf("%s is not %d plies from mate", p, len(a.Moves)-i)
			}
			p = p.Play(m)
		}
		if p.Key() != end.Key() {
			t.Errorf("the line ends in %s", p)
		}
	}
	if a, err := tablebase.Ancestor(t.Context(), position(t, "8/8/8/3k4/8/8/8/1N2K3 w"), 0); err != nil || len(a.Moves) != 0 {
		t.Errorf("a draw has the ancestor %s, %v", a.Start, err)
	}
	if _, err := upTo(3, false).Ancestor(t.Context(), end, 0); !errors.Is(err, probe.ErrPending) {
		t.Errorf("an unfinished solve gives %v", err)
	}
}

func TestTheResultMapShowsTheKeySquares(t *testing.T) {
	var log []string
	p := position(t, "4k3/8/8/8/4P3/8/8/4K3 b")
	king, _ := board.Chess.Named("e1")
	spots, err := logging(&log).ResultMap(t.Context(), p, king)
	var wins []string
	for _, s := range spots {
		if want := answer(t, s.Position.FEN()); s.Category != want.Category || s.DTM() != want.DTM() {
			t.Errorf("%s: got %s, want %s", s.Position, brief(s.Value), brief(want.Value))
		}
		if s.Category == probe.Loss {
			wins = append(wins, board.Chess.Names[s.Cell])
		}
	}
	if got := strings.Join(wins, " "); err != nil || len(spots) != 64-7 || !strings.Contains(got, "d6 e6 f6") || strings.Contains(got, "e5") || !slices.Equal(log, []string{"White dtm"}) {
		t.Errorf("%d cells, wins on %s, asking for %v, %v", len(spots), got, log, err)
	}
	if _, err := tablebase.ResultMap(t.Context(), p, king+1); err == nil {
		t.Error("an empty cell has a map")
	}
	late, err := tablebase.Values(t.Context(), []rules.Position{position(t, "8/8/8/3k4/8/8/8/R3K3 w - - 74 100")})
	if err != nil || late[0].Category != probe.CursedWin {
		t.Errorf("a late mate is %+v, %v", late, err)
	}
}

func TestChessSP(t *testing.T) {
	const start = "7k/8/6K1/8/8/8/8/R7 w - - 99 80"
	sp := []rules.Position{position(t, "R6k/8/6K1/8/8/8/8/8 b"), position(t, "8/8/8/3k4/8/8/8/R3K3 w")}
	view := solver.Drawing(sp)
	tb := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		if m != metric.DTM {
			t.Errorf("%s is asked for", m)
		}
		return view.Depths(ctx, m, c, ps)
	}), probe.Options{SP: true})
	for _, p := range sp {
		if a, err := tb.Probe(t.Context(), p); err != nil || a.Verdict() != "Draw" {
			t.Errorf("%s: %s, %v", p, a.Verdict(), err)
		}
	}
	a, err := tb.Probe(t.Context(), position(t, start))
	i := slices.IndexFunc(a.Moves, func(m probe.Move) bool { return m.Checkmate })
	if err != nil || a.Category != probe.Win || a.DTM().Depth < 2 || a.Moves[i].Summary() != "draw" {
		t.Fatalf("got %s, %v", a.Verdict(), err)
	}
	var played []rules.Move
	l, err := tb.Line(t.Context(), a.Position, probe.LineOptions{Played: func(m rules.Move) { played = append(played, m) }})
	if err != nil || l.Summary() != a.Verdict() || !slices.Equal(played, l.Moves) {
		t.Errorf("the line gives %s, not %s, %v", l.Summary(), a.Verdict(), err)
	}
}

func TestALineWithinTheRuleNeedsNoDTZ(t *testing.T) {
	var log []string
	l, err := logging(&log).Line(t.Context(), position(t, "8/8/8/3k4/8/8/8/R3K3 w"), probe.LineOptions{})
	if err != nil || l.Summary() != "White mates in 14" || !slices.Equal(log, []string{"White dtm"}) {
		t.Errorf("got %s, asking for %v, %v", l.Summary(), log, err)
	}
}
