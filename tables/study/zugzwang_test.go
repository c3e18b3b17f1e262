package study

import (
	"encoding/json"
	"errors"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// The vital zugzwangs of Haworth & Rusz, section 5, with the transits that it prints. It has no diagrams
// of them in text, so the positions were fitted to its lines.
func TestTransits(t *testing.T) {
	for _, c := range []struct {
		name, position string
		min, max       int
	}{
		{"SC1", "K25,P8,P32/K33,P9 w", 3, 4},
		{"SC2", "K5,Q15/K7,B2 w", 3, 3},
		{"SC3", "K18,B1/K7,P14,P19 w", 4, 6},
		{"SC4", "K15,N18/K27,R21,P19 w", 3, 3},
		{"SC4 vz2", "K21,N18/K34,P19 w", 5, 5},
		{"SC4 vz3", "K20,N18/K33,P19 w", 3, 3},
		{"SC6", "K19,B1,P2/K9,N10 w", 3, 3},
		{"SC7", "K13,N36,P9/K17,N10 w", 3, 3},
		{"SC8", "K33,Q36,R20/K25,B30 w", 7, 12},
		{"SC9", "K9,Q20,P7/K27,Q23 w", 3, 17},
		{"SC9 vz2", "K3,Q17,P7/K26,Q29 w", 4, 4},
		{"SC10", "K7,R28,N19/K37,N1 w", 1, 1},
		{"SC11", "K1,R23,B37/K31,N19 w", 1, 1},
		{"SC12", "K2,Q17,N37/K36,Q31 w", 2, 2},
		{"SC13", "K1,N17,N26/K37,N19 w", 3, 5},
		{"SC14", "K14,L18,P20/K21 w", 3, 3},
		{"SC15", "K14,N2,P20/K21,N7 w", 5, 5},
		{"SC16", "K27,N37,P20/K32,N7 w", 5, 9}, // The paper gives only the length of its line.
		{"SC5", "K26,Q37/K31,R30 w", 0, 0},
		{"SC14 without the limp", "K14,P18,P20/K21 w", 0, 0},
	} {
		p := star(c.position)
		if e := p.Ending(); e.Men() == 5 && e.Pawns() > 0 && !full {
			continue
		}
		z := must(Over(solver).Zugzwang(t.Context(), p))
		if z.Type != B1M || (z.Transit == nil) != (c.max == 0) {
			t.Errorf("%s: %v", c.name, z)
		} else if tr := z.Transit; tr != nil && (tr.Min != c.min || tr.Max != c.max || len(tr.Line.Moves) != 2*c.max-1) {
			t.Errorf("%s: %v %v", c.name, z, tr.Line)
		}
	}
}

func TestZugzwang(t *testing.T) {
	for fen, want := range map[string]string{
		"8/4pPk1/4P3/6K1/8/8/8/8 w": "B1-M zugzwang of depth 1: White mates in 13, but in 12 with Black to move. It is not vital.",
		"1k6/1r6/2K5/Q7/8/8/8/8 w":  "B1-M zugzwang of depth 3: White mates in 10, but in 7 with Black to move. It is not vital.",
		"4k3/8/3KP3/8/8/8/8/8 w":    "Not a zugzwang: White gains nothing by a pass, or is in check.",
		"3k4/8/3KP3/8/8/8/8/8 w":    "Mutual zugzwang (A1): White to move only draws, and Black to move is mated in 9.",
		"3k4/8/3KP3/8/8/8/8/8 b":    "Mutual zugzwang (A2): Black to move is mated in 9, and White to move only draws.",
		"8/8/2Kp4/3Pk3/8/8/8/8 b":   "Mutual zugzwang (A3): Black to move is mated in 13, and White to move in 16.",
		rules.StartFEN:              "Unknown: the position is outside the tables.",
	} {
		for name, a := range analysts() {
			if got := must(a.Zugzwang(t.Context(), position(fen))).Summary(); got != want {
				t.Errorf("%s, by the %s: %s", fen, name, got)
			}
		}
	}
}

func list(t *testing.T, b *board.Board, ending string, which Selection) (all []Zugzwang) {
	err := Zugzwangs(t.Context(), solver, must(rules.ParseEndingOn(b, ending)), which, func(z Zugzwang) bool {
		all = append(all, z)
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// Each of the 15 trébuchets of KPvKP comes with its colour swap.
func TestMutualZugzwangs(t *testing.T) {
	for ending, want := range map[string][3]int{"KPvK": {80, 0, 0}, "KvKP": {0, 80, 0}, "KRvKN": {18, 0, 0}, "KRvKB": {5, 0, 0}, "KPvKP": {106, 106, 2 * 15}} {
		counts := map[Type]int{}
		for _, z := range list(t, board.Chess, ending, Mutual) {
			counts[z.Type]++
			if alone := must(Over(solver).Zugzwang(t.Context(), z.Position)); alone != z || z.Position.Turn() != board.White {
				t.Fatalf("listed %v, alone %v", z, alone)
			}
		}
		if got := [3]int{counts[A1], counts[A2], counts[A3]}; got != want {
			t.Errorf("%s has %v", ending, got)
		}
	}
}

// An independent solver finds 34 vital zugzwangs of four men in Starchess, with no rook on an outer column.
func TestVitalZugzwangsOfFourMen(t *testing.T) {
	outer := board.Set(0b111 | 0b111<<34)
	vital := 0
	for _, e := range rules.EndingsOn(board.Starchess, 4, 4) {
		for _, z := range list(t, board.Starchess, e.String(), Vital) {
			p := z.Position
			if (p.Cells(board.White, board.Rook)|p.Cells(board.Black, board.Rook))&outer == 0 && (e.SwapColors() != e || p.Turn() == board.White) {
				vital++
			}
		}
	}
	if vital != 34 {
		t.Errorf("%d are vital", vital)
	}
}

func TestEveryZugzwangAgainstTheSolver(t *testing.T) {
	all := list(t, board.Starchess, "KNvKP", B1|Vital)
	for _, z := range all[len(all)-100:] {
		twin := []rules.Position{must(z.Position.Pass())}
		depth := must(depths(t.Context(), solver.Drawing(twin), z.Position.Turn(), []rules.Position{z.Position}))[0]
		if !z.Tested || (z.Transit != nil) != (depth == metric.NoWin) {
			t.Errorf("%v has depth %d without its twin", z, depth)
		}
	}
}

func TestZugzwangJSON(t *testing.T) {
	got := string(must(json.Marshal(must(Over(solver).Zugzwang(t.Context(), star("K5,Q15/K7,B2 w"))))))
	want := `{"fen":"K5,Q15/K7,B2 w","type":"B1-M","moving":18,"waiting":15,"winner":"white","zug_depth":3,"vital":true,` +
		`"min_transit":3,"max_transit":3,"line":"1. Q20+ K3 2. Q21+ K7 3. Q15"}`
	if got != want {
		t.Error(got)
	}
}

func TestPhilidorAsKey(t *testing.T) {
	p := example("Philidor").Root.Position
	keys := []rules.Position{p, must(p.Pass())}
	d := must(Dependents(t.Context(), solver, keys, p.Ending(), 200))
	if len(d.Wins) != 14 || d.Counts[board.White].Placements != 8 || d.Winner != board.White {
		t.Fatalf("%+v", d)
	}
	for _, win := range d.Wins {
		if got := must(New(solver, Options{}).Under(t.Context(), keys, win.Position)); got.SP != Draw || got.Chess == Draw {
			t.Errorf("%v: %+v", win.Position, got)
		}
	}
	drawn := position("8/8/8/3k4/8/8/8/N3K3 w")
	if _, err := Dependents(t.Context(), solver, []rules.Position{drawn}, drawn.Ending(), 1); !errors.Is(err, ErrNotWon) {
		t.Error(err)
	}
}
