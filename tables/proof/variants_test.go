package proof

import (
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/slow"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func TestFiguresOfVariants(t *testing.T) {
	endings := append(rules.EndingsOn(board.Starchess, 3, 4), endingOn("chess-nightrider-commoner", "KMvKM"))
	prove(t, Plan{Endings: endings, Metrics: []metric.Metric{metric.DTM}})
}

func TestVariantsOfThreeMen(t *testing.T) {
	endings := slices.DeleteFunc(variants(), func(e rules.Ending) bool { return e.Men() > 3 })
	prove(t, Plan{Endings: endings, Slow: []metric.Metric{metric.DTM, metric.Syzygy}})
}

func TestChessSPAgainstTheSlowSolver(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	quick, plain := newSolver(t, solve.Options{Threads: 1}), slow.New()
	for _, e := range []rules.Ending{endingOn("starchess", "KPvK"), endingOn("starchess", "KvKB"), endingOn("chess-commoner", "KMvK")} {
		var sp []rules.Position
		for i := range 60 {
			sp = append(sp, e.Random(rng, board.Color(i%2)))
		}
		view, changed := quick.Drawing(sp), 0
		for batch := range plain.Drawing(sp).All(e) {
			for winner := range board.Color(2) {
				want, _ := batch.Depths(metric.DTM, winner)
				before, _ := plain.Depths(t.Context(), metric.DTM, winner, batch.Positions)
				got, err := view.Depths(t.Context(), metric.DTM, winner, batch.Positions)
				if err != nil || !slices.Equal(got, want) {
					t.Fatalf("%s: %s's wins differ (%v)", title(e), winner, err)
				}
				for i := range want {
					if want[i] != before[i] {
						changed++
					}
				}
			}
		}
		if changed <= len(sp) {
			t.Errorf("%s: only %d depths changed", title(e), changed)
		}
	}
}
