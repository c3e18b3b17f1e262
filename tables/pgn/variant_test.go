package pgn_test

import (
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/pgn"
)

func TestGamesOfVariantsReadBack(t *testing.T) {
	for text, want := range map[string]string{
		`[FEN "K1,N17,N26/K37,N19 w"] [Variant "Star Chess"] 1. N31'' N35 (-1) 2.26-13 N19 1-0`:    "starchess 1. N31 N35 {(-1)} 2. N26-13 N19 1-0",
		`[FEN "K19,N17/K16,P9 b 3 7"] 7... P8 (7... K15) *`:                                        "starchess 7... P8 (7... K15) *",
		`[Variant "chess-Commoner-WD"] [FEN "7k/8/6K1/8/8/8/8/U5m1 w"] 1. Ua3 Mg2`:                 "chess-commoner-wd 1. Ua3 Mg2 *",
		`[Variant "chess-wnorbn"] [FEN "8/k1P5/2K5/8/8/8/8/8 w - - 0 1"] 1. c8`:                    "chess-wnorbn 1. c8=Q 1/2-1/2",
		`[Variant "chess-camel"] 1. e4`:                                                            "chess-camel 1. e4 *",
		`[Variant "From Position"] [FEN "8/k1P5/2K5/8/8/8/8/8 w - - 0 1"] 1. c8=R Ka6 2. Ra8# 1-0`: "chess 1. c8=R Ka6 2. Ra8# 1-0",
	} {
		g := read(t, text)
		again := read(t, g.String())
		if got := again.Root.Position.Board().Name + " " + movetext(again); got != want || again.Root.Position != g.Root.Position {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestPastingOnABoard(t *testing.T) {
	const star, rook = "K14,L18,P20/K21 w", "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"
	for _, c := range []struct{ on, text, want string }{
		{"chess", "\ufeff“k14, l18, p20 / k21 w”\r\n", "starchess " + star},
		{"chess", star + "\n1. K19 K27", "starchess " + star},
		{"chess", "https://example.org/?variant=starchess&fen=K14%2CL18,P20/K21_w", "starchess " + star},
		{"starchess", "?fen=8/8/8/3k4/8/8/8/M3K3_w&variant=chess-commoner", "chess-commoner 8/8/8/3k4/8/8/8/M3K3 w - - 0 1"},
		{"starchess", rook, "chess " + rook},
		{"starchess", "1. e4 e5 1/2-1/2", "chess rnbqkbnr"},
		{"starchess", "/K21 b", "starchess /K21 b"},
		{"starchess-wnoq", star + "\n" + star, "starchess-wnoq " + star},
		{"chess-camel", rook, "chess-camel " + rook},
		{"chess-camel", `[Variant "Standard"] 1. e4`, "chess rnbqkbnr"},
		{"chess", "K14,P38/K21 w", "cells are 1 to 37"},
		{"chess", "?variant=chess-fW&fen=" + rook, "some directions only"},
		{"chess", `[Variant "Starchess"] 1. P19`, "needs a FEN tag"},
		{"chess", `[Variant "Starchess"] [FEN "` + rook + `"]`, "a position of chess is not one of starchess"},
	} {
		b, _ := board.Parse(c.on)
		var got string
		if pasted, err := pgn.PasteOn(b, c.text); err != nil {
			got = err.Error()
		} else {
			got = pasted.Setup.Board.Name + " " + pasted.Setup.FEN()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q on %s: got %s, want %s", c.text, c.on, got, c.want)
		}
	}
}

func TestNullMovesGiveUpTheMoveOrShowAThreat(t *testing.T) {
	const head = `[FEN "8/8/1KP5/3r4/8/8/8/k7 w"] `
	for moves, want := range map[string]string{
		"1. -- Rd6 2. Kb5": "1... Rd6 2. Kb5 *",
		"1. c7 Rd6+ (1... Z0 2. c8=Q {mates} (2. c8=R)) 2. Kb5": "1. c7 Rd6+ {Z0 2. c8=Q (mates) (2. c8=R)} 2. Kb5 *",
		"1. c7 (1. Kb7 -- 2. c7) (1. Ka7) Rd6+":                 "1. c7 (1. Kb7 {-- 2. c7}) (1. Ka7) 1... Rd6+ *",
		"1. c7 (1. Kb7 -- 2. c7":                                "no closing )",
	} {
		var got string
		for game, err := range pgn.Games(head + moves) {
			if err != nil {
				got += err.Error()
			} else {
				got += game.String()
			}
		}
		if !strings.HasSuffix(strings.TrimSpace(got), want) {
			t.Errorf("%s gives %s", moves, got)
		}
	}
}
