package rules

import (
	"math"

	"maximin/tables/board"
)

// A Move is a legal move of some position. Castling is the king's move.
type Move struct {
	From, To board.Cell
	// Role is the man that moves.
	Role board.Role
	// Capture is the man taken and Promotion the piece chosen. The zero value, [board.King],
	// means none.
	Capture, Promotion board.Role
	// Castles and EnPassant mark the two moves that touch a third cell.
	Castles, EnPassant bool
}

// Captures reports whether the move takes a man.
func (m Move) Captures() bool { return m.Capture != board.King }

// Promotes reports whether the move promotes a pawn.
func (m Move) Promotes() bool { return m.Promotion != board.King }

// Zeroing reports whether the move resets the clock: a capture or a pawn move.
func (m Move) Zeroing() bool { return m.Captures() || m.Role == board.Pawn }

// Conversion reports whether the move changes the material: a capture or a promotion.
func (m Move) Conversion() bool { return m.Captures() || m.Promotes() }

// Play gives the position after a move, which must be one of p's own.
func (p Position) Play(m Move) Position {
	mover := p.turn
	p.clear(m.From.Set() | m.To.Set())
	if m.Promotes() {
		p.put(mover, m.Promotion, m.To)
	} else {
		p.put(mover, m.Role, m.To)
	}
	if m.EnPassant {
		p.clear(p.passedPawn(m.To).Set())
	}
	if p.castling != 0 {
		p.updateCastling(m)
	}

	p.clock = increment(p.clock)
	if m.Zeroing() {
		p.clock = 0
	}
	if mover == board.Black {
		p.number = increment(p.number)
	}
	p.turn = mover.Other()

	p.enPassant = 0
	if m.Role != board.Pawn {
		return p
	}
	// Only a capture can bring a pawn to a start cell.
	if p.board.Limps(mover, m.To) {
		p.limping |= m.To.Set()
	}
	if steps := p.board.PawnSteps(mover, m.From); p.board.EnPassant && len(steps) == 2 && steps[1] == m.To {
		p.offerEnPassant(steps[0])
	}
	return p
}

// updateCastling moves the rook if m castles, and drops the rights that m ends.
func (p *Position) updateCastling(m Move) {
	p.castling &^= m.From.Set() | m.To.Set()
	for _, c := range p.board.Castlings {
		if c.King != m.From {
			continue
		}
		p.castling &^= c.Rook.Set()
		if m.Castles && c.KingTo == m.To {
			p.clear(c.Rook.Set())
			p.put(c.Color, board.Rook, c.RookTo)
		}
	}
}

// passedPawn gives the cell of the opponent's pawn that has just passed over a cell.
func (p *Position) passedPawn(over board.Cell) board.Cell {
	return p.board.PawnSteps(p.turn.Other(), over)[0]
}

// offerEnPassant records that a pawn has just passed over a cell, if it can legally be taken.
func (p *Position) offerEnPassant(over board.Cell) {
	p.enPassant = over.Set()
	var buf [2]Move
	if len(p.appendEnPassant(buf[:0])) == 0 {
		p.enPassant = 0
	}
}

// increment adds one to a counter, which stops at its largest value.
func increment(n uint32) uint32 { return min(n, math.MaxUint32-1) + 1 }
