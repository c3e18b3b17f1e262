// Package rules holds positions, legal moves, their notation and the names of endings, for any
// board that package board describes.
//
// Text is parsed into a [Setup], which may be illegal. [Setup.Position] turns that into a
// [Position], which never is.
package rules

import (
	"slices"

	"maximin/tables/board"
)

// A Man is a piece or a pawn on a cell.
type Man struct {
	Color board.Color
	Role  board.Role
	Cell  board.Cell
	// Limping marks a pawn that has reached a start cell by capturing, and so has no double step.
	// It is ignored where [board.Board.Limps] does not allow it.
	Limping bool
}

// rolePlanes is the number of bits that tell [board.MaxRoles] roles apart.
const rolePlanes = 4

// A Position is a legal position with its clocks. It is a comparable value; to compare positions
// as the rule of repetition does, compare their [Position.Key].
type Position struct {
	board  *board.Board
	colors [2]board.Set
	// planes[n] holds the men whose role has bit n set, which leaves the kings in none.
	planes    [rolePlanes]board.Set
	castling  board.Set
	enPassant board.Set // at most one cell, and only if a capture there is legal
	limping   board.Set
	clock     uint32
	number    uint32
	turn      board.Color
}

// Board gives the board that the position stands on.
func (p Position) Board() *board.Board { return p.board }

// Turn gives the side to move.
func (p Position) Turn() board.Color { return p.turn }

// Castling gives the cells of the rooks that may still castle.
func (p Position) Castling() board.Set { return p.castling }

// EnPassant gives the cell on which a pawn can be taken in passing, if such a capture is legal.
func (p Position) EnPassant() (board.Cell, bool) { return p.enPassant.First(), p.enPassant != 0 }

// Limping gives the cells of the limping pawns.
func (p Position) Limping() board.Set { return p.limping }

// Clock gives the number of plies since the last capture or pawn move.
func (p Position) Clock() int { return int(p.clock) }

// MoveNumber gives the number of the move to be played, counted from 1.
func (p Position) MoveNumber() int { return int(p.number) }

// Key gives the position with its clock at 0 and its move number at 1.
func (p Position) Key() Position {
	p.clock, p.number = 0, 1
	return p
}

// Occupied gives the cells that hold a man.
func (p Position) Occupied() board.Set { return p.occupied() }

// Side gives the cells that hold one colour's men.
func (p Position) Side(c board.Color) board.Set { return p.colors[c] }

// Cells gives the cells that hold one colour's men of one role.
func (p Position) Cells(c board.Color, r board.Role) board.Set { return p.colors[c] & p.having(r) }

// At gives the man on a cell, if there is one.
func (p Position) At(c board.Cell) (Man, bool) {
	if !p.occupied().Has(c) {
		return Man{}, false
	}
	return Man{board.Color(p.colors[board.Black] >> c & 1), p.role(c), c, p.limping.Has(c)}, true
}

// Men lists White's men and then Black's, each by role, the king first, and then by cell.
func (p Position) Men() []Man {
	men := make([]Man, 0, p.occupied().Count())
	for color := range board.Color(2) {
		for role := range board.Role(len(p.board.Pieces)) {
			for cell := range (p.colors[color] & p.having(role)).All() {
				men = append(men, Man{color, role, cell, p.limping.Has(cell)})
			}
		}
	}
	return men
}

// Setup gives the position in a form that can be edited.
func (p Position) Setup() Setup {
	return Setup{
		Board: p.board, Men: p.Men(), Turn: p.turn, Castling: p.castling, EnPassant: p.enPassant,
		Clock: p.clock, MoveNumber: p.number,
	}
}

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.checkers(p.turn) != 0 }

// Checkmate reports whether the side to move is mated.
func (p Position) Checkmate() bool { return p.InCheck() && !p.canMove() }

// Stalemate reports whether the side to move has no move and is not in check.
func (p Position) Stalemate() bool { return !p.InCheck() && !p.canMove() }

// InsufficientMaterial reports whether the men alone show that no sequence of moves can mate. In
// chess that is king against king, with one knight at most or with bishops of one shade only. In
// Starchess it is the bare kings. A fairy man always counts as enough.
func (p Position) InsufficientMaterial() bool {
	others := p.occupied() &^ p.having(board.King)
	if others == 0 || others.Count() == 1 && slices.Contains(p.board.Minors, p.role(others.First())) {
		return true
	}
	return others == p.having(board.Bishop) &&
		slices.ContainsFunc(p.board.Shades, func(shade board.Set) bool { return others&^shade == 0 })
}

func (p *Position) occupied() board.Set { return p.colors[board.White] | p.colors[board.Black] }

// role gives the role of the man on a cell.
func (p *Position) role(c board.Cell) board.Role {
	return board.Role(p.planes[0]>>c&1 | p.planes[1]>>c&1<<1 | p.planes[2]>>c&1<<2 | p.planes[3]>>c&1<<3)
}

// having gives the cells of both colours' men of a role.
func (p *Position) having(r board.Role) board.Set {
	cells := p.occupied()
	for n, plane := range &p.planes {
		cells &= plane ^ (board.Set(r>>n&1) - 1)
	}
	return cells
}

// put sets a man on an empty cell.
func (p *Position) put(color board.Color, r board.Role, c board.Cell) {
	p.colors[color] |= c.Set()
	for n := range p.planes {
		p.planes[n] |= board.Set(r>>n&1) << c
	}
}

func (p *Position) clear(cells board.Set) {
	p.colors[board.White] &^= cells
	p.colors[board.Black] &^= cells
	p.limping &^= cells
	for n := range p.planes {
		p.planes[n] &^= cells
	}
}
