package program

import (
	"errors"
	"fmt"

	"maximin/tables/board"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

type fenParams struct {
	FEN string `json:"fen"`
}

// A kind is a man without his cell.
type kind struct {
	Color   string `json:"color"`
	Role    string `json:"role"`
	Limping bool   `json:"limping,omitempty"`
}

func newKind(b *board.Board, c board.Color, r board.Role) kind {
	return kind{Color: colorName(c), Role: b.Pieces[r].Name}
}

type man struct {
	kind
	Cell string `json:"cell"`
}

func newMan(b *board.Board, m rules.Man) man {
	return man{kind{colorName(m.Color), b.Pieces[m.Role].Name, m.Limping}, b.Names[m.Cell]}
}

type fairy struct {
	Role   string `json:"role"`
	Letter string `json:"letter"`
	Betza  string `json:"betza"`
}

func newFairy(p board.Piece) fairy { return fairy{p.Name, string(p.Letter), p.Betza} }

type step struct {
	UCI       string `json:"uci"`
	SAN       string `json:"san"`
	From      string `json:"from"`
	To        string `json:"to"`
	Promotion string `json:"promotion,omitempty"`
	Color     string `json:"color"`
	Number    int    `json:"number"`
	FEN       string `json:"fen"`
}

type fault struct {
	Text  string   `json:"text"`
	Cells []string `json:"cells"`
}

type right struct {
	Cell string `json:"cell"`
	Name string `json:"name,omitempty"`
	Held bool   `json:"held"`
}

type view struct {
	Variant   string   `json:"variant"`
	Banned    bool     `json:"banned"`
	FEN       string   `json:"fen"`
	Men       []man    `json:"men"`
	Turn      string   `json:"turn"`
	Clock     uint32   `json:"clock"`
	Ending    string   `json:"ending"`
	Table     string   `json:"table"`
	Check     []string `json:"check"`
	Faults    []fault  `json:"faults"`
	Moves     []step   `json:"moves"`
	Roles     []string `json:"roles"`
	Castling  []right  `json:"castling"`
	EnPassant []right  `json:"enPassant"`
	Limping   []right  `json:"limping"`
	Fairies   []fairy  `json:"fairies"`
}

func nameBoard(r request, _ struct{}) (string, error) { return r.board.Name, nil }

// describe says what the rules know about a position, legal or not.
func describe(r request, params fenParams) (view, error) {
	s, err := rules.ParseFENOn(r.board, params.FEN)
	if err != nil {
		return view{}, err
	}
	b := s.Board
	v := view{
		Variant: b.Name,
		Banned:  b != b.Unbanned(),
		FEN:     s.FEN(),
		Turn:    colorName(s.Turn),
		Clock:   s.Clock,
		Men:     each(s.Men, func(m rules.Man) man { return newMan(b, m) }),
		Roles:   each(b.Pieces, func(p board.Piece) string { return p.Name }),
		Check:   []string{},
		Faults:  []fault{},
		Moves:   []step{},
		Limping: []right{},
		Fairies: each(b.Fairies(), newFairy),
	}
	for _, m := range s.Men {
		if m.Role == board.Pawn && b.Limps(m.Color, m.Cell) {
			v.Limping = append(v.Limping, right{Cell: b.Names[m.Cell], Held: m.Limping})
		}
	}
	v.Castling, v.EnPassant = rights(s)
	p, err := s.Position()
	if illegal, ok := errors.AsType[*rules.IllegalError](err); ok {
		v.Faults = each(illegal.Faults, func(f rules.Fault) fault { return fault{sentence(f.String()), cellNames(b, f.Cells)} })
		return v, nil
	}
	v.Moves = each(p.Moves(), func(m rules.Move) step { return newStep(p, m) })
	if p.InCheck() {
		v.Check = cellNames(b, p.Cells(p.Turn(), board.King))
	}
	if solve.Check(p) == nil {
		v.Ending, v.Table = p.Ending().String(), p.Ending().Normal().String()
	}
	return v, err
}

func newStep(p rules.Position, m rules.Move) step {
	b := p.Board()
	s := step{
		UCI: p.UCI(m), SAN: p.SAN(m), From: b.Names[m.From], To: b.Names[m.To],
		Color: colorName(p.Turn()), Number: p.MoveNumber(), FEN: p.Play(m).FEN(),
	}
	if m.Promotes() {
		s.Promotion = b.Pieces[m.Promotion].Name
	}
	return s
}

// rights lists the castling and en passant rights that a setup could have.
func rights(s rules.Setup) (castling, enPassant []right) {
	castling, enPassant = []right{}, []right{}
	rooks, passed := s.PossibleRights()
	for _, c := range s.Board.Castlings {
		if rooks.Has(c.Rook) {
			side := "short"
			if c.Rook < c.King {
				side = "long"
			}
			name := fmt.Sprintf("%v may castle %s", c.Color, side)
			castling = append(castling, right{s.Board.Names[c.Rook], name, s.Castling.Has(c.Rook)})
		}
	}
	for cell := range passed.All() {
		// A FEN keeps the cell only where the capture is legal.
		claim := s
		claim.EnPassant = cell.Set()
		if kept, _ := rules.ParseFENOn(s.Board, claim.FEN()); kept.EnPassant != 0 {
			enPassant = append(enPassant, right{Cell: s.Board.Names[cell], Held: s.EnPassant.Has(cell)})
		}
	}
	return castling, enPassant
}
