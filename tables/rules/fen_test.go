package rules_test

import (
	"errors"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/rules"
)

const rookEnding = "8/8/8/3k4/8/8/8/R3K3"

var spellings = map[string]string{
	rookEnding:                                rookEnding + " w - - 0 1",
	"__" + rookEnding + " _b\t-__-_7_9 \r\n":  rookEnding + " b - - 7 9",
	rookEnding + " w - - 104 130":             rookEnding + " w - - 104 130",
	rookEnding + " w - - 99999999999999999 0": rookEnding + " w - - 4294967295 1",
	rookEnding + " w KQkq e6":                 rookEnding + " w Q - 0 1",
	rookEnding + " w HAha":                    rookEnding + " w Q - 0 1",
	"8/8/8/8/8/2k5/8/3K3R w KQkq - 0 1":       "8/8/8/8/8/2k5/8/3K3R w - - 0 1",
	"8/8/8/1pP5/8/8/k7/3K4 b - b6 0 1":        "8/8/8/1pP5/8/8/k7/3K4 b - - 0 1",
	"8/8/8/1pP5/8/8/k7/3K4 w - b6 0 1":        "8/8/8/1pP5/8/8/k7/3K4 w - b6 0 1",
	"8/1n6/8/1pP5/8/8/k7/3K4 w - b6 0 1":      "8/1n6/8/1pP5/8/8/k7/3K4 w - - 0 1",
	"8/8/1n6/1pP5/8/8/k7/3K4 w - b6 0 1":      "8/8/1n6/1pP5/8/8/k7/3K4 w - - 0 1",
	"k7/2N5/1N6/8/8/8/8/7K b":                 "k7/2N5/1N6/8/8/8/8/7K b - - 0 1",
}

func TestFENSpellings(t *testing.T) {
	for text, want := range spellings {
		if got := position(t, text).FEN(); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

func TestCountersSaturateInPlay(t *testing.T) {
	p := position(t, rookEnding+" b - - 4294967295 4294967295")
	if got := p.Play(p.Moves()[0]).FEN(); !strings.HasSuffix(got, " 4294967295 4294967295") {
		t.Errorf("got %s", got)
	}
}

func TestFENErrorsNameThePart(t *testing.T) {
	for text, part := range map[string]string{
		"":                          "board",
		"8/8/8/8/8/8/8":             "board",
		"8/8/8/3k4/8/8/8/R3K4":      "board",
		"8/8/8/3k4/8/8/8/R3K2":      "board",
		"8/8/8/3k4/8/8/8/X3K3":      "board",
		"8/8/8/3k4/8/8/8/R3\u212a3": "board",
		rookEnding + " W":           "turn",
		rookEnding + " w X":         "castling",
		rookEnding + " w - e9":      "en passant",
		rookEnding + " w - - -1":    "halfmove clock",
		rookEnding + " w - - 99999999999999999999x": "halfmove clock",
		rookEnding + " w - - bm Kd5;":               "halfmove clock",
		rookEnding + " w - - 0 1;":                  "move number",
		rookEnding + " w - - 0 1 7":                 "",
		strings.Repeat("8/", rules.MaxFEN):          "",
	} {
		_, err := rules.ParseFEN(text)
		if failure, ok := errors.AsType[*rules.FENError](err); !ok || failure.Part != part {
			t.Errorf("%.60q: got %v, want a fault in part %q", text, err, part)
		}
	}
}

func TestFaultsNameTheirCells(t *testing.T) {
	for _, c := range []struct{ fen, kinds, cells, words string }{
		{"8/8/8/8/8/8/8/8", "empty board, missing king", "", "Black has no king."},
		{"8/8/8/3kK3/8/8/8/7R w", "opposite check", "d5 e5", "The kings touch"},
		{"8/8/8/3kK3/8/8/8/7R b", "opposite check", "d5 e5", "The kings touch"},
		{"8/8/8/3k4/8/8/8/3RK3 w", "opposite check", "d1 d5", "Black is in check, but it is White's move"},
		{"8/8/8/2k5/8/8/8/P3K3 w", "pawns on backrank", "a1", "first or last rank (a1)"},
		{"p7/8/8/8/8/8/8/K3K3 w", "missing king, too many kings, pawns on backrank", "a1 e1 a8", "White has more than one king"},
		{"7k/8/8/8/8/8/PPPPPPPP/B1B4K w", "too much material", "a1 c1 a2 b2 c2 d2 e2 f2 g2 h2", "White has more men"},
	} {
		setup, err := rules.ParseFEN(c.fen)
		if err != nil || !strings.HasPrefix(setup.FEN(), c.fen) {
			t.Fatalf("%s: got %s, %v", c.fen, setup.FEN(), err)
		}
		_, err = setup.Position()
		illegal, ok := errors.AsType[*rules.IllegalError](err)
		if !ok {
			t.Fatalf("%s: got %v", c.fen, err)
		}
		var cells board.Set
		for _, f := range illegal.Faults {
			cells |= f.Cells
		}
		if err.Error() != "illegal position: "+c.kinds || names(cells) != c.cells || !strings.Contains(illegal.Explain(), c.words) {
			t.Errorf("%s: got %q at %q: %s", c.fen, err, names(cells), illegal.Explain())
		}
	}
}

func names(s board.Set) string {
	var list []string
	for c := range s.All() {
		list = append(list, board.Chess.Names[c])
	}
	return strings.Join(list, " ")
}

func FuzzParseFEN(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		setup, err := rules.ParseFEN(text)
		if err != nil {
			return
		}
		if again, err := rules.ParseFEN(setup.FEN()); err != nil || again.FEN() != setup.FEN() {
			t.Fatalf("%s reads back as %s, %v", setup.FEN(), again.FEN(), err)
		}
		if p, err := setup.Position(); err == nil {
			for _, m := range p.Moves() {
				if after := p.Play(m); position(t, after.FEN()) != after {
					t.Fatalf("%s: %s leads to %s, which does not read back", p, p.SAN(m), after)
				}
			}
		}
	})
}
