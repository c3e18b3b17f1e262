package row

import "math/bits"

// A cellMap gives the union of some sets, one for each cell of its argument, a byte at a time.
type cellMap [8][256]uint64

func newCellMap(size int, set func(cell int) uint64) *cellMap {
	m := new(cellMap)
	for i := range (size + 7) / 8 {
		for b := 1; b < 256; b++ {
			m[i][b] = m[i][b&(b-1)]
			if cell := 8*i + bits.TrailingZeros(uint(b)); cell < size {
				m[i][b] |= set(cell)
			}
		}
	}
	return m
}

// Tabled gives a kernel like k for a board that is not the 8x8 grid. The three operations that know the
// board look it up in tables: steps gives the king's moves from each cell, and symmetries each cell's images.
func (k Kernel) Tabled(steps []uint64, symmetries [][]uint8) *Kernel {
	around := newCellMap(len(steps), func(cell int) uint64 { return steps[cell] })
	var images []*cellMap
	for _, image := range symmetries {
		images = append(images, newCellMap(len(image), func(cell int) uint64 { return 1 << image[cell] }))
	}
	k.Kings = func(out, prev, in *Row, _ *Scratch) {
		if out != prev {
			k.Merge(out, prev, prev, ^uint64(0))
		}
		for cell, from := range steps {
			for word := in[cell&63]; word != 0 && from != 0; from &= from - 1 {
				out[bits.TrailingZeros64(from)&63] |= word
			}
		}
	}
	k.Trapped = func(out, holding, escapes, open *Row) bool {
		var all uint64
		for cell := range steps {
			x := holding[cell&63] &^ escapes[cell&63]
			if x != 0 {
				x &^= around.apply(open[cell&63])
			}
			out[cell&63], all = x, all|x
		}
		clear(out[len(steps):])
		return all != 0
	}
	k.Turn = func(out, in *Row, symmetry int, _ *Row) {
		m := images[symmetry]
		for cell, to := range symmetries[symmetry] {
			x := in[cell&63]
			if x != 0 {
				x = m.apply(x)
			}
			out[to&63] = x
		}
		clear(out[len(steps):])
	}
	return &k
}

func (m *cellMap) apply(x uint64) uint64 {
	y := m[0][uint8(x)] | m[1][uint8(x>>8)] | m[2][uint8(x>>16)] | m[3][uint8(x>>24)] | m[4][uint8(x>>32)]
	for i := 5; x>>40 != 0 && i < 8; i++ {
		y |= m[i][uint8(x>>(8*i))]
	}
	return y
}
