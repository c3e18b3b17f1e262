package board

import (
	"slices"
	"strconv"
)

// Starchess is László Polgár's star of 37 hexagons. Its cells are numbered from 1 up each column, the
// columns from left to right, and Cell n is the one numbered n+1. The centre is the point (0, 0), and a
// cell's neighbours lie at (0, ±2) and (±1, ±1).
//
// Its four symmetries are the identity, Mirror, Flip and both. Kings, queens and knights have twelve.
var Starchess = newStarchess()

func newStarchess() *Board {
	vertical := []Step{{0, 2}, {0, -2}}
	oblique := []Step{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	both := slices.Concat(vertical, oblique)
	b := &Board{
		Name:     "starchess",
		Numbered: true,
		Pieces: []Piece{
			King:   {Letter: 'K', Name: "king", Leaps: both},
			Queen:  {Letter: 'Q', Name: "queen", Rides: both},
			Rook:   {Letter: 'R', Name: "rook", Rides: vertical},
			Bishop: {Letter: 'B', Name: "bishop", Rides: oblique},
			Knight: {Letter: 'N', Name: "knight", Leaps: []Step{
				{3, 1}, {2, 4}, {1, 5}, {-1, 5}, {-2, 4}, {-3, 1}, {-3, -1}, {-2, -4}, {-1, -5}, {1, -5}, {2, -4}, {3, -1},
			}},
			Pawn: {Letter: 'P', Name: "pawn"},
		},
		Army: []int{King: 1, Queen: 1, Rook: 1, Bishop: 1, Knight: 1, Pawn: 5},
	}
	heights := []int{1, 2, 7, 6, 5, 6, 7, 2, 1}
	for column, height := range heights {
		for i := range height {
			b.Size++
			b.Points = append(b.Points, Step{column - len(heights)/2, 2*i - (height - 1)})
			b.Names = append(b.Names, strconv.Itoa(b.Size))
		}
	}
	// Each of the four symmetries is followed by no turn, by one of 60° or by two.
	for n := range 12 {
		b.shapeSymmetries = append(b.shapeSymmetries, b.mapping(func(p Step) Step {
			if n&1 != 0 {
				p.X = -p.X
			}
			if n&2 != 0 {
				p.Y = -p.Y
			}
			for range n / 4 {
				p = Step{(p.X - p.Y) / 2, (3*p.X + p.Y) / 2}
			}
			return p
		}))
	}
	b.Symmetries = b.shapeSymmetries[:4:4]

	numbered := func(numbers ...Cell) (cells Set) {
		for _, n := range numbers {
			cells |= (n - 1).Set()
		}
		return cells
	}
	b.complete(pawnRules{
		forward:   Step{0, 2},
		captures:  []Step{{-1, 1}, {1, 1}},
		start:     numbered(5, 12, 18, 23, 29),
		promotion: numbered(10, 16, 21, 27, 34),
	})
	return b
}
