package probe_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/internal/slow"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

var (
	solver    = solve.New(solve.Options{Memory: 3 * solve.DefaultMemory})
	tablebase = probe.New(solver, probe.Options{})
)

func position(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParsePosition(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func answer(t *testing.T, fen string, further ...metric.Metric) probe.Answer {
	t.Helper()
	a, err := tablebase.Probe(t.Context(), position(t, fen), further...)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return a
}

func number(d probe.Distance) string {
	if n, known := d.Signed(); known {
		return fmt.Sprint(n)
	}
	return "null"
}

// brief writes a value as its category, dtz and dtm.
func brief(v probe.Value) string {
	return fmt.Sprintf("%s %s %s", v.Category, number(v.DTZ()), number(v.DTM()))
}

// matches compares two texts word by word, where ? in the second stands for any word.
func matches(got, want string) bool {
	return slices.EqualFunc(strings.Fields(got), strings.Fields(want), func(g, w string) bool { return w == "?" || g == w })
}

func sans(a probe.Answer, c probe.Category) string {
	var list []string
	for _, m := range a.Moves {
		if m.Category == c {
			list = append(list, m.SAN)
		}
	}
	slices.Sort(list)
	return strings.Join(list, " ")
}

// The values are those of Syzygy and Gaviota tables, or of the papers, except for the verdicts' words.
func TestKnownPositions(t *testing.T) {
	for _, c := range []struct {
		name, fen, value string
		count            int               // of moves, if not 0
		best             string            // all the moves of the first one's category, if not empty
		moves            map[string]string // values by SAN
		verdict          string
	}{
		{
			name: "a double step can be taken", fen: "8/8/8/8/p6k/8/1P6/2K5 w", value: "win ? 43",
			moves: map[string]string{"Kb1": "loss ? -42", "b4": "draw 0 0"},
		},
		{name: "a stale en passant square", fen: "8/8/8/1pP5/8/8/k7/3K4 b - b6", value: "draw 0 0", count: 6, best: "b4", verdict: "Draw"},
		{name: "castling", fen: "8/8/8/8/8/2k5/8/4K2R w K", value: "win ? ?", count: 14, moves: map[string]string{"O-O": "loss ? ?"}},
		{name: "contradicted castling flags", fen: "8/8/8/8/8/2k5/8/3K3R w KQkq", value: "win 21 21", count: 13},
		{
			name: "the last clock that wins", fen: "8/8/8/3k4/8/8/8/R3K3 w - - 73 100", value: "win 27 27", best: "Ke2 Ra5+",
			moves: map[string]string{"Ra2": "blessed-loss ? ?"}, verdict: "White mates in 14",
		},
		{
			name: "the first clock that draws", fen: "8/8/8/3k4/8/8/8/R3K3 w - - 74 100", value: "cursed-win 27 27",
			verdict: "White mates in 14, but the 50-move rule makes it a draw",
		},
		{
			name: "a clock past 100", fen: "8/8/8/3k4/8/8/8/R3K3 w - - 104 130", value: "cursed-win 27 27", count: 15,
			verdict: "White mates in 14, but a draw can be claimed under the 50-move rule",
		},
		{name: "a zeroing move at 99", fen: "8/8/8/5P2/4K3/8/8/k7 w - - 99 1", value: "win 1 15", best: "f6"},
		{name: "a zeroing move at 100", fen: "8/8/8/5P2/4K3/8/8/k7 w - - 100 1", value: "cursed-win 1 15", moves: map[string]string{"f6": "blessed-loss ? -14"}},
		{name: "DTZ is not rounded", fen: "8/8/3k4/8/8/8/8/2B1KB2 w - - 69 1", value: "win 31 31"},
		{name: "nor its category", fen: "8/8/3k4/8/8/8/8/2B1KB2 w - - 70 1", value: "cursed-win 31 31"},
		{name: "the next phase is too long", fen: "8/4KP1k/8/7b/8/8/1b6/8 w", value: "blessed-loss -101 ?", best: "f8=N+"},
		{name: "moves, not plies", fen: "8/8/8/5P2/4K3/8/8/k7 w", value: "win 1 15", verdict: "White mates in 8"},
		{name: "DTM outranks DTZ", fen: "k7/8/2K5/8/8/8/6P1/7R w", value: "win 1 3", moves: map[string]string{"Kb6": "loss ? -2", "Kc7": "loss ? -2"}},
		{
			name: "mate outside the tables", fen: "6k1/5ppp/8/8/8/8/5PPP/1R4K1 w", value: "win null null", count: 20, best: "Rb8#",
			moves: map[string]string{"Rb8#": "loss -1 null", "Rb7": "unknown null null"}, verdict: "White mates in 1",
		},
		{name: "too many men", fen: rules.StartFEN, value: "unknown null null", count: 20, verdict: "Unknown"},
		{name: "a bishop mates a knight", fen: "kn6/8/BK6/8/8/8/8/8 w", value: "win 1 1", best: "Bb7#"},
		{name: "two knights", fen: "8/8/8/3k4/8/8/8/1N2K1N1 w", value: "draw 0 0", verdict: "Draw"},
		{name: "a dead draw lists its moves", fen: "8/8/8/2k5/8/8/8/K5N1 w", value: "draw 0 0", count: 6, verdict: "Draw"},
		{name: "stalemate", fen: "7k/8/5KQ1/8/8/8/8/8 b", value: "draw 0 0", verdict: "Draw by stalemate"},
		{name: "mate on the hundredth ply", fen: "R5k1/8/6K1/8/8/8/8/8 b - - 100 1", value: "loss -1 null", verdict: "Checkmate: White wins"},
		{name: "mate a ply later", fen: "R5k1/8/6K1/8/8/8/8/8 b - - 101 1", value: "blessed-loss -1 null"},
		{name: "two ways to hold", fen: "K7/8/8/8/8/8/3Q2kp/8 b", value: "draw 0 0", count: 6, best: "Kg1 Kh1"},
		{name: "a loss", fen: "8/8/3k4/8/8/8/8/R3K3 b", value: "loss -28 -28", verdict: "White mates in 14"},
		{name: "a loss that the clock saves", fen: "8/8/3k4/8/8/8/8/R3K3 b - - 80 95", value: "blessed-loss -28 -28"},
		{name: "one ply too late", fen: "7k/8/6K1/8/8/8/8/R7 b - - 99 70", value: "blessed-loss -2 -2", moves: map[string]string{"Kg8": "cursed-win 1 1"}},
		{name: "Black wins", fen: "r7/8/8/8/8/6k1/8/7K w", value: "loss -2 -2", verdict: "Black mates in 1"},
		{name: "only a rook wins at once", fen: "8/k1P5/2K5/8/8/8/8/8 w", value: "win 1 3", moves: map[string]string{"c8=R": "loss -2 -2", "c8=Q": "draw 0 0"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			a := answer(t, c.fen)
			if !matches(brief(a.Value), c.value) || a.Pending {
				t.Errorf("got %s, pending %v, want %s", brief(a.Value), a.Pending, c.value)
			}
			if c.count != 0 && len(a.Moves) != c.count {
				t.Errorf("got %d moves, want %d", len(a.Moves), c.count)
			}
			if c.best != "" && sans(a, a.Moves[0].Category) != c.best {
				t.Errorf("the best moves are %s, want %s", sans(a, a.Moves[0].Category), c.best)
			}
			for san, want := range c.moves {
				i := slices.IndexFunc(a.Moves, func(m probe.Move) bool { return m.SAN == san })
				if i < 0 || !matches(brief(a.Moves[i].Value), want) {
					t.Errorf("%s is not %s in %+v", san, want, a.Moves)
				}
			}
			if c.verdict != "" && a.Verdict() != c.verdict {
				t.Errorf("the verdict is %q, want %q", a.Verdict(), c.verdict)
			}
			if uncovered := a.DTZ().Depth == metric.Unknown; uncovered != strings.Contains(a.Reason(), "men are too many") {
				t.Errorf("the reason is %q", a.Reason())
			}
		})
	}
}

func TestTheStandardObject(t *testing.T) {
	const want = `{"checkmate":false,"stalemate":false,"variant_win":false,"variant_loss":false,` +
		`"insufficient_material":false,"dtz":-2,"precise_dtz":-2,"dtm":-2,"dtw":null,"dtc":null,"category":"loss",` +
		`"moves":[{"uci":"h8g8","san":"Kg8","zeroing":false,"conversion":false,` +
		`"checkmate":false,"stalemate":false,"variant_win":false,"variant_loss":false,` +
		`"insufficient_material":false,"dtz":1,"precise_dtz":1,"dtm":1,"dtw":null,"dtc":null,"category":"win"}]}`
	if got, err := json.Marshal(answer(t, "7k/8/6K1/8/8/8/8/R7_b_-_-_98_70")); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	for fen, want := range map[string]string{
		"8/8/3k4/8/8/8/8/R3K3 b": `"dtc":-14,"dtr":-14,"dtz10":0,"category":"loss"`,
		"R5k1/8/6K1/8/8/8/8/8 b": `"dtm":null,"dtw":null,"dtc":-1,"dtr":-1,"dtz10":-1,"category":"loss","moves":[]}`,
		rules.StartFEN:           `"dtc":null,"dtr":null,"dtz10":null,"category":"unknown"`,
	} {
		got, err := json.Marshal(answer(t, fen, metric.DTC, metric.DTR, metric.DTZk(10), metric.DTC))
		if err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%s: got %.400s, %v, want %s in it", fen, got, err, want)
		}
	}
}

// The response is the one recorded in Lichess's OpenAPI specification.
func TestMoveOrder(t *testing.T) {
	a := answer(t, "4k3/6KP/8/8/8/8/7p/8 w")
	got := []string{brief(a.Value)}
	for _, m := range a.Moves {
		got = append(got, m.SAN+" "+brief(m.Value))
	}
	want := []string{
		"win 1 17", "h8=Q+ loss -2 -16", "h8=R+ loss -2 -26", "Kg8 draw 0 0",
		"Kf6 win 1 19", "Kg6 win 1 19", "Kh6 win 1 19", "Kh8 win 1 19", "h8=N win 1 19", "h8=B win 1 15",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCastlingHasItsOwnValue(t *testing.T) {
	plain := probe.New(slow.New(metric.DTM, metric.Syzygy), probe.Options{})
	differ := 0
	for king := range board.Cell(board.Chess.Size) {
		s := position(t, "k7/8/8/8/8/8/8/4K2R w K").Setup().Remove(56).Put(rules.Man{Color: board.Black, Cell: king})
		for turn := range board.Color(2) {
			p, err := s.WithTurn(turn).Position()
			if err != nil || p.Castling() == 0 {
				continue
			}
			got := answer(t, p.FEN())
			if want, err := plain.Probe(t.Context(), p); err != nil || string(got.AppendJSON(nil)) != string(want.AppendJSON(nil)) {
				t.Errorf("%s: got %s, and the slow solver %s, %v", p, brief(got.Value), brief(want.Value), err)
			}
			if brief(got.Value) != brief(answer(t, strings.Replace(p.FEN(), " K ", " - ", 1)).Value) {
				differ++
			}
		}
	}
	if differ == 0 {
		t.Error("the right to castle never changes a value")
	}
}

func TestWords(t *testing.T) {
	a := answer(t, "8/8/8/5P2/4K3/8/8/k7 w", metric.DTC)
	cursed := answer(t, "8/4KP1k/8/7b/8/8/1b6/8 w")
	for got, want := range map[string]string{
		a.DTM().String():                "8 moves",
		a.DTZ().String():                "1 ply",
		a.Distance(metric.DTC).String(): "3 moves",
		a.Distance(metric.DTR).String(): "unknown",
		a.Moves[0].Summary():            "mates in 8",
		cursed.DTZ().String():           "past the 50-move rule",
		a.Warning() + cursed.Warning():  "",
		probe.Label(metric.DTZk(50)):    "DTZ50",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOraclePositions(t *testing.T) {
	values := slices.DeleteFunc(slices.Clone(facts.Values()), func(v facts.Value) bool {
		return v.Source != "oracle" || v.Position.Ending().Men() > 4
	})
	var positions []rules.Position
	for _, v := range values {
		positions = append(positions, v.Position)
	}
	answers, err := tablebase.ProbeAll(t.Context(), positions)
	if err != nil || len(values) < 1000 {
		t.Fatalf("%d values, %v", len(values), err)
	}
	for i, a := range slices.Collect(answers) {
		v := values[i]
		d := a.Distance(v.Metric)
		if d.Losing == (a.Position.Turn() == v.Winner) {
			d.Depth = metric.NoWin
		}
		if d.Depth < v.Least || d.Depth > v.Most {
			t.Errorf("%s: %s's %s is %d, want %d to %d", v.Position, v.Winner, v.Metric, d.Depth, v.Least, v.Most)
		}
	}
}

// randomPositions gives positions of all endings of three and four men, with any clock.
func randomPositions(t *testing.T, perEnding int) []rules.Position {
	rng := rand.New(rand.NewPCG(9, 10))
	var positions []rules.Position
	for range perEnding {
		for _, e := range rules.Endings(3, 4) {
			s := e.Random(rng, board.Color(rng.IntN(2))).Setup()
			if s.Clock = rng.Uint32N(100); rng.IntN(2) == 0 {
				s = s.SwapColors()
			}
			positions = append(positions, position(t, s.FEN()))
		}
	}
	return positions
}

func TestAnswersAgreeWithThemselves(t *testing.T) {
	positions := randomPositions(t, 20)
	further := []metric.Metric{metric.DTC, metric.DTZ}
	answers, err := tablebase.ProbeAll(t.Context(), positions, further...)
	if err != nil {
		t.Fatal(err)
	}
	concurrent := probe.New(solver, probe.Options{Concurrent: true})
	for i, a := range slices.Collect(answers) {
		alone, err := concurrent.Probe(t.Context(), positions[i], further...)
		if err != nil || alone.Pending || string(alone.AppendJSON(nil)) != string(a.AppendJSON(nil)) {
			t.Fatalf("%s: alone it gives %+v, %v", positions[i], alone, err)
		}
		if swapped := answer(t, positions[i].Setup().SwapColors().FEN()); brief(swapped.Value) != brief(a.Value) {
			t.Fatalf("%s is %s, but %s with the colours swapped", positions[i], brief(a.Value), brief(swapped.Value))
		}
		for _, d := range a.Distances {
			if len(a.Moves) > 0 && d.Depth.Wins() && !slices.ContainsFunc(a.Moves, func(m probe.Move) bool { return m.Cost(d.Metric) == d }) {
				t.Fatalf("%s: no move has the %s of %s", positions[i], d.Metric, d)
			}
		}
		dtz, _ := a.DTZ().Signed()
		if want := dtz != 0 && max(dtz, -dtz)+a.Position.Clock() <= 100; want != (a.Category == probe.Win || a.Category == probe.Loss) {
			t.Fatalf("%s is %s", positions[i], brief(a.Value))
		}
	}
}
