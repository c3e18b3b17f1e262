package program

import (
	"errors"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

type editParams struct {
	FEN            string  `json:"fen"`
	Remove         string  `json:"remove"`
	Put            *man    `json:"put"`
	Transform      string  `json:"transform"`
	Shift          [2]int  `json:"shift"`
	Turn           string  `json:"turn"`
	Clock          *uint32 `json:"clock"`
	ToggleCastling string  `json:"toggleCastling"`
	EnPassant      *string `json:"enPassant"`
}

var transforms = map[string]func(rules.Setup) rules.Setup{
	"mirror": rules.Setup.Mirror,
	"flip":   rules.Setup.Flip,
	"swap":   rules.Setup.SwapColors,
	"clear": func(s rules.Setup) rules.Setup {
		kings := slices.DeleteFunc(s.Men, func(m rules.Man) bool { return m.Role != board.King })
		return rules.Setup{Board: s.Board, Men: kings, Turn: s.Turn}
	},
}

// edit gives the FEN of a changed setup, which may be illegal.
func edit(_ request, e editParams) (string, error) {
	s, err := rules.ParseFEN(e.FEN)
	if err != nil {
		return "", err
	}
	b := s.Board
	if cell, ok := b.Named(e.Remove); ok {
		s = s.Remove(cell)
	}
	if e.Put != nil {
		m, err := e.Put.parse(b)
		if err != nil {
			return "", err
		}
		s = s.Put(m)
	}
	if transform := transforms[e.Transform]; transform != nil {
		s = transform(s)
	}
	s, fits := s.Shift(board.Step{X: e.Shift[0], Y: e.Shift[1]})
	if !fits {
		return "", errors.New("that would push a man off the board")
	}
	if turn, err := parseColor(e.Turn); err == nil {
		s = s.WithTurn(turn)
	}
	if e.Clock != nil {
		s.Clock = *e.Clock
	}
	if cell, ok := b.Named(e.ToggleCastling); ok {
		s.Castling ^= cell.Set()
	}
	if e.EnPassant != nil {
		s.EnPassant = 0
		if cell, ok := b.Named(*e.EnPassant); ok {
			s.EnPassant = cell.Set()
		}
	}
	return s.FEN(), nil
}

func (m man) parse(b *board.Board) (rules.Man, error) {
	color, err := parseColor(m.Color)
	role := slices.IndexFunc(b.Pieces, func(p board.Piece) bool { return p.Name == m.Role })
	cell, ok := b.Named(m.Cell)
	if err != nil || role < 0 || !ok {
		return rules.Man{}, fmt.Errorf("cannot put a %s %s on %s", m.Color, m.Role, m.Cell)
	}
	return rules.Man{Color: color, Role: board.Role(role), Cell: cell}, nil
}
