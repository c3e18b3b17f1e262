package proof

import (
	"context"
	"io"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func endings(t *testing.T, names ...string) []rules.Ending {
	t.Helper()
	var all []rules.Ending
	for _, name := range names {
		e, err := rules.ParseEnding(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, e)
	}
	return all
}

func newSolver(t *testing.T, options solve.Options) *solve.Solver {
	options.Memory = 2 << 30
	solver := solve.New(options)
	t.Cleanup(func() { solver.Close() })
	return solver
}

// prove runs a plan, which must compare something and find no fault.
func prove(t *testing.T, plan Plan) {
	t.Parallel()
	summary, err := Run(t.Context(), newSolver(t, solve.Options{Threads: 1}), plan, t.Output())
	if err != nil || summary.Faults > 0 || summary.Figures+summary.Depths == 0 {
		t.Errorf("%s (%v)", summary, err)
	}
}

func TestEveryMetricOfThreeMen(t *testing.T) {
	prove(t, Plan{Endings: rules.Endings(3, 3), Slow: Everything().Slow})
}

// Pawns that cannot promote bring captures en passant without the endings that promotions lead to.
func TestSomeEndingsOfFourMen(t *testing.T) {
	some := append(endings(t, "KRvKR"), endingOn("chess-wnoqrbn-bnoqrbn", "KPvKP"), endingOn("starchess", "KQvKN"))
	prove(t, Plan{Endings: some, Slow: []metric.Metric{metric.DTM}})
}

func TestFiguresOfRookAndBishopAgainstRook(t *testing.T) {
	prove(t, Plan{Endings: endings(t, "KRBvKR"), Metrics: []metric.Metric{metric.DTM, metric.Syzygy}})
}

func TestFiguresUpToFourMen(t *testing.T) {
	prove(t, Plan{Endings: rules.Endings(3, 4), Metrics: Everything().Metrics})
}

func TestTheIndexIsNoLargerThanNalimovs(t *testing.T) {
	prove(t, Plan{Endings: append(rules.Endings(3, 4), endings(t, "KRBvKR", "KNNNvK", "KPPPvK", "KPPvKP", "KRPvKP")...), Index: true})
}

// A faulty solver spoils one kind of answer of a sound one.
type faulty struct {
	*solve.Solver
	spoils func(rules.Position) bool
	counts bool
}

func (f faulty) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths, err := f.Solver.Depths(ctx, m, winner, positions)
	for i, d := range depths {
		if f.spoils != nil && d.Wins() && f.spoils(positions[i]) {
			depths[i]++
		}
	}
	return depths, err
}

func (f faulty) Census(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (solve.Census, error) {
	census, err := f.Solver.Census(ctx, m, winner, e)
	if levels := census[board.White].Depths; f.counts && len(levels) > 0 {
		levels[len(levels)-1].Placements += 8
		levels[len(levels)-1].Classes++
	}
	return census, err
}

func TestFaultsAreFound(t *testing.T) {
	sound, krk := newSolver(t, solve.Options{}), endings(t, "KRvK")
	list := func(m metric.Metric) []metric.Metric { return []metric.Metric{m} }
	for _, c := range []struct {
		solver faulty
		plan   Plan
		want   string
	}{
		{faulty{counts: true}, Plan{Metrics: list(metric.DTC)}, "KRvK 1-0 dtc count of longest wtm: published 139, ours 140"},
		{faulty{counts: true}, Plan{Metrics: list(metric.Syzygy)}, "KRvK 1-0 syzygy wins wtm: published 21959, ours 21960"},
		{faulty{spoils: rules.Position.InCheck}, Plan{Metrics: list(metric.DTM)}, "dtm oracle: published"},
		{faulty{spoils: rules.Position.Checkmate}, Plan{Slow: list(metric.DTM)}, "dtm: slow solver 0, ours 1"},
		{faulty{spoils: func(p rules.Position) bool { return p.Castling() != 0 }}, Plan{Slow: list(metric.DTZ)}, " w K - 1-0 dtz: slow solver"},
	} {
		var out strings.Builder
		c.solver.Solver, c.plan.Endings = sound, krk
		summary, err := Run(t.Context(), c.solver, c.plan, &out)
		if err != nil || summary.Faults == 0 || !strings.Contains(out.String(), c.want) {
			t.Errorf("want %q, got %s (%v)\n%s", c.want, summary, err, &out)
		}
	}
}

func TestAnErratumExcusesOnlyItsOwnDifference(t *testing.T) {
	r := report{out: io.Discard}
	for figure, erratum := range facts.Errata() {
		r.compare(figure, erratum.Published, erratum.Ours)
		r.compare(figure, erratum.Published, erratum.Ours+1)
		r.compare(figure, erratum.Published, erratum.Published)
	}
	if n := int64(len(facts.Errata())); n == 0 || r.Explained != n || r.Faults != 2*n {
		t.Errorf("%d errata gave %s", n, r.Summary)
	}
}
