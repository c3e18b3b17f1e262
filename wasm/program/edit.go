package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

type editParams struct {
	gameParams
	Remove         string  `json:"remove"`
	Put            *man    `json:"put"`
	Transform      string  `json:"transform"`
	Shift          [2]int  `json:"shift"`
	Turn           string  `json:"turn"`
	Clock          *uint32 `json:"clock"`
	ToggleCastling string  `json:"toggleCastling"`
	ToggleLimp     string  `json:"toggleLimp"`
	EnPassant      *string `json:"enPassant"`
	AddFairy       string  `json:"addFairy"`
	DropFairy      string  `json:"dropFairy"`
	ToggleBan      *kind   `json:"toggleBan"`
	Unban          bool    `json:"unban"`
}

type edited struct {
	FEN     string   `json:"fen"`
	Variant string   `json:"variant"`
	Drawn   []string `json:"drawn"`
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

// edit gives a changed setup, which may be illegal.
func edit(r request, e editParams) (edited, error) {
	s, err := rules.ParseFENOn(r.board, e.FEN)
	if err != nil {
		return edited{}, err
	}
	for _, change := range []func(rules.Setup) (rules.Setup, error){e.moveMen, e.setRights, e.changeBoard} {
		if s, err = change(s); err != nil {
			return edited{}, err
		}
	}
	out := edited{s.FEN(), s.Board.Name, []string{}}
	sp, err := eachOrFail(e.Drawn, r.position)
	for _, p := range sp {
		// A position with a man that the board no longer has cannot be reached.
		if there, err := p.On(s.Board); err == nil {
			out.Drawn = append(out.Drawn, there.FEN())
		}
	}
	return out, err
}

func (e editParams) moveMen(s rules.Setup) (rules.Setup, error) {
	b := s.Board
	if cell, ok := b.Named(e.Remove); ok {
		s = s.Remove(cell)
	}
	if e.Put != nil {
		color, role, ok := e.Put.parse(b)
		cell, named := b.Named(e.Put.Cell)
		if !ok || !named {
			return s, fmt.Errorf("cannot put a %s %s on %s", e.Put.Color, e.Put.Role, e.Put.Cell)
		}
		s = s.Put(rules.Man{Color: color, Role: role, Cell: cell})
	}
	if transform := transforms[e.Transform]; transform != nil {
		s = transform(s)
	}
	step := board.Step{X: e.Shift[0], Y: e.Shift[1]}
	if b.Base() == board.Starchess { // where the next cell in a row or a column is two units away
		step = board.Step{X: 2 * step.X, Y: 2 * step.Y}
	}
	s, fits := s.Shift(step)
	if !fits {
		return s, errors.New("that would push a man off the board")
	}
	return s, nil
}

func (e editParams) setRights(s rules.Setup) (rules.Setup, error) {
	b := s.Board
	if turn, err := parseColor(e.Turn); err == nil {
		s = s.WithTurn(turn)
	}
	if e.Clock != nil {
		s.Clock = *e.Clock
	}
	if cell, ok := b.Named(e.ToggleCastling); ok {
		s.Castling ^= cell.Set()
	}
	for i, m := range s.Men {
		s.Men[i].Limping = m.Limping != (b.Names[m.Cell] == e.ToggleLimp)
	}
	if e.EnPassant != nil {
		s.EnPassant = 0
		if cell, ok := b.Named(*e.EnPassant); ok {
			s.EnPassant = cell.Set()
		}
	}
	return s, nil
}

// changeBoard changes the fairy men and the bans.
func (e editParams) changeBoard(s rules.Setup) (rules.Setup, error) {
	b := s.Board
	fairies := slices.DeleteFunc(slices.Clone(b.Fairies()), func(p board.Piece) bool { return p.Name == e.DropFairy })
	s.Men = slices.DeleteFunc(s.Men, func(m rules.Man) bool { return m.Role > board.Pawn && b.Pieces[m.Role].Name == e.DropFairy })
	if e.AddFairy != "" {
		added, err := board.ParsePiece(e.AddFairy)
		if err != nil {
			return s, err
		}
		fairies = append(fairies, added)
	}
	banned := b.Banned()
	if color, role, ok := cmp.Or(e.ToggleBan, &kind{}).parse(b); ok {
		own := slices.Clone(banned[color])
		if banned[color] = slices.DeleteFunc(own, func(r board.Role) bool { return r == role }); len(banned[color]) == len(own) {
			banned[color] = append(own, role)
		}
	}
	if e.Unban {
		banned = [2][]board.Role{}
	}
	changed, err := b.Base().Banning(banned).With(fairies...)
	if err != nil {
		return s, err
	}
	return s.On(changed)
}

func (p kind) parse(b *board.Board) (board.Color, board.Role, bool) {
	color, err := parseColor(p.Color)
	role := slices.IndexFunc(b.Pieces, func(known board.Piece) bool { return known.Name == p.Role })
	return color, board.Role(role), err == nil && role >= 0
}

// pass gives the position after a null move.
func pass(r request, params fenParams) (string, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return "", err
	}
	if p.InCheck() {
		return "", fmt.Errorf("%v is in check, and cannot pass", p.Turn())
	}
	if p, err = p.Pass(); err != nil {
		return "", err
	}
	return p.FEN(), nil
}
