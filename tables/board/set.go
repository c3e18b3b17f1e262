package board

import (
	"iter"
	"math/bits"
)

// A Cell is a square or a hexagon, counted from 0. In chess a1 is 0, b1 is 1 and h8 is 63.
type Cell uint8

// Set gives the set that holds only c.
func (c Cell) Set() Set { return 1 << c }

// A Set is a set of cells: bit n stands for cell n.
type Set uint64

// Has reports whether c is in the set.
func (s Set) Has(c Cell) bool { return s&c.Set() != 0 }

// Count gives the number of cells in the set.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First gives the lowest cell of a set that is not empty.
func (s Set) First() Cell { return Cell(bits.TrailingZeros64(uint64(s))) }

// All yields the cells of the set, lowest first.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Map gives the image of the set under a map of cells, such as a symmetry.
func (s Set) Map(image []Cell) Set {
	var mapped Set
	for c := range s.All() {
		mapped |= image[c].Set()
	}
	return mapped
}
