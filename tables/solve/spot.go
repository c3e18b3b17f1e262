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

// look finds the slice of a position with at most maxMen men besides the kings.
func look(p rules.Position, winner board.Color) (slice, view) {
	g := chess()
	image := g.Symmetries[0]
	if winner == board.Black {
		image = g.Flip
	}
	var v view
	var buffer [maxMen]tagged
	men := buffer[:0]
	for cells := p.Occupied(); cells != 0; cells &= cells - 1 {
		m, _ := p.At(cells.First())
		next := tagged{man{m.Role, m.Color == winner, anywhere}, uint8(image[m.Cell])}
		switch {
		case m.Role == board.King:
			v.kings[m.Color^winner] = image[m.Cell]
			continue
		case m.Role == board.Pawn || p.Castling().Has(m.Cell):
			next.cell = image[m.Cell]
		}
		men = append(men, next)
	}
	var passant board.Set
	if c, ok := p.EnPassant(); ok {
		passant = image[c].Set()
	}
	s, symmetry := classify(g, men, passant)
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
func (l *layout) position(at spot, o outcome, winner board.Color) (rules.Position, error) {
	setup := rules.Setup{Board: l.geo.Board, Turn: board.Color(o), Men: []rules.Man{
		{Color: board.White, Role: board.King, Cell: at.attacker()},
		{Color: board.Black, Role: board.King, Cell: at.defender()},
	}}
	for i, m := range l.men[:l.count] {
		setup.Men = append(setup.Men, rules.Man{Color: m.color(), Role: m.role, Cell: l.cellOf(l.place(at.row()), i)})
	}
	if winner == board.Black {
		setup = setup.SwapColors()
	}
	return setup.Position()
}
