package board_test

import (
	"strings"
	"testing"

	"maximin/tables/board"
)

func TestStarchessMovesFromTheCentre(t *testing.T) {
	b := board.Starchess
	numbers := func(s board.Set) string {
		var list []string
		for c := range s.All() {
			list = append(list, b.Names[c])
		}
		return strings.Join(list, " ")
	}
	centre, _ := b.Named("19")
	var limps [2]board.Set
	for c := range b.Cells().All() {
		for color := range board.Color(2) {
			if b.Limps(color, c) {
				limps[color] |= c.Set()
			}
		}
	}
	for want, got := range map[string]board.Set{
		"13 14 18 20 24 25":               b.Reach(board.King, centre),
		"17 18 20 21":                     b.Reach(board.Rook, centre),
		"6 8 13 14 24 25 30 32":           b.Reach(board.Bishop, centre),
		"2 3 5 9 11 16 22 27 29 33 35 36": b.Reach(board.Knight, centre),
		"14 25":                           b.PawnCaptures(board.White, centre),
		"13 24":                           b.PawnCaptures(board.Black, centre),
		"12 18 23":                        limps[board.White],
		"15 20 26":                        limps[board.Black],
	} {
		if numbers(got) != want {
			t.Errorf("got %s, want %s", numbers(got), want)
		}
	}
}

// variantNames maps a name to the board's own, or to a part of the error.
var variantNames = map[string]string{
	"\tStarChess\r\n":                "starchess",
	"chess-Wazir-amazon-wazir":       "chess-amazon-wazir",
	"chess-K-NB-N0-L-RBN":            "chess-amazon-archbishop-nightrider-commoner-camel",
	"chess-DW-WWFW-camel":            "chess-camel-wd-rf",
	"CHESS-bnoQ-wnonbr":              "chess-wnorbn-bnoq",
	"starchess-wno":                  "starchess",
	"atomic":                         "unknown variant",
	"starchess-camel":                "fairy men are for chess",
	"chess-wnok":                     "cannot ban",
	"chess-fW":                       "some directions only (f)",
	"chess-mRcB":                     "cannot capture (m)",
	"chess-nN":                       "lame leaps (n)",
	"chess-pR":                       "hopping",
	"chess-R4":                       "limited range (4)",
	"chess-DDHH":                     "overtake",
	"chess-Grasshopper":              "write one of amazon",
	"chess-unicorn":                  "write one of amazon",
	"chess-":                         "write one of amazon",
	"chess-WWFF":                     "it is the queen",
	"chess-D-A-H-G-WD-FA":            "at most 5",
	"chess-rd-wd-wnoq-commoner-bnon": "chess-commoner-rd-wd-wnoq-bnon",
}

func TestBoardsByName(t *testing.T) {
	for name, want := range variantNames {
		b, err := board.Parse(name)
		if err == nil && b.Name != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %s", name, b != nil && b.Name == want, err, want)
		}
	}
	b, _ := board.Parse("chess-rd-wd-commoner-wnoq")
	if b.Letters() != "KQRBNPMUY" || b.SwapColors().Name != "chess-commoner-rd-wd-bnoq" || b.Base() != board.Chess ||
		len(b.PromotionsOf(board.White)) != 3 || len(b.Unbanned().PromotionsOf(board.White)) != 4 {
		t.Errorf("%s has the letters %s, and swaps to %s", b.Name, b.Letters(), b.SwapColors().Name)
	}
}

func TestMobilityOfFairyMen(t *testing.T) {
	// A leap (x, y) fits the board in (8-x)(8-y) ways for each of its directions.
	for name, want := range map[string]int{
		"wazir": 4 * 56, "ferz": 4 * 49, "commoner": 420, "camel": 8 * 35, "zebra": 8 * 30, "nightrider": 8 * (42 + 24 + 10),
		"archbishop": 560 + 336, "chancellor": 896 + 336, "amazon": 1456 + 336, "RD": 896,
	} {
		b, err := board.Parse("chess-" + name)
		if err != nil {
			t.Fatal(err)
		}
		got := 0
		for from := range b.Cells().All() {
			got += b.Reach(board.Pawn+1, from).Count()
		}
		if got != want {
			t.Errorf("%s: %d moves, want %d", name, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for name := range variantNames {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if b, err := board.Parse(name); err == nil {
			if again, err := board.Parse(b.Name); again != b || strings.Trim(b.Name, "abcdefghijklmnopqrstuvwxyz-") != "" {
				t.Errorf("%s does not read back: %v", b.Name, err)
			}
		}
	})
}
