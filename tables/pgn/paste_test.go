package pgn_test

import (
	"strings"
	"testing"

	"maximin/tables/pgn"
	"maximin/tables/rules"
)

const (
	drill     = "8/8/3k4/8/8/8/8/R3K3 b - -"
	pawnBoard = "8/8/8/3k4/8/8/2P5/3K4"
	pawnFEN   = pawnBoard + " b - - 0 1"
)

var pastes = map[string]string{
	drill: drill + " 0 1",
	drill + ` hmvc 80; fmvn 95; id "drill 4";`:   drill + " 80 95",
	drill + ` id "a; hmvc 3"; HMVC 80`:           drill + " 80 1",
	drill + ` c0 "see lichess.org/x?fen=y";`:     drill + " 0 1",
	drill + " bm Kd5":                            drill + " 0 1",
	drill + ";":                                  drill + " 0 1",
	drill + " 80 95 ; id 4":                      drill + " 80 95",
	drill + " 80 95 bm Kd5;":                     drill + " 80 95",
	"\ufeff\r\n \"" + drill + " 80 95\"\r\n\r\n": drill + " 80 95",
	"FEN: " + drill + "\n80 95":                  drill + " 80 95",
	"position fen " + drill:                      drill + " 0 1",
	pawnBoard + "\u00a0B – — 0 1":                pawnFEN,
	"8/8/8/2k5/8/8/8/P3K3 w - - 0 1":             "8/8/8/2k5/8/8/8/P3K3 w - - 0 1",
	`[FEN "8/8/8/2k5/8/8/8/P3K3"]`:               "8/8/8/2k5/8/8/8/P3K3 w - - 0 1",

	"https://lichess.org/analysis/standard/" + pawnBoard + "_b_-_-_0_1?color=black#0": pawnFEN,
	"https://lichess.org/analysis/" + pawnBoard + "_b_-_-_0_1#0":                      pawnFEN,
	"<lichess.org/editor/" + pawnBoard + "%20b/>":                                     pawnFEN,
	"https://example.org/?fen=" + pawnBoard + "_b_-_-_0_1&tables=off":                 pawnFEN,
	"http://localhost:8080/?a=1&fen=" + pawnBoard + "+b+-+-+0+1#top":                  pawnFEN,
	"?fen=" + strings.ReplaceAll(pawnBoard, "/", "%2F") + "%20b%20-%20-%200%201":      pawnFEN,
}

func TestPastedPositions(t *testing.T) {
	for text, want := range pastes {
		got, err := pgn.Paste(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got.Setup.FEN() != want || got.Game != nil || got.More {
			t.Errorf("%q: got %s (%+v), want %s alone", text, got.Setup.FEN(), got, want)
		}
	}
}

func TestPastedGamesAndLists(t *testing.T) {
	for _, c := range []struct {
		text, fen string
		plies     int
		more      bool
	}{
		{blackStarts, "7k/8/6K1/8/8/8/8/R7 b - - 0 57", 2, false},
		{blackStarts + blackStarts, "7k/8/6K1/8/8/8/8/R7 b - - 0 57", 2, true},
		{"1.e4 e5 1/2-1/2", rules.StartFEN, 2, false},
		{"[Site \"https://lichess.org/abc\"]\n1. e4", rules.StartFEN, 1, false},
		{pawnFEN + "\n\n" + drill, pawnFEN, 0, true},
		{pawnFEN + "\n1... Kc4 2. Kd2", pawnFEN, 2, false},
	} {
		got, err := pgn.Paste(c.text)
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		plies := 0
		if got.Game != nil {
			plies = len(got.Game.MainLine())
		}
		if got.Setup.FEN() != c.fen || plies != c.plies || got.More != c.more {
			t.Errorf("%q: got %s, %d plies, more %v", c.text, got.Setup.FEN(), plies, got.More)
		}
	}
}

func TestUnreadablePastesSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		" \r\n":                               "empty",
		"hello world":                         "not a position",
		"{just a comment}":                    "no position and no game",
		"12345":                               "no position and no game",
		"8/8/8/8 w":                           "8 ranks",
		drill + " 0 1 7":                      "follows the move number",
		drill + " x":                          "halfmove clock",
		drill + " hmvc many;":                 "halfmove clock",
		drill + " 0 1 moves d6d5":             "moves",
		"https://lichess.org/abcd1234":        "paste its PGN",
		"https://example.org/?fen=8%2":        "damaged",
		strings.Repeat("e", pgn.MaxPaste+1):   "longer than",
		drill + strings.Repeat(" id 1;", 1e4): "at most",
	} {
		if _, err := pgn.Paste(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzPaste(f *testing.F) {
	for text := range pastes {
		f.Add(text)
	}
	f.Add(blackStarts)
	f.Add("K14,L18,P20/K21 w\n1. K19 21-27 (-1)")
	f.Add(`[FEN "7k/8/6K1/8/8/8/8/U5m1 w"] [Variant "chess-commoner-WD"] 1. Ua3`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := pgn.Paste(text)
		if err != nil {
			return
		}
		if again, err := pgn.PasteOn(got.Setup.Board, got.Setup.FEN()); err != nil || again.Setup.FEN() != got.Setup.FEN() {
			t.Errorf("%s reads back as %+v, %v", got.Setup.FEN(), again, err)
		}
	})
}
