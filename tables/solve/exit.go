package solve

import (
	"slices"

	"maximin/tables/board"
)

// An exitKind is a way to leave a slice.
type exitKind uint8

const (
	pieceTakes exitKind = iota // a free man captures
	kingTakes
	fixedMoves // a pawn moves, or a rook that could have castled
	kingSteps  // a king that could have castled moves
	castles
	declines // the side to move makes any move but the capture in passing
)

// An exit is the moves of one side that lead from a slice into one other.
type exit struct {
	kind exitKind
	// attacker says whose moves they are. zeroes and converts say which metrics start again after them.
	attacker, zeroes, converts bool
	// to is the slice reached, and symmetry takes the men there.
	to       slice
	symmetry int
	// sources says where each free man of that slice comes from: see [source].
	sources [maxMen]source
	// mover is the free man who captures, or noMan. victim is the man taken, or noMan.
	mover, victim int
	// target is the cell of a fixed victim, or where a fixed man takes a free one. Otherwise it is anywhere.
	target board.Cell
	// empty is the cells on which no free man or king may stand, before the move or after it.
	empty    board.Set
	castling *board.Castling
}

// A source is a cell, for a man who was fixed before the exit, or else anywhere plus his number there.
type source = uint8

// reads gives the kind of position that the exit leads to.
func (e *exit) reads() outcome {
	if e.attacker == (e.kind == declines) {
		return win
	}
	return loss
}

// carry gives the placement that the exit leads to, before its symmetry.
func (e *exit) carry(p placement) (to placement) {
	for i, from := range e.sources[:e.to.free] {
		if to[i] = board.Cell(from); to[i] >= anywhere {
			to[i] = p[to[i]-anywhere]
		}
	}
	return to
}

// exits lists every way to leave the slice.
func (s *slice) exits() []exit {
	if s.passant != 0 {
		return s.passantExits()
	}
	var list []exit
	for i, m := range s.men[:s.count] {
		list = s.captures(list, i)
		switch {
		case m.cell == anywhere:
		case m.role == board.Pawn:
			list = s.pawnMoves(list, i)
		default:
			list = s.rookMoves(list, i)
		}
	}
	for _, attacker := range []bool{true, false} {
		if s.home(man{attacks: attacker}.color()) != everywhere {
			list = append(list, s.leave(exit{kind: kingSteps, attacker: attacker, victim: noMan}, s.withoutRights(attacker), 0))
		}
	}
	return list
}

// tags lists the slice's men, each tagged with his source.
func (s *slice) tags() []tagged {
	men := make([]tagged, s.count)
	for i, m := range s.men[:s.count] {
		if men[i] = (tagged{m, source(m.cell)}); m.cell == anywhere {
			men[i].tag += source(i)
		}
	}
	return men
}

// withoutRights is like tags, after a move of one side's king has freed his rooks.
func (s *slice) withoutRights(attacker bool) []tagged {
	men := s.tags()
	for i, m := range men {
		if m.attacks == attacker && m.role != board.Pawn {
			men[i].cell = anywhere
		}
	}
	return men
}

// leave completes an exit, given the men after the move, its victim still among them.
func (s *slice) leave(e exit, men []tagged, passant board.Set) exit {
	if e.victim != noMan {
		e.zeroes, e.converts = true, true
		men = slices.Delete(men, e.victim, e.victim+1)
	}
	e.to, e.symmetry = classify(s.geo, men, passant)
	for i, m := range men {
		e.sources[i] = m.tag
	}
	return e
}

// captures adds the captures of one man by the other side's king and free men.
func (s *slice) captures(list []exit, victim int) []exit {
	e := exit{kind: kingTakes, attacker: !s.men[victim].attacks, victim: victim, target: s.men[victim].cell}
	list = append(list, s.leave(e, s.withoutRights(e.attacker), 0))
	for i, m := range s.men[:s.free] {
		if m.attacks == e.attacker {
			e.kind, e.mover = pieceTakes, i
			list = append(list, s.leave(e, s.tags(), 0))
		}
	}
	return list
}

// fixedOn gives the fixed man on a cell, or noMan.
func (s *slice) fixedOn(c board.Cell) int {
	return slices.IndexFunc(s.men[:s.count], func(m man) bool { return m.cell == c })
}

