package rules

import (
	"errors"
	"slices"

	"maximin/tables/board"
)

// A Setup is an arrangement of men that may be illegal, such as an editor holds.
type Setup struct {
	Board *board.Board
	Men   []Man
	Turn  board.Color
	// Castling holds the cells of the rooks that may castle, and EnPassant the cell that a pawn has
	// just passed over, if any. Rights that the men contradict are ignored.
	Castling, EnPassant board.Set
	// Clock counts the plies since the last capture or pawn move. A MoveNumber of 0 reads as 1.
	Clock, MoveNumber uint32
}

// Position gives the setup as a legal position. If it is illegal, the error is an [*IllegalError]
// that lists every fault. A position that no game can reach is still legal.
func (s Setup) Position() (Position, error) {
	p, ok := s.place()
	if !ok {
		return Position{}, errors.New("a setup needs a board, and each of its men a cell of its own")
	}
	if faults := p.faults(); faults != nil {
		return Position{}, &IllegalError{faults}
	}
	if p.enPassant != 0 {
		p.offerEnPassant(p.enPassant.First())
	}
	return p, nil
}

// place puts the men on the board and keeps the rights that they bear out. The result may be
// illegal. It fails if the setup cannot even be drawn.
func (s Setup) place() (Position, bool) {
	p := Position{board: s.Board, turn: s.Turn, clock: s.Clock, number: max(s.MoveNumber, 1)}
	if s.Board == nil || s.Turn > board.Black {
		return p, false
	}
	for _, m := range s.Men {
		if m.Color > board.Black || int(m.Role) >= len(s.Board.Pieces) || int(m.Cell) >= s.Board.Size ||
			p.occupied().Has(m.Cell) {
			return p, false
		}
		p.put(m.Color, m.Role, m.Cell)
		if m.Limping && m.Role == board.Pawn && s.Board.Limps(m.Color, m.Cell) {
			p.limping |= m.Cell.Set()
		}
	}
	if s.Castling != 0 {
		p.castling = s.Castling & p.possibleCastling()
	}
	if s.EnPassant.Count() == 1 {
		p.enPassant = s.EnPassant & p.possibleEnPassant()
	}
	return p, true
}

// PossibleRights gives the values of Castling and EnPassant that the men and the turn allow: the
// rooks at home beside a king at home, and the cells that a pawn may just have passed over.
func (s Setup) PossibleRights() (castling, enPassant board.Set) {
	p, ok := s.place()
	if !ok {
		return 0, 0
	}
	return p.possibleCastling(), p.possibleEnPassant()
}

func (p *Position) possibleCastling() board.Set {
	var rooks board.Set
	for _, c := range p.board.Castlings {
		if p.Cells(c.Color, board.King).Has(c.King) && p.Cells(c.Color, board.Rook).Has(c.Rook) {
			rooks |= c.Rook.Set()
		}
	}
	return rooks
}

func (p *Position) possibleEnPassant() board.Set {
	if !p.board.EnPassant {
		return 0
	}
	var passed board.Set
	mover := p.turn.Other()
	for from := range (p.board.PawnCells &^ p.occupied()).All() {
		if steps := p.board.PawnSteps(mover, from); len(steps) == 2 && p.Cells(mover, board.Pawn).Has(steps[1]) {
			passed |= steps[0].Set()
		}
	}
	return passed &^ p.occupied()
}

// tidy drops the rights and the limps that the men contradict. It must own s.Men if it may drop a limp.
func (s Setup) tidy() Setup {
	p, _ := s.place()
	s.Castling, s.EnPassant = p.castling, p.enPassant
	for i, m := range s.Men {
		if m.Limping && !p.limping.Has(m.Cell) {
			s.Men[i].Limping = false
		}
	}
	return s
}

// Map moves every man by a map of cells, such as one of the board's symmetries. Like every edit
// it leaves s as it was, and drops the rights that no longer hold.
func (s Setup) Map(image []board.Cell) Setup {
	s.Men = slices.Clone(s.Men)
	for i := range s.Men {
		s.Men[i].Cell = image[s.Men[i].Cell]
	}
	s.Castling, s.EnPassant = s.Castling.Map(image), s.EnPassant.Map(image)
	return s.tidy()
}

// Mirror exchanges left and right.
func (s Setup) Mirror() Setup { return s.Map(s.Board.Mirror) }

// Flip exchanges top and bottom. The men keep their colours.
func (s Setup) Flip() Setup { return s.Map(s.Board.Flip) }

// SwapColors gives the same position seen from the other side: flipped, with the men's colours, the
// turn and any banned promotions exchanged.
func (s Setup) SwapColors() Setup {
	s.Men = slices.Clone(s.Men)
	for i := range s.Men {
		s.Men[i].Color = s.Men[i].Color.Other()
	}
	s.Board, s.Turn = s.Board.SwapColors(), s.Turn.Other()
	return s.Flip()
}

// Shift moves every man by a step. If one would leave the board, it gives s and false.
func (s Setup) Shift(step board.Step) (Setup, bool) {
	image := make([]board.Cell, s.Board.Size)
	for from := range board.Cell(s.Board.Size) {
		to, ok := s.Board.Neighbor(from, step)
		if !ok && slices.ContainsFunc(s.Men, func(m Man) bool { return m.Cell == from }) {
			return s, false
		}
		image[from] = to
	}
	return s.Map(image), true
}

// WithTurn gives the move to a colour. A change of turn clears the en passant cell.
func (s Setup) WithTurn(c board.Color) Setup {
	s.Men, s.Turn = slices.Clone(s.Men), c
	return s.tidy()
}

// Put sets a man on its cell, in place of any that stood there.
func (s Setup) Put(man Man) Setup {
	s.Men = append(s.without(man.Cell), man)
	return s.tidy()
}

// Remove empties a cell.
func (s Setup) Remove(c board.Cell) Setup {
	s.Men = s.without(c)
	return s.tidy()
}

func (s Setup) without(c board.Cell) []Man {
	return slices.DeleteFunc(slices.Clone(s.Men), func(m Man) bool { return m.Cell == c })
}
