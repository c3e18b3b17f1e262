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
	// cells is the whole board, and square says whether that is the 8x8 grid. Any other board
	// must be small: see [row.Small].
	cells  board.Set
	square bool
	// kernels maps each instruction set's kernel to the one for a small board.
	kernels sync.Map
}

var (
	chess      = sync.OnceValue(func() *geometry { return newGeometry(board.Chess) })
	geometries sync.Map
)

// geometryOf gives a board's geometry. Bans on promotions are not part of it: pawns carry them.
func geometryOf(b *board.Board) *geometry {
	if b = b.Unbanned(); b == board.Chess {
		return chess()
	}
	found, ok := geometries.Load(b)
	if !ok {
		found, _ = geometries.LoadOrStore(b, newGeometry(b))
	}
	g, _ := found.(*geometry)
	return g
}

func newGeometry(b *board.Board) *geometry {
	g := &geometry{Board: b, foldings: foldings{byShape: map[shape]*folding{}}}
	g.cells, g.square = b.Cells(), slices.Equal(b.Points, board.Chess.Points)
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
		g.apart[c] = uint64(g.cells &^ (b.Reach(board.King, c) | c.Set()))
	}
	for role := range board.Role(len(b.Pieces)) {
		g.movers = append(g.movers, sync.OnceValue(func() *mover { return newMover(b, role) }))
	}
	return g
}

// kernel gives the row operations of one instruction set for this board.
func (g *geometry) kernel(k *row.Kernel) *row.Kernel {
	if g.square {
		return k
	}
	found, ok := g.kernels.Load(k)
	if !ok {
		steps, images := make([]uint64, g.Size), make([][]uint8, len(g.Symmetries))
		for c := range board.Cell(g.Size) {
			steps[c] = uint64(g.Reach(board.King, c))
			for n, image := range g.Symmetries {
				images[n] = append(images[n], uint8(image[c]))
			}
		}
		found, _ = g.kernels.LoadOrStore(k, smallKernel(k, row.NewTables(steps, images)))
	}
	tabled, _ := found.(*row.Kernel)
	return tabled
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
	image := &g.sights[board.White][symmetry&7]
	return placement{image[p[0]&63], image[p[1]&63], image[p[2]&63], image[p[3]&63]}
}
