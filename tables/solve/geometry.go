package solve

import (
	"slices"
	"sync"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

const everywhere = ^board.Set(0)

// A geometry is what the passes need to know of a board, worked out once from its data.
type geometry struct {
	*board.Board
	// mirror is the symmetry that exchanges left and right, and inverse undoes each symmetry.
	mirror  int
	inverse []int
	// triangle holds the least cell of each class under the symmetries: on the chessboard a1-d1-d4.
	// inside is the same cells as a set.
	triangle []board.Cell
	inside   board.Set
	folds    [64]fold
	// apart is the positions whose kings do not touch.
	apart row.Row
	// movers is indexed by role, and built on first use.
	movers []func() *mover
}

// A fold says how a cell gets into the triangle: by which symmetries, and to which slot of it.
// The first symmetry of a cell that is already there is the identity.
type fold struct {
	symmetries []int
	slot       int
}

var chess = sync.OnceValue(func() *geometry { return newGeometry(board.Chess) })

func newGeometry(b *board.Board) *geometry {
	g := &geometry{Board: b}
	for n, image := range b.Symmetries {
		if slices.Equal(image, b.Mirror) {
			g.mirror = n
		}
		g.inverse = append(g.inverse, slices.IndexFunc(b.Symmetries, func(back []board.Cell) bool {
			for c, to := range image {
				if int(back[to]) != c {
					return false
				}
			}
			return true
		}))
	}
	for c := range board.Cell(b.Size) {
		least := g.orbit(c.Set()).First()
		if least == c {
			g.triangle, g.inside = append(g.triangle, c), g.inside|c.Set()
		}
		g.folds[c].slot = slices.Index(g.triangle, least)
		for n, image := range b.Symmetries {
			if image[c] == least {
				g.folds[c].symmetries = append(g.folds[c].symmetries, n)
			}
		}
		g.apart[c] = uint64(^(b.Reach(board.King, c) | c.Set()))
	}
	for role := range board.Role(len(b.Pieces)) {
		g.movers = append(g.movers, sync.OnceValue(func() *mover { return newMover(b, role) }))
	}
	return g
}

// orbit gives the images of some cells under every symmetry.
func (g *geometry) orbit(cells board.Set) (all board.Set) {
	for _, image := range g.Symmetries {
		all |= cells.Map(image)
	}
	return all
}
