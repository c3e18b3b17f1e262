// Package board describes boards and pieces as data: cells, steps, symmetries and pawn zones.
// Only the value [Chess] knows about eight ranks and eight files, and only [Starchess] about hexagons.
package board

import "slices"

// A Board is a set of at most 64 cells and the pieces that move on them. Its fields must not be
// changed. There is one value for each board, so pointers to boards can be compared.
type Board struct {
	// Name says all there is to know, as [Parse] describes. It has only small letters and hyphens.
	Name string
	// Numbered says that cells are named by number, and that positions and moves are written with those.
	Numbered bool
	// Size is the number of cells.
	Size int
	// Points holds each cell's coordinates, and Names its name.
	Points []Step
	Names  []string
	// Pieces is indexed by [Role].
	Pieces []Piece
	// Symmetries are the maps of cells that keep every piece's moves, the identity first and Mirror next.
	Symmetries [][]Cell
	// Mirror exchanges left and right, the one symmetry that keeps pawns' moves too.
	// Flip exchanges White's side and Black's, as a colour swap needs.
	Mirror, Flip []Cell
	// Promotions are the roles that a pawn may become if none is banned: see [Board.PromotionsOf].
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

	base, unbanned, swapped *Board
	allowed, banned         [2][]Role // promotions
	// shapeSymmetries keep the cells and the king's moves. They start with Symmetries.
	shapeSymmetries [][]Cell
	lopsided        [MaxRoles]bool // the pieces whose moves only Symmetries keep
	pieceMoves      [][]moves      // by role and cell
	pawnMoves       [2][]pawnMoves
	promotion, limp [2]Set
}

// A Castling is one way to castle.
type Castling struct {
	Color                      Color
	King, KingTo, Rook, RookTo Cell
	// Empty must hold no man. Safe, which includes King and KingTo, must not be attacked.
	Empty, Safe Set
}

// Cells gives all the cells.
func (b *Board) Cells() Set { return Cell(b.Size).Set() - 1 }

// SymmetriesOf gives the maps of cells that keep the moves of the roles that are present, the identity
// first. The result must not be changed.
func (b *Board) SymmetriesOf(present func(Role) bool) [][]Cell {
	if present(Pawn) {
		return b.Symmetries[:2:2]
	}
	for r := range Role(len(b.Pieces)) {
		if b.lopsided[r] && present(r) {
			return b.Symmetries
		}
	}
	return b.shapeSymmetries
}

// Letters gives the pieces' letters in upper case, in the order of their roles.
func (b *Board) Letters() string {
	letters := make([]byte, len(b.Pieces))
	for r, piece := range b.Pieces {
		letters[r] = piece.Letter
	}
	return string(letters)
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

// complete works out the rest of a base board from its cells, pieces and symmetries.
func (b *Board) complete(pawns pawnRules) {
	b.base, b.unbanned, b.swapped = b, b, b
	b.Mirror, b.Flip = b.Symmetries[1], b.Symmetries[2]
	b.Promotions = []Role{Queen, Rook, Bishop, Knight}
	b.allowed = [2][]Role{b.Promotions, b.Promotions}
	b.tabulatePieces()
	b.tabulatePawns(pawns)
	for _, symmetry := range b.shapeSymmetries[len(b.Symmetries):] {
		for r := range Pawn {
			for from := range b.Cells().All() {
				b.lopsided[r] = b.lopsided[r] || b.Reach(r, from).Map(symmetry) != b.Reach(r, symmetry[from])
			}
		}
	}
}

// mapping turns a symmetry of the plane, which must keep the board, into a map of cells.
func (b *Board) mapping(image func(Step) Step) []Cell {
	cells := make([]Cell, b.Size)
	for c, point := range b.Points {
		cells[c], _ = b.At(image(point))
	}
	return cells
}
