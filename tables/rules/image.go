package rules

import (
	"errors"
	"fmt"
	"slices"

	"maximin/tables/board"
)

// Symmetries gives the maps of cells that keep the ending's play, the identity first: 8 in chess, 4 in
// Starchess, 12 there with only queens and knights, and 2 with pawns. The result must not be changed.
func (e Ending) Symmetries() [][]board.Cell {
	return e.board.SymmetriesOf(func(r board.Role) bool { return e.counts[board.White][r]|e.counts[board.Black][r] != 0 })
}

// Images gives the distinct images of the position under its ending's symmetries, as keys, with its own
// key first. A position with castling rights has no other. The colour swap is not an image.
func (p Position) Images() []Position {
	images := []Position{p.Key()}
	if p.castling != 0 {
		return images
	}
	for _, symmetry := range p.Ending().Symmetries()[1:] {
		image := images[0]
		for _, cells := range [...]*board.Set{
			&image.colors[0], &image.colors[1], &image.planes[0], &image.planes[1], &image.planes[2], &image.planes[3],
			&image.enPassant, &image.limping,
		} {
			*cells = cells.Map(symmetry)
		}
		if !slices.Contains(images, image) {
			images = append(images, image)
		}
	}
	return images
}

// Pass gives the position with the other side to move and its counters as they were. If the side to
// move is in check, the error is an [*IllegalError].
func (p Position) Pass() (Position, error) {
	p.turn, p.enPassant = p.turn.Other(), 0
	if p.checkers(p.turn.Other()) != 0 {
		return Position{}, &IllegalError{p.faults()}
	}
	return p, nil
}

// On gives the same position on a board with other bans or fairy men. It fails as [Setup.On] does.
func (p Position) On(b *board.Board) (Position, error) {
	if b == p.board {
		return p, nil
	}
	s, err := p.Setup().On(b)
	if err != nil {
		return Position{}, err
	}
	return s.Position()
}

// On gives the same setup on a board with other bans or fairy men. It fails if that board has other
// cells, or lacks one of the men.
func (s Setup) On(b *board.Board) (Setup, error) {
	if b.Base() != s.Board.Base() {
		return Setup{}, errors.New("a position of " + s.Board.Base().Name + " is not one of " + b.Base().Name)
	}
	men := slices.Clone(s.Men)
	for i, m := range men {
		name := s.Board.Pieces[m.Role].Name
		role := slices.IndexFunc(b.Pieces, func(p board.Piece) bool { return p.Name == name })
		if role < 0 {
			return Setup{}, fmt.Errorf("%s has no %s", b.Name, name)
		}
		men[i].Role = board.Role(role)
	}
	s.Board, s.Men = b, men
	return s, nil
}
