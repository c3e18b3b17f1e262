package row

import "math/bits"

// Small is the number of words of a row that a board other than the 8x8 grid uses. It has fewer cells than
// that, so the last of those words is always empty.
const Small = 38

// Tables describe a small board to the operations that must know it.
type Tables struct {
	// Steps lists the cells next to each cell, and the last word for each that is missing. Around maps a set to those.
	Steps  [Small][6]uint8
	Around CellMap
	Images []Image
}

// An Image is a symmetry of a small board: the cell that each cell comes from, and the same forwards for sets.
type Image struct {
	From  [Small]uint8
	Cells CellMap
}

// A CellMap gives a set of cells for each byte of another.
type CellMap [5][256]uint64

func (m *CellMap) add(cell int, set uint64) {
	for b := range m[cell/8] {
		if b>>(cell%8)&1 != 0 {
			m[cell/8][b] |= set
		}
	}
}

// NewTables takes the king's moves from each cell, six at most, and each symmetry's image of each cell.
func NewTables(steps []uint64, symmetries [][]uint8) *Tables {
	t := &Tables{Images: make([]Image, len(symmetries))}
	for cell := range Small {
		const last = Small - 1
		t.Steps[cell] = [6]uint8{last, last, last, last, last, last}
		for n := range t.Images {
			t.Images[n].From[cell] = last
		}
	}
	for cell, set := range steps {
		t.Around.add(cell, set)
		for i := 0; set != 0; i, set = i+1, set&(set-1) {
			t.Steps[cell][i] = uint8(bits.TrailingZeros64(set))
		}
		for n, image := range symmetries {
			t.Images[n].From[image[cell]] = uint8(cell)
			t.Images[n].Cells.add(cell, 1<<image[cell])
		}
	}
	return t
}
