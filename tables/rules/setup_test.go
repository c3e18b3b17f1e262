package rules_test

import (
	"testing"

	"maximin/tables/board"
	"maximin/tables/rules"
)

func TestEdits(t *testing.T) {
	const fen = "8/8/8/1pP5/8/8/k7/4K2R w K b6 3 9"
	s := position(t, fen).Setup()
	down, downOK := s.Shift(board.Step{Y: -1})
	up, upOK := s.Shift(board.Step{Y: 1})
	if downOK || !upOK {
		t.Errorf("shifts down and up give %v and %v, want false and true", downOK, upOK)
	}
	for name, c := range map[string]struct {
		got  rules.Setup
		want string
	}{
		"mirror":       {s.Mirror(), "8/8/8/5Pp1/8/8/7k/R2K4 w - g6 3 9"},
		"flip":         {s.Flip(), "4K2R/k7/8/8/1pP5/8/8/8 w - - 3 9"},
		"swap":         {s.SwapColors(), "4k2r/K7/8/8/1Pp5/8/8/8 b k b3 3 9"},
		"turn":         {s.WithTurn(board.Black), "8/8/8/1pP5/8/8/k7/4K2R b K - 3 9"},
		"turn twice":   {s.WithTurn(board.Black).WithTurn(board.White), "8/8/8/1pP5/8/8/k7/4K2R w K - 3 9"},
		"shift":        {up, "8/8/1pP5/8/8/k7/4K2R/8 w - - 3 9"},
		"failed shift": {down, fen},
		"put":          {s.Put(rules.Man{Color: board.Black, Role: board.Pawn, Cell: 7}), "8/8/8/1pP5/8/8/k7/4K2p w - b6 3 9"},
		"remove":       {s.Remove(33), "8/8/8/2P5/8/8/k7/4K2R w K - 3 9"},
		"the original": {s, fen},
	} {
		if c.got.FEN() != c.want {
			t.Errorf("%s: got %s, want %s", name, c.got.FEN(), c.want)
		}
	}
	if castling, enPassant := s.PossibleRights(); names(castling) != "h1" || names(enPassant) != "b6" {
		t.Errorf("the possible rights are %q and %q", names(castling), names(enPassant))
	}
}

func TestSetupsThatCannotBeDrawnAreRefused(t *testing.T) {
	for _, man := range []rules.Man{{Role: board.Rook, Cell: 0}, {Role: board.Rook, Cell: 64}, {Role: 9, Cell: 20}, {Color: 2, Cell: 20}} {
		s := position(t, rookEnding).Setup()
		s.Men = append(s.Men, man)
		if p, err := s.Position(); err == nil {
			t.Errorf("adding %v gives %s", man, p)
		}
	}
}
