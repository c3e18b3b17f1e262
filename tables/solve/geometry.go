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
	// sights maps each cell as a colour sees it, playing as White, and then by each symmetry.
	sights   [2][8][64]board.Cell
	foldings foldings
	// apart is the positions whose kings do not touch.
	apart row.Row
	// movers is indexed by role, and built on first use.
	movers []func() *mover
}

var chess = sync.OnceValue(func() *geometry { return newGeometry(board.Chess) })

func newGeometry(b *board.Board) *geometry {
	g := &geometry{Board: b, foldings: foldings{byShape: map[shape]*folding{}}}
	for n, image := range b.Symmetries {
		for c, flipped := range b.Flip {
			g.sights[board.White][n][c], g.sights[board.Black][n][c] = image[c], image[flipped]
		}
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

// turn gives the image of a placement under a symmetry.
func (g *geometry) turn(p placement, symmetry int) placement {
	image := g.Symmetries[symmetry]
	return placement{image[p[0]], image[p[1]], image[p[2]]}
}
