package probe_test

import (
	"fmt"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

func stats(t *testing.T, name string, m metric.Metric) probe.Statistics {
	t.Helper()
	ending, err := rules.ParseEnding(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := probe.Stats(t.Context(), solver, ending, m)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The figures are those of Tamplin & Haworth, section 3.1.
func TestWinPresence(t *testing.T) {
	s := stats(t, "KBNvK", metric.DTC).WhiteToMove
	share := float64(s.Wins) / float64(s.Wins+s.Draws+s.Losses)
	got := fmt.Sprintf("%.2f%% %.2f %.2f %d", 100*share, *s.MeanDepth.Wins, s.WinPresence.Wins, s.LongestWin.Moves)
	if want := fmt.Sprintf("99.51%% 24.68 %.2f 33", 0.9951*24.68); got != want || s.LongestLoss != nil || s.MeanDepth.Losses != nil {
		t.Errorf("got %s and %+v, want %s and no loss", got, s, want)
	}
}

func TestStatsCountPlacements(t *testing.T) {
	// Syzygy counts one of each pair of mirror images.
	for _, name := range []string{"KPvK", "KRvKP"} {
		s := stats(t, name, metric.DTM)
		white, _ := facts.Syzygy(facts.Table{Ending: name, Winner: board.White})
		black, _ := facts.Syzygy(facts.Table{Ending: name, Winner: board.Black})
		for turn, side := range []probe.SideStatistics{s.WhiteToMove, s.BlackToMove} {
			own, other := white, black
			if turn == int(board.Black) {
				own, other = black, white
			}
			if side.Wins != 2*own.Wins[turn] || side.Losses != 2*other.Wins[turn] || side.Wins+side.Draws+side.Losses != 2*white.Legal[turn] {
				t.Errorf("%s: got %d, %d and %d", name, side.Wins, side.Draws, side.Losses)
			}
			for _, longest := range []*probe.Extreme{side.LongestWin, side.LongestLoss} {
				if longest == nil {
					continue
				}
				a := answer(t, longest.FEN)
				if int(a.DTM().Depth) != longest.Moves || a.DTM().Losing != (longest == side.LongestLoss) || int(a.Position.Turn()) != turn {
					t.Errorf("%s: %+v is %s", name, longest, brief(a.Value))
				}
			}
		}
	}
}

func TestAMoveRuleTurnsWinsIntoDraws(t *testing.T) {
	free, ruled := stats(t, "KvKR", metric.DTZ).BlackToMove, stats(t, "KvKR", metric.DTZk(10)).BlackToMove
	var late int64
	for _, n := range free.Histogram.Wins[11:] {
		late += n
	}
	if late == 0 || ruled.Draws != free.Draws+late || ruled.LongestWin.Moves != 10 || ruled.Spoilt.Wins != 0 {
		t.Errorf("got %+v, want %d more draws than %d", ruled, late, free.Draws)
	}
}

func TestTheFiftyMoveRulesImpact(t *testing.T) {
	// The paper counts one of each pair of mirror images.
	s := stats(t, "KNNvKP", metric.DTZ)
	white := facts.FiftyMoveImpact(facts.Table{Ending: "KNNvKP", Winner: board.White})
	black := facts.FiftyMoveImpact(facts.Table{Ending: "KNNvKP", Winner: board.Black})
	w, b := s.WhiteToMove, s.BlackToMove
	got := []int64{w.Spoilt.Wins, b.Spoilt.Losses, w.Delayed.Wins, b.Delayed.Losses, w.Spoilt.Losses, b.Spoilt.Wins, w.Delayed.Losses, b.Delayed.Wins}
	for i, want := range []int64{
		white.Drawn[0], white.Drawn[1], white.Delayed[0], white.Delayed[1], black.Drawn[0], black.Drawn[1], black.Delayed[0], black.Delayed[1],
	} {
		if got[i] != 2*want {
			t.Errorf("figure %d is %d, want %d", i, got[i], 2*want)
		}
	}
}
