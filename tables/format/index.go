package format

import (
	"cmp"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// maxDigits is the most men, besides one king, that an index numbers.
const maxDigits = 5

// An Index numbers the positions of an ending with one side to move.
//
// A line is the positions that differ only in the cell of the waiting king, the one not to move. Its
// number has a digit for each other man. From the most significant: the pawns, the king of the side to
// move, its pieces, and the waiting side's pieces. So the positions after a side's quiet moves lie
// close together in the other side's index. If the waiting side has no piece, the king comes last instead.
//
// A file holds a value only for a legal position that has the least number of all its images under
// the board's symmetries and the exchange of like men.
type Index struct {
	board  *board.Board
	turn   board.Color
	digits []digit
	// king is the digit of the king of the side to move.
	king       int
	symmetries [][]board.Cell
	// leaders has a bit for each symmetry whose image can be in the index, by the cell of the first man.
	// That is any symmetry if a like man may take his place.
	leaders [64]board.Set
	lines   int
}

// A digit is one man's place in a line's number.
type digit struct {
	color board.Color
	role  board.Role
	// cells lists where he may stand, in order, and place is its inverse.
	cells []board.Cell
	place [64]uint8
	// like says whether he is of the same kind as the man before him.
	like bool
}

// absent is the place of a cell on which a digit's man is never numbered.
const absent = 0xff

// NewIndex makes the index of an ending of at most six men.
func NewIndex(e rules.Ending, turn board.Color) *Index {
	b := e.Board()
	x := &Index{board: b, turn: turn, symmetries: b.Symmetries, lines: 1}
	if e.Pawns() > 0 {
		x.symmetries = [][]board.Cell{b.Symmetries[0], b.Mirror}
	}
	for _, c := range []board.Color{board.White, board.Black} {
		for range e.Count(c, board.Pawn) {
			x.add(c, board.Pawn)
		}
	}
	// The weakest piece has the fewest moves, and so leaves a block least often: it goes outermost.
	pieces := func(c board.Color) []board.Role {
		roles := slices.DeleteFunc(e.Roles(c), func(role board.Role) bool { return role == board.Pawn })
		slices.Reverse(roles)
		return roles
	}
	moving, waiting := pieces(turn), pieces(turn.Other())
	kingAt := 0
	if len(waiting) == 0 { // values change least with the kings, so both are best in one block
		kingAt = len(moving)
	}
	x.king = e.Pawns() + kingAt
	for _, role := range slices.Insert(moving, kingAt, board.King) {
		x.add(turn, role)
	}
	for _, role := range waiting {
		x.add(turn.Other(), role)
	}
	for s, image := range x.symmetries {
		for c := range b.Size {
			if x.digits[0].place[image[c]] != absent || len(x.digits) > 1 && x.digits[1].like {
				x.leaders[c] |= 1 << s
			}
		}
	}
	return x
}

func (x *Index) add(c board.Color, role board.Role) {
	d := digit{color: c, role: role}
	if n := len(x.digits); n > 0 {
		d.like = x.digits[n-1].color == c && x.digits[n-1].role == role
	}
	for cell := range board.Cell(x.board.Size) {
		// The first man stands on the least of a cell's images.
		folded := len(x.digits) == 0 && slices.ContainsFunc(x.symmetries, func(image []board.Cell) bool { return image[cell] < cell })
		if !folded && (role != board.Pawn || x.board.PawnCells.Has(cell)) {
			d.cells = append(d.cells, cell)
		}
	}
	if role == board.Pawn { // the most advanced first, which is an order in which they can be solved
		forwards := 1 - 2*int(c)
		slices.SortStableFunc(d.cells, func(a, b board.Cell) int {
			return forwards * cmp.Compare(x.board.Points[b].Y, x.board.Points[a].Y)
		})
	}
	for cell := range d.place {
		d.place[cell] = uint8(slices.Index(d.cells, board.Cell(cell)))
	}
	x.digits, x.lines = append(x.digits, d), x.lines*len(d.cells)
}

// Lines gives the number of lines, many of which hold no value.
func (x *Index) Lines() int { return x.lines }

// cells is the cell of each digit's man.
type cells [maxDigits]board.Cell

// number gives the line of some cells' image, with like men in the order that makes it least.
// It is beyond the index if the first man is then out of his place.
func (x *Index) number(at *cells, image []board.Cell) (line int) {
	var turned cells
	for i := range x.digits {
		turned[i] = image[at[i]]
		// The last of some like men has a place for every cell, which the first of all men has not.
		for k, order := i, &x.digits[i].place; x.digits[k].like && order[turned[k]&63] < order[turned[k-1]&63]; k-- {
			turned[k], turned[k-1] = turned[k-1], turned[k]
		}
	}
	for i := range x.digits {
		d := &x.digits[i]
		line = line*len(d.cells) + int(d.place[turned[i]&63])
	}
	return line
}

// Locate gives the line of a position of the index's ending, and the cell of its waiting king there.
// If swapped, the position has the ending's colours exchanged, and the other side to move.
func (x *Index) Locate(p *rules.Position, swapped bool) (line int, king board.Cell) {
	image, swap := x.symmetries[0], board.White
	if swapped {
		image, swap = x.board.Flip, board.Black
	}
	var at cells
	var men board.Set
	for i := range x.digits {
		if d := &x.digits[i]; !d.like {
			men = p.Cells(d.color^swap, d.role)
		}
		at[i], men = image[men.First()], men&(men-1)
	}
	waiting := image[p.Cells(x.turn.Other()^swap, board.King).First()]
	best := x.lines << 6
	for rest := x.leaders[at[0]&63]; rest != 0; rest &= rest - 1 {
		image := x.symmetries[rest.First()]
		best = min(best, x.number(&at, image)<<6|int(image[waiting]))
	}
	return best >> 6, board.Cell(best & 63)
}

// A Line is the men of one line of an index.
type Line struct {
	// Men lists all but the kings, the pawns first. King is the cell of the king of the side to move.
	Men  []rules.Man
	King board.Cell
	// Stored is the cells of the waiting king for which a file holds a value.
	Stored board.Set
}

// Line reads a line's number into l, whose slice it reuses. Men means nothing if Stored is empty.
func (x *Index) Line(n int, l *Line) {
	var at cells
	var occupied board.Set
	for i, rest := len(x.digits)-1, n; i >= 0; i-- {
		d := &x.digits[i]
		at[i], rest = d.cells[rest%len(d.cells)], rest/len(d.cells)
		occupied |= at[i].Set()
	}
	l.Men, l.King, l.Stored = l.Men[:0], at[x.king], 0
	if occupied.Count() < len(x.digits) {
		return
	}
	stored := (1<<x.board.Size - 1) &^ occupied
	for rest := x.leaders[at[0]&63]; rest != 0; rest &= rest - 1 {
		image := x.symmetries[rest.First()]
		switch other := x.number(&at, image); {
		case other < n:
			return
		case other == n && rest.First() > 0:
			for c := range stored.All() {
				if image[c] < c {
					stored &^= c.Set()
				}
			}
		}
	}
	for i := range x.digits {
		d := &x.digits[i]
		if i != x.king {
			l.Men = append(l.Men, rules.Man{Color: d.color, Role: d.role, Cell: at[i]})
		}
		switch {
		case d.color != x.turn:
		case d.role == board.Pawn:
			stored &^= x.board.PawnCaptures(d.color, at[i])
		default:
			stored &^= x.board.Attacks(d.role, at[i], occupied)
		}
	}
	l.Stored = stored
}
