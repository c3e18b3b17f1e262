package census

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// rookCells is where a game can bring a rook: it keeps to its column, and starts or is promoted on a back rank.
func rookCells(b *board.Board) board.Set {
	var cells board.Set
	for c := range b.Cells().All() {
		if b.Promotes(board.White, c) {
			cells |= c.Set() | b.Reach(board.Rook, c)
		}
	}
	return cells
}

// Positions counts an ending's legal positions with either side to move, one for each symmetry class.
//
// By Burnside's lemma the classes are the mean, over the symmetries, of the positions that each leaves
// as they are. The men other than the kings are placed one by one, then the king of the side to move,
// and the other king's cells are counted as a set.
func Positions(e rules.Ending) int64 {
	c := counter{board: e.Board(), symmetries: e.Symmetries(), rooks: rookCells(e.Board())}
	for color := range board.Color(2) {
		for _, role := range e.Roles(color) {
			c.men = append(c.men, rules.Man{Color: color, Role: role})
		}
	}
	for _, image := range c.symmetries {
		var still board.Set
		for cell := range c.board.Cells().All() {
			if image[cell] == cell {
				still |= cell.Set()
			}
		}
		c.still = append(c.still, still)
	}
	return c.place(0, 0) / int64(len(c.symmetries))
}

type counter struct {
	board *board.Board
	rooks board.Set
	// men holds all but the kings, like men side by side.
	men        []rules.Man
	symmetries [][]board.Cell
	// still holds the cells that each symmetry does not move.
	still []board.Set
}

// place sums over the placements of the men from i on.
func (c *counter) place(i int, taken board.Set) (sum int64) {
	if i == len(c.men) {
		for n, image := range c.symmetries {
			if c.keeps(image) {
				sum += c.kings(board.White, taken, c.still[n]) + c.kings(board.Black, taken, c.still[n])
			}
		}
		return sum
	}
	man := &c.men[i]
	cells := c.board.Cells() &^ taken
	switch man.Role {
	case board.Rook:
		cells &= c.rooks
	case board.Pawn:
		cells &= c.board.PawnCells
	default:
	}
	if i > 0 && c.men[i-1].Color == man.Color && c.men[i-1].Role == man.Role {
		cells &^= c.men[i-1].Cell.Set() - 1 // like men stand in rising order
	}
	for cell := range cells.All() {
		man.Cell, man.Limping = cell, false
		sum += c.place(i+1, taken|cell.Set())
		if man.Limping = man.Role == board.Pawn && c.board.Limps(man.Color, cell); man.Limping {
			sum += c.place(i+1, taken|cell.Set())
		}
	}
	return sum
}

// keeps reports whether a symmetry maps the men onto themselves.
func (c *counter) keeps(image []board.Cell) bool {
	return !slices.ContainsFunc(c.men, func(man rules.Man) bool {
		man.Cell = image[man.Cell]
		return !slices.Contains(c.men, man)
	})
}

// kings counts the ways to add both kings on some cells, with the side that waits not in check.
func (c *counter) kings(turn board.Color, taken, cells board.Set) (n int64) {
	free := cells &^ taken
	for king := range free.All() {
		barred := king.Set() | c.board.Reach(board.King, king)
		for _, man := range c.men {
			switch {
			case man.Color != turn:
			case man.Role == board.Pawn:
				barred |= c.board.PawnCaptures(turn, man.Cell)
			default:
				barred |= c.board.Attacks(man.Role, man.Cell, taken|king.Set())
			}
		}
		n += int64((free &^ barred).Count())
	}
	return n
}