func (s *slice) pawnMoves(list []exit, i int) []exit {
	pawn := s.men[i]
	var path board.Set
	for _, to := range s.geo.PawnSteps(pawn.color(), pawn.cell) {
		if s.fixedOn(to) != noMan || pawn.limps && path != 0 {
			break
		}
		list = s.arrive(list, i, to, path, noMan)
		path |= to.Set()
	}
	for to := range s.geo.PawnCaptures(pawn.color(), pawn.cell).All() {
		list = s.takeOn(list, i, to, 0)
	}
	return list
}

func (s *slice) rookMoves(list []exit, i int) []exit {
	rook := s.men[i]
	for _, ray := range s.geo.Rays(rook.role, rook.cell) {
		var path board.Set
		for _, to := range ray {
			if s.home(rook.color()).Has(to) {
				break
			}
			if list = s.takeOn(list, i, to, path); s.fixedOn(to) != noMan {
				break
			}
			list = s.arrive(list, i, to, path, noMan)
			path |= to.Set()
		}
	}
	for n, c := range s.geo.Castlings {
		blocked := slices.ContainsFunc(s.fixed(), func(m man) bool { return c.Empty.Has(m.cell) })
		if c.Rook == rook.cell && !blocked {
			men := s.withoutRights(rook.attacks)
			men[i].tag = source(c.RookTo)
			e := exit{kind: castles, attacker: rook.attacks, victim: noMan, empty: c.Empty | c.Rook.Set(), castling: &s.geo.Castlings[n]}
			list = append(list, s.leave(e, men, 0))
		}
	}
	return list
}

// takeOn adds a fixed man's captures on one cell.
func (s *slice) takeOn(list []exit, i int, to board.Cell, path board.Set) []exit {
	there := s.fixedOn(to)
	for victim, m := range s.men[:s.count] {
		if m.attacks != s.men[i].attacks && (victim == there || there == noMan && m.cell == anywhere) {
			list = s.arrive(list, i, to, path, victim)
		}
	}
	return list
}

// arrive adds a fixed man's move over a path to a cell: one exit, or one for each promotion.
func (s *slice) arrive(list []exit, i int, to board.Cell, path board.Set, victim int) []exit {
	m := s.men[i]
	e := exit{kind: fixedMoves, attacker: m.attacks, victim: victim, target: to, empty: path | m.cell.Set() | to.Set()}
	e.zeroes = m.role == board.Pawn
	roles, after := []board.Role{m.role}, man{attacks: m.attacks, cell: anywhere}
	var passant board.Set
	switch {
	case m.role != board.Pawn:
	case s.geo.Promotes(m.color(), to):
		roles, e.converts = s.geo.PromotionsOf(m.color()), true
	default:
		after.cell, after.banned, after.limps = to, m.banned, victim != noMan && s.geo.Limps(m.color(), to)
		if victim == noMan && s.geo.EnPassant && len(s.passers(!m.attacks, path)) > 0 {
			passant = path
		}
	}
	for _, after.role = range roles {
		if m.banned>>after.role&1 == 0 {
			men := s.tags()
			men[i] = tagged{after, source(to)}
			list = append(list, s.leave(e, men, passant))
		}
	}
	return list
}

// passers lists one side's pawns that attack a cell which a pawn has passed.
func (s *slice) passers(attacker bool, passed board.Set) (list []int) {
	for i, m := range s.men[:s.count] {
		if m.role == board.Pawn && m.attacks == attacker && s.geo.PawnCaptures(m.color(), m.cell)&passed != 0 {
			list = append(list, i)
		}
	}
	return list
}

// passantExits lists the choices of the side that may take in passing. Its slice has no other moves.
func (s *slice) passantExits() []exit {
	passed := s.passant.First()
	for victim, m := range s.men[:s.count] {
		if m.role != board.Pawn {
			continue
		}
		// The pawn that passed stands a step beyond the cell, and a step back from the cell is where it started.
		back := s.geo.PawnSteps(m.color().Other(), passed)[0]
		steps := s.geo.PawnSteps(m.color(), back)
		if len(steps) < 2 || steps[1] != m.cell {
			continue
		}
		list := []exit{s.leave(exit{kind: declines, attacker: !m.attacks, victim: noMan}, s.tags(), 0)}
		for _, i := range s.passers(!m.attacks, s.passant) {
			list = s.arrive(list, i, passed, m.cell.Set(), victim)
		}
		return list
	}
	return nil
}
