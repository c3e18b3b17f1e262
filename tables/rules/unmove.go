package rules

import (
	"slices"

	"maximin/tables/board"
)

// An Unmove is a way in which a position can have come about: Before.Play(Move) has its key.
type Unmove struct {
	// Before has its clock at 0 and its move number at 1.
	Before Position
	Move   Move
}

// Unmoves lists every legal position from which a move leads to this one, clocks aside. Those of the same
// ending come first. Predecessors that differ only in a right to castle or to capture en passant, or in a
// limp, are listed apart. A position with an en passant cell can only have come from the double step.
func (p Position) Unmoves() []Unmove {
	r := retraction{after: p.Key()}
	r.search(false)
	r.search(true)
	return r.found
}

// QuietUnmoves lists those of [Position.Unmoves] that take back no capture and no promotion.
func (p Position) QuietUnmoves() []Unmove {
	r := retraction{after: p.Key()}
	r.search(false)
	return r.found
}

// A retraction guesses generously at what came before a position, and keeps the guesses that the
// move generator bears out. So no rule of play is stated twice.
type retraction struct {
	after Position
	found []Unmove
}

// search finds the un-moves that change the material, or those that do not.
func (r *retraction) search(conversions bool) {
	p := &r.after
	b, mover := p.board, p.turn.Other()
	for to := range p.colors[mover].All() {
		role := p.role(to)
		if role == board.Pawn {
			r.pawn(Move{To: to, Role: role}, conversions)
			continue
		}
		// Every piece can move back the way it came.
		for from := range (b.Attacks(role, to, p.occupied()) &^ p.occupied()).All() {
			if m := (Move{From: from, To: to, Role: role}); conversions {
				r.captures(m)
			} else {
				r.guess(m)
			}
		}
		if conversions && b.Promotes(mover, to) && slices.Contains(b.PromotionsOf(mover), role) {
			r.pawn(Move{To: to, Role: board.Pawn, Promotion: role}, true)
		}
	}
	for _, c := range b.Castlings {
		if !conversions && c.Color == mover && p.king(mover) == c.KingTo && p.Cells(mover, board.Rook).Has(c.RookTo) &&
			p.occupied()&(c.King.Set()|c.Rook.Set()) == 0 {
			before := *p
			before.clear(c.RookTo.Set())
			before.put(mover, board.Rook, c.Rook)
			r.takeBack(before, Move{From: c.King, To: c.KingTo, Castles: true})
		}
	}
}

// pawn guesses at where a pawn's move came from.
func (r *retraction) pawn(m Move, conversions bool) {
	p := &r.after
	b, mover := p.board, p.turn.Other()
	for m.From = range (b.PawnCells &^ p.occupied()).All() {
		if conversions == m.Promotes() && slices.Contains(b.PawnSteps(mover, m.From), m.To) {
			r.guess(m)
		}
		if !conversions || !b.PawnCaptures(mover, m.From).Has(m.To) {
			continue
		}
		r.captures(m)
		if steps := b.PawnSteps(p.turn, m.To); b.EnPassant && len(steps) > 0 && !p.occupied().Has(steps[0]) {
			before := *p
			before.put(p.turn, board.Pawn, steps[0])
			r.takeBack(before, Move{From: m.From, To: m.To, Role: board.Pawn, Capture: board.Pawn, EnPassant: true})
		}
	}
}

// captures guesses that a move took each kind of man.
func (r *retraction) captures(m Move) {
	for m.Capture = board.Queen; int(m.Capture) < len(r.after.board.Pieces); m.Capture++ {
		r.guess(m)
	}
}

func (r *retraction) guess(m Move) { r.takeBack(r.after, m) }

// takeBack undoes a move on its two cells, and tries the result with all the rights and limps that the
// move would have ended.
func (r *retraction) takeBack(before Position, m Move) {
	b, mover := before.board, before.turn.Other()
	before.turn, before.enPassant = mover, 0
	before.clear(m.To.Set())
	before.put(mover, m.Role, m.From)
	var limps board.Set
	if m.Role == board.Pawn && b.Limps(mover, m.From) {
		limps = m.From.Set()
	}
	if m.Captures() && !m.EnPassant {
		before.put(mover.Other(), m.Capture, m.To)
		if m.Capture == board.Pawn && b.Limps(mover.Other(), m.To) {
			limps |= m.To.Set()
		}
	}
	rights := before.possibleCastling()
	if before.castling&^rights != 0 || before.checkers(mover.Other()) != 0 || m.Conversion() && before.faults() != nil {
		return
	}
	var passed board.Set
	if pawns := before.having(board.Pawn); pawns&before.colors[board.White] != 0 && pawns&before.colors[board.Black] != 0 {
		passed = before.possibleEnPassant()
	}
	// Rooks and pawns never share a cell, so one loop goes through the subsets of rights and limps.
	castling := rights &^ before.castling
	for all, some := castling|limps, board.Set(0); ; {
		guess := before
		guess.castling |= some & castling
		guess.limping |= some & limps
		r.check(guess, m)
		for over := range passed.All() {
			if guess.offerEnPassant(over); guess.enPassant != 0 {
				r.check(guess, m)
			}
		}
		if some = (some - all) & all; some == 0 {
			return
		}
	}
}

func (r *retraction) check(before Position, m Move) {
	var buf [usualMoves]Move
	if slices.Contains(before.appendMoves(buf[:0], m.From.Set()), m) && before.Play(m).Key() == r.after {
		r.found = append(r.found, Unmove{before, m})
	}
}
