package study

import (
	"maximin/tables/board"
	"maximin/tables/rules"
)

// A class stands for a position and its mirror images, clocks aside. It tells apart the positions of
// one board that have up to nine men.
type class struct {
	occupied board.Set
	// men has six bits for each man, in the order of their cells: his role, his colour, and whether
	// he limps or may castle. The top byte holds the en passant cell and the side to move.
	men uint64
}

// classOf gives the least image of a position under the symmetries of its ending.
func classOf(p *rules.Position, symmetries [][]board.Cell) class {
	if p.Castling() != 0 {
		symmetries = symmetries[:1]
	}
	occupied, special := p.Occupied(), p.Castling()|p.Limping()
	least := class{^board.Set(0), 0}
	for _, image := range symmetries {
		c := class{occupied.Map(image), uint64(p.Turn()) << 63}
		if c.occupied > least.occupied {
			continue
		}
		if cell, ok := p.EnPassant(); ok {
			c.men |= uint64(image[cell]+1) << 56
		}
		for cell := range occupied.All() {
			man, _ := p.At(cell)
			code := uint64(man.Role) | uint64(man.Color)<<4 | uint64(special>>cell&1)<<5
			c.men |= code << (6 * (c.occupied & (image[cell].Set() - 1)).Count())
		}
		if c.occupied < least.occupied || c.men < least.men {
			least = c
		}
	}
	return least
}
