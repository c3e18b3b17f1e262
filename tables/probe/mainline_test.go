package probe_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// In a main line DTZ is what it says: the plies to the next capture, pawn move or mate.
func TestAMainlineKeepsToItsDTZ(t *testing.T) {
	for _, start := range randomPositions(t, 2) {
		l, err := tablebase.Mainline(t.Context(), start)
		a := answer(t, start.FEN())
		if err != nil || l.DTZ != a.DTZ() || l.Mate != (a.Category == probe.Win || a.Category == probe.Loss) {
			t.Fatalf("%s is a %s, and gives %s, %v", start, a.Category, l.AppendJSON(nil), err)
		}
		p, dtz := start, l.DTZ
		for i, m := range l.Moves {
			plies := 1 + slices.IndexFunc(l.Moves[i:], func(m probe.Move) bool { return m.Zeroing() || m.Checkmate })
			if plies > 0 && plies != int(dtz.Depth) || m.DTZ().Losing == dtz.Losing || !slices.Contains(p.Moves(), m.Move) {
				t.Fatalf("%s: ply %d of %s", start, i, l.AppendJSON(nil))
			}
			p, dtz = p.Play(m.Move), m.DTZ()
		}
		switch {
		case l.Mate && (!p.Checkmate() || l.Winner == p.Turn()),
			a.Category == probe.Draw && len(l.Moves) > 0,
			a.Category != probe.Draw && !l.Mate && p.Clock() != metric.RulePlies:
			t.Errorf("%s ends in %s", start, p)
		}
	}
}

// No ending of four men has a phase that outlasts the rule, so the source makes one up: after a promotion.
func TestAMainlinePrefersAWinToACursedOne(t *testing.T) {
	cursed := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		depths, err := solver.Depths(ctx, m, c, ps)
		for i, depth := range depths {
			if m == metric.Syzygy && depth.Wins() && ps[i].Cells(c, board.Queen) != 0 {
				depths[i] += metric.RulePlies
			}
		}
		return depths, err
	}), probe.Options{})
	for tb, want := range map[*probe.Tablebase]string{tablebase: "c8=Q", cursed: "c8=R"} {
		if l, err := tb.Mainline(t.Context(), position(t, "8/2P5/2K5/8/8/8/7k/8 w")); err != nil || l.Moves[0].SAN != want {
			t.Errorf("got %s, %v, want %s first", l.AppendJSON(nil), err, want)
		}
	}
}

func TestAMainlineNeverGuesses(t *testing.T) {
	noRooks := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		depths, err := solver.Depths(ctx, m, c, ps)
		for i := range depths {
			if ps[i].Cells(c, board.Rook) != 0 {
				depths[i] = metric.Unknown
			}
		}
		return depths, err
	}), probe.Options{})
	for _, fen := range []string{"8/8/8/3k4/8/8/8/R3K3 w", "8/8/8/5P2/4K3/8/8/k7 w"} {
		_, err := noRooks.Mainline(t.Context(), position(t, fen))
		if uncovered, ok := errors.AsType[*probe.UncoveredError](err); !ok || uncovered.Position.Ending().String() != "KRvK" {
			t.Errorf("%s gives %v", fen, err)
		}
	}
	if _, err := upTo(14, false).Mainline(t.Context(), position(t, "8/8/8/3k4/8/8/8/R3K3 w")); !errors.Is(err, probe.ErrPending) {
		t.Errorf("a solve under way gives %v", err)
	}
}
