package plain

import "maximin/tables/solve/internal/row"

// Tabled gives a kernel for a small board of any shape: k, with three operations that look the board up in tables.
func Tabled(k row.Kernel, t *row.Tables) *row.Kernel {
	k.Kings = func(out, prev, in *row.Row, _ *row.Scratch) { smallKings(out, prev, in, t) }
	k.Trapped = func(out, holding, escapes, open *row.Row) bool {
		return smallTrapped(out, holding, escapes, open, &t.Around)
	}
	k.Turn = func(out, in *row.Row, symmetry int, _ *row.Row) { smallTurn(out, in, &t.Images[symmetry]) }
	return &k
}

func smallKings(out, prev, in *row.Row, t *row.Tables) {
	for i := range row.Small {
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	clear(out[row.Small:words])
}

func smallTrapped(out, holding, escapes, open *row.Row, around *row.CellMap) bool {
	var all uint64
	for i := range row.Small {
		x := open[i]
		x = holding[i] &^ (escapes[i] | apply(around, x))
		out[i], all = x, all|x
	}
	clear(out[row.Small:words])
	return all != 0
}

func smallTurn(out, in *row.Row, image *row.Image) {
	for i := range row.Small {
		x := in[image.From[i]&63]
		out[i] = apply(&image.Cells, x)
	}
	clear(out[row.Small:words])
}
