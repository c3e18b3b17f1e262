package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/rules"
)

func boardNamed(t testing.TB, name string) *board.Board {
	t.Helper()
	b, err := board.Parse(name)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func positionOn(t testing.TB, name, text string) rules.Position {
	t.Helper()
	p, err := rules.ParsePositionOn(boardNamed(t, name), text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func TestMovesOfOneMan(t *testing.T) {
	for _, c := range []struct{ board, position, cell, want string }{
		{"starchess", "K1,P18/K37 w", "18", "P19 P20"},
		{"starchess", "K1,L18/K37 w", "18", "P19"},
		{"starchess", "K1,P3/K37,N8 w", "3", "P8"},
		{"starchess", "K1,P20/K37 w", "20", "P21=B P21=N P21=Q P21=R"},
		{"starchess", "K1,N26,N31/K37,N19 w", "26", "N18 N26-13 N30 N35 N8 N9"},
		{"chess-wnorb-bnoq", "8/P7/8/8/8/8/7p/K3k3 w", "a7", "a8=N a8=Q"},
		{"chess-wnorb-bnoq", "8/P7/8/8/8/8/6p1/K3k3 b", "g2", "g1=B g1=N g1=R"},
		// The leap goes over the pawn that stops the ride, and lands once where the ride does too.
		{"chess-rd", "7k/8/8/8/8/8/P7/U2K4 w", "a1", "Ua3 Ub1 Uc1"},
		// A nightrider pins along its line.
		{"chess-nightrider-wazir", "7k/8/8/2h5/8/1W6/8/K7 w", "b3", ""},
	} {
		p := positionOn(t, c.board, c.position)
		var sans []string
		for _, m := range p.Moves() {
			if san := strings.TrimRight(p.SAN(m), "+"); p.Board().Names[m.From] == c.cell {
				sans = append(sans, san)
			}
		}
		if slices.Sort(sans); strings.Join(sans, " ") != c.want {
			t.Errorf("%s: got %v, want %s", c.position, sans, c.want)
		}
	}
}

func TestAPawnThatCapturesOntoAStartCellLimps(t *testing.T) {
	p := positionOn(t, "starchess", "K1,P12/K37,N18 w")
	m, err := p.ParseMove("P18")
	if got := p.Play(m).FEN(); err != nil || got != "K1,L18/K37 b" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestVariantsRoundTripAndKeepTheirSymmetries(t *testing.T) {
	n := 0
	walkVariants(t, func(p rules.Position) {
		if n++; n%4 != 0 {
			return
		}
		if again, err := rules.ParsePositionOn(p.Board(), p.FEN()); again != p {
			t.Fatalf("%s reads back as %s, %v", p, again, err)
		}
		moves := p.Moves()
		for _, m := range moves {
			for _, text := range []string{p.SAN(m), p.UCI(m)} {
				if got, err := p.ParseMove(text); err != nil || got != m {
					t.Fatalf("%s: %s reads back as %v, %v", p, text, got, err)
				}
			}
		}
		swapped, _ := p.Setup().SwapColors().Position()
		if swapped.Ending() != p.Ending().SwapColors() {
			t.Fatalf("%s: the colour swap is %s on %s", p, swapped.Ending(), swapped.Board().Name)
		}
		for _, image := range append(p.Images(), swapped) {
			if len(image.Moves()) != len(moves) {
				t.Fatalf("%s and its image %s differ in their moves", p, image)
			}
		}
	})
}

func TestImages(t *testing.T) {
	for _, c := range []struct {
		board, position string
		want            int
	}{
		{"starchess", "K2,Q17,N37/K36,Q31 w", 12}, {"starchess", "K4,Q27/K32,R30 w", 4}, {"starchess", "K14,L18,P20/K21 w", 2},
		{"starchess", "K17,L18/K21 w", 1}, {"chess", "7k/8/8/8/8/8/8/K1R5 w", 8}, {"chess", "7k/8/8/8/8/2N5/8/K7 w", 4},
		{"chess", "4k3/8/8/8/8/8/8/4K2R w K", 1}, {"chess", "8/8/8/8/1pP5/8/k7/3K4 b - c3", 2},
	} {
		p := positionOn(t, c.board, c.position)
		if got := p.Images(); len(got) != c.want || got[0] != p {
			t.Errorf("%s: got %v, want %d", p, got, c.want)
		}
	}
}

func TestPassAndOn(t *testing.T) {
	if p, err := position(t, "8/8/8/8/1pP5/8/k7/3K4 b - c3").Pass(); err != nil || p != position(t, "8/8/8/8/1pP5/8/k7/3K4 w") {
		t.Errorf("a pass gives %s, %v", p, err)
	}
	if _, err := position(t, "k7/8/8/8/8/8/8/R3K3 b").Pass(); !errors.As(err, new(*rules.IllegalError)) {
		t.Errorf("a pass in check gives %v", err)
	}
	const men = "k7/8/8/8/8/8/8/1W2K3 w"
	p := positionOn(t, "chess-wazir", men)
	if got, err := p.On(boardNamed(t, "chess-wazir-amazon")); err != nil || got != positionOn(t, "chess-amazon-wazir", men) {
		t.Errorf("got %s, %v", got, err)
	}
	for _, b := range []*board.Board{board.Chess, board.Starchess} {
		if got, err := p.On(b); err == nil {
			t.Errorf("%s takes %s", b.Name, got)
		}
	}
}

func TestDeadMaterialInVariants(t *testing.T) {
	for _, c := range [][2]string{
		{"starchess", "K1,B19/K37"}, {"starchess", "K1,N18/K37"}, {"starchess", "K1,R19/K37"},
		{"chess-commoner", "7k/8/8/8/8/8/8/KM6"}, {"chess-ferz", "7k/8/8/8/8/8/8/KB1f4"},
	} {
		if positionOn(t, c[0], c[1]).InsufficientMaterial() {
			t.Errorf("%s is taken for dead", c[1])
		}
	}
	if !positionOn(t, "starchess", "K1/K37").InsufficientMaterial() {
		t.Error("bare kings are not taken for dead")
	}
}

var starSpellings = map[string]string{
	"k14, l18, p20 / k21 W":      "K14,L18,P20/K21 w",
	" P20 L18 K14/K21\tbtm\r\n":  "K14,L18,P20/K21 b",
	"K14L18P20/K21b":             "K14,L18,P20/K21 b",
	"♔14,♙20/♚21":                "K14,P20/K21 w",
	"K14,L19/K21,B5_b_5":         "K14,P19/K21,B5 b 5",
	"K14/K21 b5":                 "K14/K21,B5 w",
	"K14/K21 w 0 9":              "K14/K21 w 0 9",
	"/ w":                        "/ w",
	"K14,P20":                    "one /",
	"K14,P38/K21 w":              "cells are 1 to 37",
	"K14/K14 w":                  "two men stand on cell 14",
	"K14,X3/K21 w":               `"X3" is not one of`,
	"K14/K21 w -1":               "halfmove clock part in starchess position",
	"K14/K21 w 1 2 3":            "follows the move number",
	"8/8/8/3k4/8/8/8/R3K3 w - -": "one /",
}

func TestStarchessSpellings(t *testing.T) {
	for text, want := range starSpellings {
		s, err := rules.ParseFENOn(board.Starchess, text)
		if err == nil && s.FEN() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %+v, %v, want %s", text, s, err, want)
		}
	}
	_, err := rules.ParsePositionOn(board.Starchess, "K1,P21/K2 w")
	var illegal *rules.IllegalError
	if want := "A pawn cannot stand on either side's back rank (21). The kings touch (1, 2)."; !errors.As(err, &illegal) || illegal.Explain() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

const busyStar = "K1,N26,N31,P9/K37,B16 w"

var starMoves = map[string]string{
	"N26-13": "26-13", "26–13": "26-13", "n26 13+": "26-13", "♘31-13''": "31-13", "K2°": "1-2", "k3 (-4)": "1-3",
	"P10=Q": "9-10q", "P10N": "9-10n", "9-10r": "9-10r", "Px16(B)": "9-16b", "P16Q": "9-16q", "10q": "9-10q",
	"N13": "ambiguous: write N26-13 or N31-13", "P10": "ambiguous", "Kx2": "not a legal move", "Q26-13": "not a legal move",
	"N38": "not a move", "e4": "not a move", "2613": "not a move", "": "not a move",
}

func TestStarchessMoves(t *testing.T) {
	p := positionOn(t, "starchess", busyStar)
	for text, want := range starMoves {
		m, err := p.ParseMove(text)
		if err == nil && p.UCI(m) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v, want %s", text, p.UCI(m), err, want)
		}
	}
}

func TestEndingsOfVariants(t *testing.T) {
	b := boardNamed(t, "chess-commoner-nightrider")
	e, err := rules.ParseEndingOn(b, "kh v kpm")
	if all := rules.EndingsOn(b, 5, 5); err != nil || e.Normal().String() != "KMPvKH" || !slices.Contains(all, e.Normal()) || len(all) != 84+28*7 {
		t.Errorf("got %s, %v, among %d endings", e, err, len(all))
	}
	if e, err := rules.ParseEndingOn(board.Starchess, "KPLK"); err != nil || e.String() != "KPPvK" {
		t.Errorf("got %s, %v", e, err)
	}
}

func FuzzStarchess(f *testing.F) {
	for _, samples := range []map[string]string{starSpellings, starMoves} {
		for text := range samples {
			f.Add(text)
		}
	}
	p := positionOn(f, "starchess", busyStar)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := p.ParseMove(text); err == nil && !slices.Contains(p.Moves(), m) {
			t.Errorf("%q reads as the illegal %v", text, m)
		}
		if s, err := rules.ParseFENOn(board.Starchess, text); err == nil {
			if again, err := rules.ParseFENOn(board.Starchess, s.FEN()); err != nil || again.FEN() != s.FEN() {
				t.Errorf("%s reads back as %+v, %v", s.FEN(), again, err)
			}
		}
	})
}
