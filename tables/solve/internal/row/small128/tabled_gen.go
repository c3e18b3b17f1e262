// Code generated from plain/tabled.go by stamp. DO NOT EDIT.

//go:build goexperiment.simd && (wasm || arm64)

package small128

import "unsafe"

import "maximin/tables/solve/internal/row"

func Tabled(k row.Kernel, t *row.Tables) *row.Kernel {
	t = (*row.Tables)(unsafe.Add(unsafe.Pointer(t), zero))
	k.Kings = func(out, prev, in *row.Row, _ *row.Scratch) { smallKings(out, prev, in, t) }
	k.Trapped = func(out, holding, escapes, open *row.Row) bool {
		return smallTrapped(out, holding, escapes, open, &t.Around)
	}
	k.Turn = func(out, in *row.Row, symmetry int, _ *row.Row) { smallTurn(out, in, &t.Images[symmetry]) }
	return &k
}

func smallKings(out, prev, in *row.Row, t *row.Tables) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	prev = (*row.Row)(unsafe.Add(unsafe.Pointer(prev), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	t = (*row.Tables)(unsafe.Add(unsafe.Pointer(t), zero))
	{
		const i = 0
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 1
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 2
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 3
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 4
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 5
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 6
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 7
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 8
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 9
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 10
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 11
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 12
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 13
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 14
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 15
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 16
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 17
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 18
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 19
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 20
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 21
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 22
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 23
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 24
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 25
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 26
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 27
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 28
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 29
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 30
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 31
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 32
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 33
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 34
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 35
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 36
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	{
		const i = 37
		out[i] = prev[i] | in[t.Steps[i][0]&63] | in[t.Steps[i][1]&63] | in[t.Steps[i][2]&63] |
			in[t.Steps[i][3]&63] | in[t.Steps[i][4]&63] | in[t.Steps[i][5]&63]
	}
	clear(out[row.Small:words])
}

func smallTrapped(out, holding, escapes, open *row.Row, around *row.CellMap) bool {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	holding = (*row.Row)(unsafe.Add(unsafe.Pointer(holding), zero))
	escapes = (*row.Row)(unsafe.Add(unsafe.Pointer(escapes), zero))
	open = (*row.Row)(unsafe.Add(unsafe.Pointer(open), zero))
	around = (*row.CellMap)(unsafe.Add(unsafe.Pointer(around), zero))
	var all uint64
	{
		const i = 0
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 1
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 2
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 3
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 4
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 5
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 6
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 7
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 8
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 9
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 10
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 11
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 12
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 13
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 14
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 15
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 16
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 17
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 18
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 19
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 20
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 21
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 22
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 23
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 24
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 25
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 26
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 27
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 28
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 29
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 30
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 31
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 32
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 33
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 34
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 35
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 36
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	{
		const i = 37
		x := open[i]
		x = holding[i] &^ (escapes[i] | ((around)[0][x&255] | (around)[1][x>>8&255] | (around)[2][x>>16&255] | (around)[3][x>>24&255] | (around)[4][x>>32&255]))
		out[i], all = x, all|x
	}
	clear(out[row.Small:words])
	return all != 0
}

func smallTurn(out, in *row.Row, image *row.Image) {
	out = (*row.Row)(unsafe.Add(unsafe.Pointer(out), zero))
	in = (*row.Row)(unsafe.Add(unsafe.Pointer(in), zero))
	image = (*row.Image)(unsafe.Add(unsafe.Pointer(image), zero))
	{
		const i = 0
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 1
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 2
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 3
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 4
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 5
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 6
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 7
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 8
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 9
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 10
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 11
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 12
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 13
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 14
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 15
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 16
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 17
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 18
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 19
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 20
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 21
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 22
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 23
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 24
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 25
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 26
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 27
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 28
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 29
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 30
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 31
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 32
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 33
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 34
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 35
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 36
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	{
		const i = 37
		x := in[image.From[i]&63]
		out[i] = ((&image.Cells)[0][x&255] | (&image.Cells)[1][x>>8&255] | (&image.Cells)[2][x>>16&255] | (&image.Cells)[3][x>>24&255] | (&image.Cells)[4][x>>32&255])
	}
	clear(out[row.Small:words])
}
