package probe_test

import (
	"strings"
	"testing"

	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

func strategy(t *testing.T, name string) probe.Strategy {
	t.Helper()
	s, err := probe.ParseStrategy(name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func line(t *testing.T, fen, attack, defence string) probe.Line {
	t.Helper()
	l, err := tablebase.Line(t.Context(), position(t, fen), probe.LineOptions{Attack: strategy(t, attack), Defence: strategy(t, defence)})
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return l
}

func repeats(l probe.Line) bool {
	p := l.Start
	seen := map[rules.Position]bool{p.Key(): true}
	for _, m := range l.Moves {
		if p = p.Play(m); seen[p.Key()] {
			return true
		}
		seen[p.Key()] = true
	}
	return false
}

var strategySpellings = map[string]string{
	"SZoM-": "SZoM-", "sz°m-": "SZoM-", "SZ° Z₅₀⁻ Z−": "SZoZ50-Z-", "ZoH50": "SZoH50-", "SZ_{50}^+": "SZ50+", "SM": "SM-",
	"SR-C+": "SR-C+", "": "default", "Default": "default",
}

func TestStrategySpellings(t *testing.T) {
	for text, want := range strategySpellings {
		if got := strategy(t, text).String(); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"S", "SX-", "SZ0M-", "SM50-", "SH-", "SRo", "SM--", "SZ99999-", "S" + strings.Repeat("M-", 9), "best"} {
		if s, err := probe.ParseStrategy(text); err == nil {
			t.Errorf("%q reads as %s", text, s)
		}
	}
}

func FuzzParseStrategy(f *testing.F) {
	for text := range strategySpellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := probe.ParseStrategy(text); err == nil && strategy(t, s.String()).String() != s.String() {
			t.Errorf("%s does not read back", s)
		}
	})
}

func TestTheEndsOfLines(t *testing.T) {
	for _, c := range []struct {
		fen, attack string
		plies       int
		summary     string
	}{
		{"k7/8/2K5/8/8/8/6P1/7R w", "", 3, "White mates in 2"},
		{"r7/8/8/8/8/6k1/8/7K w - - 98 70", "", 2, "Black mates in 1"},
		{"r7/8/8/8/8/6k1/8/7K w - - 99 70", "", 1, "Draw by the 50-move rule after 1 move"},
		{"8/8/8/3k4/8/8/8/R3K3 w - - 104 130", "", 0, "A draw can be claimed under the 50-move rule"},
		{"R5k1/8/6K1/8/8/8/8/8 b", "", 0, "Checkmate: White wins"},
		{"8/8/8/3k4/8/8/8/1N2K1N1 w", "", 0, "Draw"},
		{"6k1/5ppp/8/8/8/8/5PPP/1R4K1 w", "SZoH50-", 1, "White mates in 1"},
	} {
		if l := line(t, c.fen, c.attack, ""); len(l.Moves) != c.plies || l.Summary() != c.summary {
			t.Errorf("%s: got %s", c.fen, l.Game())
		}
	}
	if l := line(t, "8/8/8/3k4/8/8/8/R3K3 w", "SM+", ""); l.End != probe.Repetition || l.Game().Result != "1/2-1/2" {
		t.Errorf("the slowest attack gives %s", l.Game())
	}
	l, err := tablebase.Line(t.Context(), position(t, "8/8/8/3k4/8/8/8/R3K3 w - - 104 130"), probe.LineOptions{IgnoreRule: true})
	if err != nil || l.Summary() != "White mates in 14" {
		t.Errorf("without the rule: %s, %v", l.Summary(), err)
	}
	if _, err := tablebase.Line(t.Context(), position(t, rules.StartFEN), probe.LineOptions{}); err == nil || !strings.Contains(err.Error(), "too many") {
		t.Errorf("32 men give %v", err)
	}
}

func TestTheDefaultLineKeepsTheResultAndNeverRepeats(t *testing.T) {
	named := probe.NamedStrategies()
	slower := 0
	for i, p := range randomPositions(t, 12) {
		// The clock leaves the winner just enough time, or one ply too little, or is random.
		s := p.Setup()
		if dtz := answer(t, p.FEN()).DTZ().Depth; dtz > 0 && i%3 != 2 {
			s.Clock = uint32(100 - int(dtz) + i%3)
		}
		a := answer(t, s.FEN())
		won := a.Category == probe.Win || a.Category == probe.Loss
		l := line(t, s.FEN(), "", "")
		if won != (l.End == probe.Checkmate) || repeats(l) {
			t.Fatalf("%s is a %s, but gives %s", s.FEN(), a.Category, l.Game())
		}
		if dtm, _ := a.DTM().Signed(); won && len(l.Moves) != max(dtm, -dtm) {
			if slower++; max(dtm, -dtm)+int(s.Clock) <= 100 {
				t.Fatalf("%s: the quickest mate is safe, but the line is %s", s.FEN(), l.Game())
			}
		}
		other := named[i%len(named)]
		if l := line(t, s.FEN(), "", other.Defence); won && (l.End != probe.Checkmate || repeats(l)) {
			t.Fatalf("%s: the win is lost in %s", s.FEN(), l.Game())
		}
		if l := line(t, s.FEN(), other.Attack, ""); !won && l.End == probe.Checkmate {
			t.Fatalf("%s: the draw is lost in %s", s.FEN(), l.Game())
		}
	}
	if slower < 10 {
		t.Errorf("only %d lines had to leave the quickest mate", slower)
	}
}

func TestMinimaxingAMetricTakesItsDepth(t *testing.T) {
	for _, p := range randomPositions(t, 3) {
		a := answer(t, p.Key().FEN(), metric.DTC, metric.DTZ)
		if !a.DTM().Depth.Wins() {
			continue
		}
		for name, m := range map[string]metric.Metric{"SM-": metric.DTM, "SC-": metric.DTC, "SZ-": metric.DTZ} {
			l := line(t, p.Key().FEN(), name, name)
			moves, at := metric.Depth(0), l.Start
			for _, move := range l.Moves {
				if at.Turn() == l.Attacker {
					moves++
				}
				if at = at.Play(move); m == metric.DTC && move.Conversion() || m == metric.DTZ && move.Zeroing() {
					break
				}
			}
			if moves != a.Distance(m).Depth || l.Defence.String() != name[:2]+"+" {
				t.Fatalf("%s has %s %s, but gives %s", p, m, a.Distance(m), l.Game())
			}
		}
	}
}

// The positions are those of Tamplin & Haworth, "Chess Endgames: Data and Strategy", Table 7.
func TestThePapersStrategyFailures(t *testing.T) {
	const (
		qpq1 = "8/8/1P5Q/1K6/3q4/8/5k2/8 w"
		nnp2 = "8/8/1N6/p7/8/4N3/8/K1k5 w"
		nnp3 = "8/8/8/2pN4/8/k1N5/8/2K5 w"
	)
	a := answer(t, qpq1)
	if want := "The quickest mate, by b7, loses the win to the 50-move rule. Play Qg5 to keep it."; a.Warning() != want ||
		brief(a.Value) != "win 99 125" || sans(a, probe.Loss) != "Qg5" || sans(a, probe.BlessedLoss) != "b7" {
		t.Errorf("got %s and the warning %q", brief(a.Value), a.Warning())
	}
	for _, c := range []struct {
		fen, attack, defence, first string
		mates                       bool
	}{
		{qpq1, "", "", "Qg5", true},
		{qpq1, "SM-", "", "b7", false},
		{qpq1, "SZoM-", "", "b7", false},
		{nnp2, "SZ-", "SZ50+", "Nbc4", false},
		{nnp2, "SZ50-", "SZ50+", "Na4", true},
		{nnp2, "SZ°Z50-Z-", "SZ50+", "Na4", true},
		{nnp2, "SZ°H50-", "SH50+", "Na4", true},
		{nnp2, "", "", "Na4", true},
		{nnp3, "SZ°H50-", "SH50+", "Nb1+", false},
	} {
		l := line(t, c.fen, c.attack, c.defence)
		if l.Start.SAN(l.Moves[0]) != c.first || c.mates != (l.End == probe.Checkmate) || c.attack == "" && repeats(l) {
			t.Errorf("%+v: got %s", c, l.Game())
		}
	}
}

func TestTheDefaultLineSeldomChangesTables(t *testing.T) {
	var log []string
	l, err := logging(&log).Line(t.Context(), position(t, "8/8/8/3k4/8/8/8/1N2KB2 w - - 60 1"), probe.LineOptions{})
	if err != nil || l.End != probe.FiftyMoves || len(log) > 2 {
		t.Errorf("the line ends by %s, %v, after asking for %q", l.End, err, log)
	}
}
