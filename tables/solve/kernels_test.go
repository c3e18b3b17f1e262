package solve

import (
	"math/rand/v2"
	"testing"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// randomRow draws a row whose density is anything from empty to full.
func randomRow(b *board.Board, rng *rand.Rand) (x row.Row) {
	for i, thinning := 0, rng.IntN(16); i < b.Size; i++ {
		x[i] = uint64(b.Cells())
		for range thinning {
			x[i] &= rng.Uint64()
		}
	}
	return x
}

// each builds a row from a test of each pair of kings.
func each(b *board.Board, has func(attacker, defender board.Cell) bool) (x row.Row) {
	for a := range board.Cell(b.Size) {
		for d := range board.Cell(b.Size) {
			if has(a, d) {
				x[a] |= 1 << d
			}
		}
	}
	return x
}

func TestRowOperationsAgainstTheirDefinitions(t *testing.T) {
	for _, b := range []*board.Board{board.Chess, board.Starchess} {
		t.Run(b.Name, func(t *testing.T) { checkRowOperations(t, b) })
	}
}

func checkRowOperations(t *testing.T, b *board.Board) {
	for _, k := range kernels() {
		k = geometryOf(b).kernel(k)
		rng := rand.New(rand.NewPCG(1, 2))
		for range 100 {
			x, y, z := randomRow(b, rng), randomRow(b, rng), randomRow(b, rng)
			var got, tmp row.Row
			check := func(name string, want row.Row) {
				if got != want {
					t.Fatalf("%s: %s differs from its definition", k.Name, name)
				}
			}
			k.Kings(&got, &y, &x, new(row.Scratch))
			check("Kings", each(b, func(a, d board.Cell) (found bool) {
				for to := range b.Reach(board.King, a).All() {
					found = found || board.Set(x[to]).Has(d)
				}
				return found || board.Set(y[a]).Has(d)
			}))
			if k.Trapped(&got, &x, &y, &z) == (got == row.Row{}) {
				t.Fatalf("%s: Trapped misreports its result", k.Name)
			}
			check("Trapped", each(b, func(a, d board.Cell) bool {
				return board.Set(x[a]&^y[a]).Has(d) && b.Reach(board.King, d)&board.Set(z[a]) == 0
			}))
			for symmetry, back := range geometryOf(b).inverse {
				k.Turn(&got, &x, symmetry, &tmp)
				check("Turn", each(b, func(a, d board.Cell) bool { return board.Set(x[b.Symmetries[back][a]]).Has(b.Symmetries[back][d]) }))
			}
			var packed row.Packed
			k.Pack(&packed, &x)
			got = row.Row{}
			k.Unpack(&got, &packed)
			check("Unpack", x)
			check("Has", each(b, func(a, d board.Cell) bool { return packed.Has(int(a), int(d)) }))
		}
	}
}
