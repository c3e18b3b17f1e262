package slow

import (
	"cmp"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A sliceKey is what only a zeroing move can change.
type sliceKey struct {
	ending  rules.Ending
	pawns   [2]board.Set
	limping board.Set
}

func keyOf(p rules.Position) sliceKey {
	return sliceKey{p.Ending(), [2]board.Set{p.Cells(board.White, board.Pawn), p.Cells(board.Black, board.Pawn)}, p.Limping()}
}

// A slice holds the positions of one key that have no castling rights. A position's number has its
// state as the first digit, then White's king, and then a cell for each of the other pieces.
type slice struct {
	sliceKey
	states []state
	kings  []board.Cell // where White's king may stand: without pawns, one cell of each symmetry class
	pieces []rules.Man  // the other men that are not pawns, without their cells
	size   int32
	values map[metric.Metric][]value
}

type state struct {
	turn      board.Color
	enPassant board.Set
}

func newSlice(key sliceKey) *slice {
	b := key.ending.Board()
	s := &slice{sliceKey: key, values: map[metric.Metric][]value{}}
	s.states = []state{{turn: board.White}, {turn: board.Black}}
	s.pieces = []rules.Man{{Color: board.Black, Role: board.King}}
	for color := range board.Color(2) {
		for _, role := range key.ending.Roles(color) {
			if role != board.Pawn {
				s.pieces = append(s.pieces, rules.Man{Color: color, Role: role})
			}
		}
		for from := range b.PawnCells.All() {
			steps := b.PawnSteps(color, from)
			if b.EnPassant && len(steps) == 2 && key.pawns[color].Has(steps[1]) && b.PawnCaptures(color, steps[0])&key.pawns[color.Other()] != 0 {
				s.states = append(s.states, state{color.Other(), steps[0].Set()})
			}
		}
	}
	for c := range board.Cell(b.Size) {
		if key.ending.Pawns() > 0 || lowering(key.ending.Symmetries(), c)[c] == c {
			s.kings = append(s.kings, c)
		}
	}
	s.size = int32(len(s.states) * len(s.kings))
	for range s.pieces {
		s.size *= int32(b.Size)
	}
	return s
}

// lowering gives the first of the maps that take a cell lowest.
func lowering(images [][]board.Cell, c board.Cell) []board.Cell {
	return slices.MinFunc(images, func(a, b []board.Cell) int { return cmp.Compare(a[c], b[c]) })
}

// A turning is a symmetry of the game: a map of cells, and whether the colours are exchanged.
type turning struct {
	image []board.Cell
	swap  board.Color
}

// turnings lists the symmetries of an ending that keep the colours, the identity first, or those that
// exchange them.
func turnings(e rules.Ending, swap board.Color) []turning {
	b := e.Board()
	var all []turning
	for _, image := range e.Symmetries() {
		if swap != 0 {
			image = slices.Clone(image)
			for c := range image {
				image[c] = b.Flip[image[c]]
			}
		}
		all = append(all, turning{image, swap})
	}
	return all
}

// position gives the image of the position with a number, if the number has a legal one.
func (s *slice) position(n int32, t turning) (rules.Position, bool) {
	b := s.ending.Board()
	if t.swap != 0 {
		b = b.SwapColors()
	}
	men := make([]rules.Man, 0, maxMen)
	put := func(color board.Color, role board.Role, c board.Cell) {
		men = append(men, rules.Man{Color: color ^ t.swap, Role: role, Cell: t.image[c], Limping: s.limping.Has(c)})
	}
	for _, piece := range slices.Backward(s.pieces) {
		put(piece.Color, piece.Role, board.Cell(n%int32(b.Size)))
		n /= int32(b.Size)
	}
	put(board.White, board.King, s.kings[int(n)%len(s.kings)])
	for color := range board.Color(2) {
		for c := range s.pawns[color].All() {
			put(color, board.Pawn, c)
		}
	}
	st := s.states[int(n)/len(s.kings)]
	p, err := rules.Setup{Board: b, Men: men, Turn: st.turn ^ t.swap, EnPassant: st.enPassant.Map(t.image)}.Position()
	_, passing := p.EnPassant()
	return p, err == nil && passing == (st.enPassant != 0)
}

// A view finds the positions of one key in the slice that holds their images.
type view struct {
	*slice
	swap board.Color
	// images and digits give, by the cell of the king that becomes White's, the map of cells to use
	// and that king's digit.
	images [][]board.Cell
	digits []int32
}

// number gives the number of a position's image.
func (v *view) number(p *rules.Position) int32 {
	king := p.Cells(board.White^v.swap, board.King).First()
	image := v.images[king]
	n := int32(p.Turn() ^ v.swap)
	if cell, ok := p.EnPassant(); ok {
		n = int32(slices.Index(v.states, state{p.Turn() ^ v.swap, image[cell].Set()}))
	}
	n = n*int32(len(v.kings)) + v.digits[king]
	var taken board.Set
	for _, piece := range v.pieces {
		cell := (p.Cells(piece.Color^v.swap, piece.Role) &^ taken).First()
		taken |= cell.Set()
		n = n*int32(len(image)) + int32(image[cell])
	}
	return n
}
