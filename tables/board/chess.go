package board

import "slices"

// Chess is the orthodox board and its six pieces.
//
// Symmetry n of its eight is made of the steps whose bits are set in n, in this order: 4 exchanges
// files with ranks, 1 mirrors the files, 2 mirrors the ranks.
var Chess = newChess()

func newChess() *Board {
	const (
		width          = 8
		rank       Set = 0xff
		darkCells  Set = 0xaa55aa55aa55aa55
		symmetries     = 8
	)
	straight := []Step{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	oblique := []Step{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	both := slices.Concat(straight, oblique)
	b := &Board{
		Name: "chess",
		Size: width * width,
		Pieces: []Piece{
			King:   {Letter: 'K', Name: "king", Leaps: both},
			Queen:  {Letter: 'Q', Name: "queen", Rides: both},
			Rook:   {Letter: 'R', Name: "rook", Rides: straight},
			Bishop: {Letter: 'B', Name: "bishop", Rides: oblique},
			Knight: {Letter: 'N', Name: "knight", Leaps: []Step{
				{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1},
			}},
			Pawn: {Letter: 'P', Name: "pawn"},
		},
		EnPassant: true,
		Army:      []int{King: 1, Queen: 1, Rook: 2, Bishop: 2, Knight: 2, Pawn: 8},
		Minors:    []Role{Bishop, Knight},
		Shades:    []Set{darkCells, ^darkCells},
	}
	for c := range b.Size {
		x, y := c%width, c/width
		b.Points = append(b.Points, Step{x, y})
		b.Names = append(b.Names, string([]rune{rune('a' + x), rune('1' + y)}))
	}
	for n := range symmetries {
		b.Symmetries = append(b.Symmetries, b.mapping(func(p Step) Step {
			if n&4 != 0 {
				p.X, p.Y = p.Y, p.X
			}
			if n&1 != 0 {
				p.X = width - 1 - p.X
			}
			if n&2 != 0 {
				p.Y = width - 1 - p.Y
			}
			return p
		}))
	}
	b.shapeSymmetries = b.Symmetries
	b.complete(pawnRules{
		forward:   Step{0, 1},
		captures:  []Step{{-1, 1}, {1, 1}},
		start:     rank << width,
		promotion: rank << (7 * width),
	})

	const a1, b1, c1, d1, e1, f1, g1, h1 Cell = 0, 1, 2, 3, 4, 5, 6, 7
	b.Castlings = []Castling{
		{White, e1, g1, h1, f1, f1.Set() | g1.Set(), e1.Set() | f1.Set() | g1.Set()},
		{White, e1, c1, a1, d1, b1.Set() | c1.Set() | d1.Set(), c1.Set() | d1.Set() | e1.Set()},
	}
	for _, c := range b.Castlings {
		f := b.Flip
		b.Castlings = append(b.Castlings,
			Castling{Black, f[c.King], f[c.KingTo], f[c.Rook], f[c.RookTo], c.Empty.Map(f), c.Safe.Map(f)})
	}
	return b
}
