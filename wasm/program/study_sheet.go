package program

import (
	"maximin/tables/board"
	"maximin/tables/rules"
	"maximin/tables/study"
)

// A sheet is the answer to any question of the screen.
type sheet struct {
	Summary string      `json:"summary"`
	Rows    []sheetRow  `json:"rows"`
	Lines   []sheetLine `json:"lines"`
	PGN     string      `json:"pgn,omitempty"`
}

type sheetRow struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	Kind  string `json:"kind"`
	Level int    `json:"level"`
	Line  int    `json:"line"`
	Ply   int    `json:"ply"`
}

type sheetLine struct {
	Caption string   `json:"caption"`
	Variant string   `json:"variant"`
	FEN     string   `json:"fen"`
	Moves   []step   `json:"moves"`
	Flipped bool     `json:"flipped"`
	Drawn   []string `json:"drawn"`
}

// addLine adds a line, to be seen from a colour's side, and gives its index.
func (s *sheet) addLine(caption string, l study.Line, side board.Color, drawn ...rules.Position) int {
	s.Lines = append(s.Lines, sheetLine{
		caption, l.Start.Board().Name, l.Start.FEN(), newSteps(l.Start, l.Moves), side == board.Black, each(drawn, rules.Position.FEN),
	})
	return len(s.Lines) - 1
}

func newSteps(p rules.Position, moves []rules.Move) []step {
	return each(moves, func(m rules.Move) step {
		s := newStep(p, m)
		p = p.Play(m)
		return s
	})
}
