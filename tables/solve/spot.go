package solve

import (
	"maximin/tables/board"
	"maximin/tables/rules"
)

// An outcome tells the two kinds of position that the attacker has won apart.
type outcome uint8

const (
	win  outcome = iota // the attacker is to move
	loss                // the defender is to move
)

// A spot is a position as its slice numbers it: its row, then six bits for the cell of the
// attacker's king and six for the defender's.
type spot int64

func spotAt(r int, attacker, defender board.Cell) spot {
	return spot(r)<<12 | spot(attacker)<<6 | spot(defender)
}

func (s spot) row() int             { return int(s >> 12) }
func (s spot) attacker() board.Cell { return board.Cell(s >> 6 & 63) }
func (s spot) defender() board.Cell { return board.Cell(s & 63) }

// A view is a position as its winner sees it, from White's side of the board.
type view struct {
	cells    placement
	kings    [2]board.Cell // by the colour that they have in the slice
	symmetry uint8         // that takes the cells into the slice
	outcome  outcome
}

// see appends men to a list as their winner sees them, each tagged with his cell.
func (g *geometry) see(list []tagged, b *board.Board, men []rules.Man, winner board.Color, castling board.Set) []tagged {
	image := &g.sights[winner][0]
	for _, m := range men {
		next := tagged{man{role: m.Role, attacks: m.Color == winner, cell: anywhere}, uint8(image[m.Cell])}
		if m.Role == board.Pawn {
			next.man = newMan(b, m.Color, m.Role, winner)
		}
		if m.Role == board.Pawn || castling.Has(m.Cell) {
			next.cell, next.limps = image[m.Cell], m.Limping
		}
		list = append(list, next)
	}
	return list
}

// look finds the slice of a position with at most maxMen men besides the kings.
func look(p rules.Position, winner board.Color) (slice, view) {
	var passed board.Set
	if c, ok := p.EnPassant(); ok {
		passed = c.Set()
	}
	return lookAfter(&p, winner, passed)
}

// lookAfter is like look, just after a pawn has passed a cell or none.
func lookAfter(p *rules.Position, winner board.Color, passed board.Set) (slice, view) {
	g := geometryOf(p.Board())
	image := &g.sights[winner][0]
	var v view
	var others [maxMen]rules.Man
	count := 0
	for cells := p.Occupied(); cells != 0; cells &= cells - 1 {
		if m, _ := p.At(cells.First()); m.Role == board.King {
			v.kings[m.Color^winner] = image[m.Cell]
		} else {
			others[count], count = m, count+1
		}
	}
	var buffer [maxMen]tagged
	men := g.see(buffer[:0], p.Board(), others[:count], winner, p.Castling())
	s, symmetry := classify(g, men, passed.Map(image[:]))
	for i := range min(s.free, maxFree) {
		v.cells[i] = board.Cell(men[i].tag)
	}
	v.symmetry, v.outcome = uint8(symmetry), outcome(p.Turn()^winner)
	return s, v
}

// spotOf gives the place of a position of this slice.
func (l *layout) spotOf(v view) spot {
	r, symmetry := l.locate(v.cells, int(v.symmetry))
	image := l.geo.Symmetries[symmetry]
	return spotAt(r, image[v.kings[board.White]], image[v.kings[board.Black]])
}

// position is the inverse of look and spotOf, for a slice without castling or en passant rights.
func (l *layout) position(b *board.Board, at spot, o outcome, winner board.Color) (rules.Position, error) {
	setup := rules.Setup{Board: b, Turn: board.Color(o), Men: []rules.Man{
		{Color: board.White, Role: board.King, Cell: at.attacker()},
		{Color: board.Black, Role: board.King, Cell: at.defender()},
	}}
	for i, m := range l.men[:l.count] {
		setup.Men = append(setup.Men, rules.Man{Color: m.color(), Role: m.role, Cell: l.cellOf(l.place(at.row()), i), Limping: m.limps})
	}
	if winner == board.Black {
		setup = setup.SwapColors()
		setup.Board = b // the bans stay with their colours
	}
	return setup.Position()
}
