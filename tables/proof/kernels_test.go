package proof

import (
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A fingerprint is a table's count of wins at each depth, and its depths in many random positions.
type fingerprint struct {
	counts [2][]solve.Count
	depths []metric.Depth
}

func fingerprintOf(t *testing.T, solver *solve.Solver, of table) fingerprint {
	t.Helper()
	census, err := solver.Census(t.Context(), of.metric, of.winner, of.ending)
	if err != nil {
		t.Fatal(err)
	}
	var f fingerprint
	for turn, side := range census {
		for _, level := range side.Depths {
			f.counts[turn] = append(f.counts[turn], level.Count)
		}
	}
	rng := rand.New(rand.NewPCG(2, 2))
	positions := make([]rules.Position, 50_000)
	for i := range positions {
		positions[i] = of.ending.Random(rng, board.Color(i%2))
	}
	if f.depths, err = solver.Depths(t.Context(), of.metric, of.winner, positions); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestKernelsAndThreadsGiveTheSameTables(t *testing.T) {
	t.Parallel()
	var tables []table
	for _, e := range endings(t, "KRvKP", "KPvKP", "KBNvK") {
		for winner := range board.Color(2) {
			tables = append(tables, table{e, winner, metric.DTM}, table{e, winner, metric.Syzygy})
		}
	}
	tables = append(tables, table{endings(t, "KRBvKN")[0], board.White, metric.DTM})

	want := map[table]fingerprint{}
	reference := newSolver(t, solve.Options{Threads: 1})
	for _, each := range tables {
		want[each] = fingerprintOf(t, reference, each)
	}
	variants := []solve.Options{{Threads: 2}, {Threads: 7}}
	for i, kernel := range solve.Kernels() {
		variants = append(variants, solve.Options{Kernel: kernel, Threads: 1 + 2*(i%2)})
	}
	for _, options := range variants {
		solver := newSolver(t, options)
		for _, each := range tables {
			got, want := fingerprintOf(t, solver, each), want[each]
			if !slices.Equal(got.counts[0], want.counts[0]) || !slices.Equal(got.counts[1], want.counts[1]) || !slices.Equal(got.depths, want.depths) {
				t.Errorf("%s differs with kernel %q on %d threads", each, options.Kernel, options.Threads)
			}
		}
	}
}
