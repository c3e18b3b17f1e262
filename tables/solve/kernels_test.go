package solve

import (
	"math/rand/v2"
	"testing"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// randomRow draws a row whose density is anything from empty to full.
func randomRow(rng *rand.Rand) (x row.Row) {
	for i, thinning := 0, rng.IntN(16); i < len(x); i++ {
		x[i] = ^uint64(0)
		for range thinning {
			x[i] &= rng.Uint64()
		}
	}
	return x
}

// each builds a row from a test of each pair of kings.
func each(has func(attacker, defender board.Cell) bool) (x row.Row) {
	for a := range board.Cell(64) {
		for d := range board.Cell(64) {
			if has(a, d) {
				x[a] |= 1 << d
			}
		}
	}
	return x
}

func TestRowOperationsAgainstTheirDefinitions(t *testing.T) {
	b := board.Chess
	for _, k := range kernels() {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 100 {
			x, y, z := randomRow(rng), randomRow(rng), randomRow(rng)
			var got, tmp row.Row
			check := func(name string, want row.Row) {
				if got != want {
					t.Fatalf("%s: %s differs from its definition", k.Name, name)
				}
			}
			k.Kings(&got, &y, &x, new(row.Scratch))
			check("Kings", each(func(a, d board.Cell) (found bool) {
				for to := range b.Reach(board.King, a).All() {
					found = found || board.Set(x[to]).Has(d)
				}
				return found || board.Set(y[a]).Has(d)
			}))
			if k.Trapped(&got, &x, &y, &z) == (got == row.Row{}) {
				t.Fatalf("%s: Trapped misreports its result", k.Name)
			}
			check("Trapped", each(func(a, d board.Cell) bool {
				return board.Set(x[a]&^y[a]).Has(d) && b.Reach(board.King, d)&board.Set(z[a]) == 0
			}))
			for symmetry, back := range chess().inverse {
				k.Turn(&got, &x, symmetry, &tmp)
				check("Turn", each(func(a, d board.Cell) bool { return board.Set(x[b.Symmetries[back][a]]).Has(b.Symmetries[back][d]) }))
			}
			var packed row.Packed
			k.Pack(&packed, &x)
			got = row.Row{}
			k.Unpack(&got, &packed)
			check("Unpack", x)
			check("Has", each(func(a, d board.Cell) bool { return packed.Has(int(a), int(d)) }))
		}
	}
}
