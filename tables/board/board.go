// Package board describes boards and pieces as data: cells, steps, symmetries and pawn zones.
// Only the value [Chess] knows about eight ranks and eight files.
package board

import "slices"

// A Board is a set of at most 64 cells and the pieces that move on them. Its fields must not be
// changed.
type Board struct {
	Name string
	// Size is the number of cells.
	Size int
	// Points holds each cell's coordinates, and Names its name.
	Points []Step
	Names  []string
	// Pieces is indexed by [Role].
	Pieces []Piece
	// Symmetries are the maps of cells that keep every piece's moves, the identity first.
	Symmetries [][]Cell
	// Mirror exchanges left and right, the one symmetry that keeps pawns' moves too.
	// Flip exchanges White's side and Black's, as a colour swap needs.
	Mirror, Flip []Cell
	// Promotions are the roles that a pawn may become.
	Promotions []Role
	// PawnCells is where a pawn may stand.
	PawnCells Set
	// EnPassant says whether a double step can be taken in passing.
	EnPassant bool
	Castlings []Castling
	// Army is the number of men of each role that a side starts with.
	Army []int
	// Minors are the roles that, alone beside the two kings, can never mate.
	Minors []Role
	// Shades are the sets of cells that a bishop never leaves. Bishops of one shade can never mate.
	Shades []Set

	pieceMoves [][]moves // by role and cell
	pawnMoves  [2][]pawnMoves
	promotion  [2]Set
}

// A Castling is one way to castle.
type Castling struct {
	Color                      Color
	King, KingTo, Rook, RookTo Cell
	// Empty must hold no man. Safe, which includes King and KingTo, must not be attacked.
	Empty, Safe Set
}

// At gives the cell at a point, if there is one.
func (b *Board) At(point Step) (Cell, bool) {
	i := slices.Index(b.Points, point)
	return Cell(i), i >= 0
}

// Named gives the cell that has a name, if there is one.
func (b *Board) Named(name string) (Cell, bool) {
	i := slices.Index(b.Names, name)
	return Cell(i), i >= 0
}

// Lettered gives the role that an upper-case letter stands for, if there is one.
func (b *Board) Lettered(letter rune) (Role, bool) {
	i := slices.IndexFunc(b.Pieces, func(p Piece) bool { return rune(p.Letter) == letter })
	return Role(i), i >= 0
}

// Neighbor gives the cell one step from another, if the step stays on the board.
func (b *Board) Neighbor(from Cell, step Step) (Cell, bool) {
	return b.At(Step{b.Points[from].X + step.X, b.Points[from].Y + step.Y})
}

// mapping turns a symmetry of the plane, which must keep the board, into a map of cells.
func (b *Board) mapping(image func(Step) Step) []Cell {
	cells := make([]Cell, b.Size)
	for c, point := range b.Points {
		cells[c], _ = b.At(image(point))
	}
	return cells
}
