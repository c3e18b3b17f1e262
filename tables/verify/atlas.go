package verify

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/rules"
)

// An atlas holds the worth of every quiet move of one side, the mover, in some lines of an index.
//
// Finding the position after each move in its file would take most of the time. But a quiet move leaves the
// pawns and the waiting king where they are. So the other side's values are laid out afresh, in a row for
// each placement of all other men, with a place for each cell of that king. The positions of a line then
// find the worth of a move in the same row, side by side.
type atlas struct {
	board *board.Board
	mover board.Color
	pawns int
	// pieces lists the men other than kings and pawns, in the order of a row's digits.
	pieces []rules.Man
	// kings numbers the cells of the mover's king. Without pawns only the least of its images has a number.
	kings     [64]int
	kingCells int
	// slice is the number of rows for a placement of the pawns, and also of lines.
	slice int
	// first is the first line in hand, at the start of a slice.
	first int
	// rows has a row for each metric in turn.
	metrics int
	rows    [][64]rank
}

// maxPieces is the most men, besides the kings, of an ending that has a file.
const maxPieces = 4

// A placement is the cells of an atlas's pieces.
type placement [maxPieces]board.Cell

func newAtlas(e rules.Ending, metrics int) *atlas {
	a := &atlas{board: e.Board(), pawns: e.Pawns(), metrics: metrics}
	for c := range board.Cell(a.board.Size) {
		a.kings[c] = -1
		if a.pawns > 0 || !slices.ContainsFunc(a.board.Symmetries, func(image []board.Cell) bool { return image[c] < c }) {
			a.kings[c], a.kingCells = a.kingCells, a.kingCells+1
		}
	}
	a.slice = a.kingCells
	for c := range board.Color(2) {
		for _, role := range e.Roles(c) {
			if role != board.Pawn {
				a.pieces, a.slice = append(a.pieces, rules.Man{Color: c, Role: role}), a.slice*a.board.Size
			}
		}
	}
	return a
}

// reset empties the atlas, for some lines.
func (a *atlas) reset(mover board.Color, first, lines int) {
	a.mover, a.first = mover, first
	a.rows = slices.Grow(a.rows[:0], lines*a.metrics)[:lines*a.metrics]
	clear(a.rows)
}

// place gives the cells of a line's pieces.
func (a *atlas) place(line *format.Line) (p placement) {
	var taken board.Set
	for i, piece := range a.pieces {
		for _, man := range line.Men {
			if man.Color == piece.Color && man.Role == piece.Role && !taken.Has(man.Cell) {
				p[i], taken = man.Cell, taken|man.Cell.Set()
				break
			}
		}
	}
	return p
}

// symmetries lists those that leave a line's pawns as they are, the identity first.
func (a *atlas) symmetries(line *format.Line) [][]board.Cell {
	if a.pawns == 0 {
		return a.board.Symmetries
	}
	var pawns [2]board.Set
	for _, man := range line.Men[:a.pawns] {
		pawns[man.Color] |= man.Cell.Set()
	}
	if pawns[0].Map(a.board.Mirror) == pawns[0] && pawns[1].Map(a.board.Mirror) == pawns[1] {
		return [][]board.Cell{a.board.Symmetries[0], a.board.Mirror}
	}
	return a.board.Symmetries[:1]
}

// offset gives the first row with the pawns of some line and the image of some pieces. Like men are put in order.
func (a *atlas) offset(line int, p placement, image []board.Cell) int {
	for i := range a.pieces {
		p[i] = image[p[i]]
		for k := i; k > 0 && a.pieces[k] == a.pieces[k-1] && p[k] < p[k-1]; k-- {
			p[k], p[k-1] = p[k-1], p[k]
		}
	}
	n := (line - a.first) / a.slice
	for _, c := range p[:len(a.pieces)] {
		n = n*a.board.Size + int(c)
	}
	return n * a.kingCells
}

// at gives the rows, one for each metric, with the mover's king on a numbered cell.
func (a *atlas) at(offset int, king board.Cell) [][64]rank {
	return a.rows[(offset+a.kings[king&63])*a.metrics:][:a.metrics]
}

// enter takes in a line of the other side to move. Different lines may be entered at once.
func (a *atlas) enter(n int, line *format.Line, blocks []*format.Block, worths []*[1 << 16]rank) {
	p := a.place(line)
	for _, image := range a.symmetries(line) {
		offset, waiting := a.offset(n, p, image), image[line.King]&63
		for king := range line.Stored.All() {
			if a.kings[image[king]&63] >= 0 {
				rows := a.at(offset, image[king])
				for i, b := range blocks {
					rows[i][waiting] = worths[i][uint16(b.Value(n, king))]
				}
			}
		}
	}
}

// A view is the worths of one quiet move of a line: rows[metric][image[cell of the waiting king]].
type view struct {
	rows  [][64]rank
	image []board.Cell
}

// view finds a quiet move of one of the mover's lines.
func (a *atlas) view(n int, line *format.Line, move rules.Move) view {
	p, king := a.place(line), line.King
	if move.Role == board.King {
		king = move.To
	} else {
		p[slices.Index(p[:], move.From)] = move.To
	}
	image := a.board.Symmetries[slices.IndexFunc(a.board.Symmetries, func(image []board.Cell) bool { return a.kings[image[king]] >= 0 })]
	return view{a.at(a.offset(n, p, image), image[king]), image}
}
