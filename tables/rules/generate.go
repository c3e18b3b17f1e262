package rules

import "maximin/tables/board"

// usualMoves is room for the moves of nearly any position.
const usualMoves = 64

// Moves lists the legal moves, in a fixed order.
func (p Position) Moves() []Move { return p.AppendMoves(make([]Move, 0, usualMoves)) }

// AppendMoves appends the legal moves to a buffer.
func (p Position) AppendMoves(moves []Move) []Move { return p.appendMoves(moves, p.colors[p.turn]) }

func (p *Position) canMove() bool {
	var buf [usualMoves]Move
	king := p.colors[p.turn] & p.having(board.King)
	return len(p.appendMoves(buf[:0], king)) > 0 || len(p.appendMoves(buf[:0], p.colors[p.turn]&^king)) > 0
}

// appendMoves appends the legal moves of the side to move's men on some cells.
func (p *Position) appendMoves(moves []Move, movers board.Set) []Move {
	own, enemies, occupied := p.colors[p.turn], p.colors[p.turn.Other()], p.occupied()
	king := p.king(p.turn)
	// Only a man that would attack the king on an empty board can check it after another man's move.
	threats := p.attackers(king, enemies, 0)
	for from := range movers.All() {
		role, rest := p.role(from), occupied&^from.Set()
		if role == board.King {
			moves = p.appendKingMoves(moves, king)
			continue
		}
		var targets board.Set
		if role == board.Pawn {
			targets = p.pawnTargets(from)
		} else {
			targets = p.board.Attacks(role, from, occupied) &^ own
		}
		exposed := p.attackers(king, threats, rest)
		for to := range targets.All() {
			if exposed == 0 || p.attackers(king, exposed&^to.Set(), rest|to.Set()) == 0 {
				moves = p.appendMove(moves, Move{From: from, To: to, Role: role, Capture: p.role(to)})
			}
		}
	}
	if p.enPassant != 0 && movers&^king.Set() != 0 {
		moves = p.appendEnPassant(moves)
	}
	return moves
}

// appendMove appends a move, or each of its promotions.
func (p *Position) appendMove(moves []Move, m Move) []Move {
	if m.Role != board.Pawn || !p.board.Promotes(p.turn, m.To) {
		return append(moves, m)
	}
	for _, m.Promotion = range p.board.PromotionsOf(p.turn) {
		moves = append(moves, m)
	}
	return moves
}

func (p *Position) appendKingMoves(moves []Move, king board.Cell) []Move {
	rest := p.occupied() &^ king.Set()
	var attacked board.Set
	for from := range p.colors[p.turn.Other()].All() {
		attacked |= p.attacks(from, rest)
	}
	for to := range (p.board.Attacks(board.King, king, rest) &^ p.colors[p.turn] &^ attacked).All() {
		moves = append(moves, Move{From: king, To: to, Capture: p.role(to)})
	}
	if p.castling == 0 {
		return moves
	}
	for _, c := range p.board.Castlings {
		if c.Color == p.turn && p.castling.Has(c.Rook) && c.Empty&rest == 0 && c.Safe&attacked == 0 {
			moves = append(moves, Move{From: king, To: c.KingTo, Castles: true})
		}
	}
	return moves
}

func (p *Position) pawnTargets(from board.Cell) board.Set {
	targets := p.board.PawnCaptures(p.turn, from) & p.colors[p.turn.Other()]
	for _, to := range p.board.PawnSteps(p.turn, from) {
		if p.occupied().Has(to) {
			break
		}
		targets |= to.Set()
		if p.limping.Has(from) {
			break
		}
	}
	return targets
}

func (p *Position) appendEnPassant(moves []Move) []Move {
	to := p.enPassant.First()
	victim := p.passedPawn(to).Set()
	for from := range (p.board.PawnCaptures(p.turn.Other(), to) & p.colors[p.turn] & p.having(board.Pawn)).All() {
		after := p.occupied()&^from.Set()&^victim | to.Set()
		if p.attackers(p.king(p.turn), p.colors[p.turn.Other()]&^victim, after) == 0 {
			moves = append(moves, Move{From: from, To: to, Role: board.Pawn, Capture: board.Pawn, EnPassant: true})
		}
	}
	return moves
}

func (p *Position) king(c board.Color) board.Cell {
	return (p.colors[c] & p.having(board.King)).First()
}

// checkers gives the men that attack a colour's king.
func (p *Position) checkers(c board.Color) board.Set {
	return p.attackers(p.king(c), p.colors[c.Other()], p.occupied())
}

// attackers gives those of some men that attack a cell, with rides stopped by the occupied cells.
func (p *Position) attackers(target board.Cell, men, occupied board.Set) board.Set {
	var found board.Set
	for from := range men.All() {
		role := p.role(from)
		if (role == board.Pawn || p.board.Reach(role, from).Has(target)) && p.attacks(from, occupied).Has(target) {
			found |= from.Set()
		}
	}
	return found
}

// attacks gives the cells that the man on a cell attacks.
func (p *Position) attacks(from board.Cell, occupied board.Set) board.Set {
	role := p.role(from)
	if role == board.Pawn {
		return p.board.PawnCaptures(board.Color(p.colors[board.Black]>>from&1), from)
	}
	return p.board.Attacks(role, from, occupied)
}
