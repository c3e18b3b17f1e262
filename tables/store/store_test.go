package store_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
)

var ownTables = flag.String("tables", "", "a `folder` to hold against the published positions, in place of the tests' own")

var (
	usual = []metric.Metric{metric.DTM, metric.Syzygy}
	every = []metric.Metric{metric.DTM, metric.Syzygy, metric.DTC, metric.DTZk(2), metric.DTR}

	threeMen = sync.OnceValue(func() fixture.Folder { return fixture.Build(every, "KQvK", "KRvK", "KPvK") })
	fourMen  = sync.OnceValue(func() fixture.Folder {
		folder := fixture.Build(usual, "KQvKR", "KBBvK")
		maps.Copy(folder, fixture.Build(every, "KPvKP"))
		maps.Copy(folder, threeMen())
		return folder
	})
)

func open(t testing.TB, folder store.Folder, o store.Options) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), folder, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// sample draws positions of an ending, with either colour the stronger and either to move.
func sample(name string, n int) (positions []rules.Position) {
	e, _ := rules.ParseEnding(name)
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range n {
		positions, e = append(positions, e.Random(rng, board.Color(i/2%2))), e.SwapColors()
	}
	return positions
}

// agree holds both ways of asking a store against another source.
func agree(t *testing.T, s *store.Store, witness probe.Source, m metric.Metric, positions []rules.Position) {
	t.Helper()
	for winner := range board.Color(2) {
		want, _ := witness.Depths(t.Context(), m, winner, positions)
		got, err := s.Depths(t.Context(), m, winner, positions)
		if err != nil {
			t.Error(err)
			return
		}
		for i, p := range positions {
			d, err := s.Distance(t.Context(), p, m)
			if d.Depth.Wins() && d.Losing == (winner == p.Turn()) {
				d.Depth = metric.NoWin
			}
			if err != nil || got[i] != want[i] || d.Depth != want[i] {
				t.Errorf("%v of %v in %v: got %d and %d (%v), want %d", m, winner, p, got[i], d.Depth, err, want[i])
				return
			}
		}
	}
}

func TestFilesAgreeWithTheSolver(t *testing.T) {
	s, solver := open(t, fourMen(), store.Options{}), solve.New(solve.Options{})
	for _, name := range []string{"KvK", "KNvK", "KQvK", "KRvK", "KPvK", "KQvKR", "KBBvK", "KPvKP"} {
		for _, m := range usual {
			agree(t, s, solver, m, sample(name, 4000))
		}
	}
}

func TestFilesAgreeWithPublishedPositions(t *testing.T) {
	var s *store.Store
	if *ownTables != "" {
		s = open(t, store.Dir(*ownTables), store.Options{})
	} else {
		s = open(t, fourMen(), store.Options{})
	}
	compared := 0
	for _, v := range facts.Values() {
		if s.Covers(v.Position, v.Metric) {
			compared++
			got, err := s.Depths(t.Context(), v.Metric, v.Winner, []rules.Position{v.Position})
			if err != nil || got[0] < v.Least || got[0] > v.Most {
				t.Errorf("%v of %v in %v: got %d (%v), want %d to %d", v.Metric, v.Winner, v.Position, got, err, v.Least, v.Most)
			}
		}
	}
	if t.Logf("%d values", compared); compared < 2000 {
		t.Error("too few values were compared")
	}
}

func TestEveryCaptureEnPassantInEveryMetric(t *testing.T) {
	var positions []rules.Position
	for victim := range board.Cell(7) {
		for kings := range 64 * 64 {
			for _, pawns := range [][2]board.Cell{{victim, victim + 1}, {victim + 1, victim}} {
				setup := rules.Setup{Board: board.Chess, EnPassant: (40 + pawns[1]).Set(), Men: []rules.Man{
					{Cell: board.Cell(kings / 64)}, {Color: board.Black, Cell: board.Cell(kings % 64)},
					{Role: board.Pawn, Cell: 32 + pawns[0]}, {Color: board.Black, Role: board.Pawn, Cell: 32 + pawns[1]},
				}}
				if kings%3 == 0 {
					setup = setup.SwapColors()
				}
				if p, err := setup.Position(); err == nil {
					positions = append(positions, p)
				}
			}
		}
	}
	s, solver := open(t, fourMen(), store.Options{}), solve.New(solve.Options{})
	for _, m := range every {
		agree(t, s, solver, m, positions)
	}
}

func TestWhatFilesLackGoesToTheFallback(t *testing.T) {
	folder := maps.Clone(fourMen())
	delete(folder, folder.Name("KPvK", metric.DTM))
	solver := solve.New(solve.Options{})
	alone, helped := open(t, folder, store.Options{}), open(t, folder, store.Options{Fallback: solver})
	for why, fen := range map[string]string{
		"castling":               "4k3/8/8/8/8/8/8/R3K3 w Q",
		"no table":               "4k3/8/8/8/8/8/8/RR2K3 b",
		"DTZ without DTM":        "4k3/8/8/8/8/8/P7/4K3 w",
		"no table after passing": "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
		"too many men":           rules.StartFEN,
	} {
		p := fixture.Position(fen)
		if d, err := alone.Distance(t.Context(), p, metric.Syzygy); alone.Covers(p, metric.Syzygy) || d.Depth != metric.Unknown || err != nil {
			t.Errorf("%s: got %v (%v)", why, d, err)
		}
		agree(t, helped, solver, metric.Syzygy, slices.Insert(sample("KRvK", 4), 2, p))
	}
	if empty := open(t, store.Dir(t.TempDir()+"/none"), store.Options{}); !empty.Covers(fixture.Position("4k3/8/8/8/8/8/8/B3K3 w"), metric.DTM) {
		t.Error("a bishop alone needs a table")
	}
}

func TestAWarmProbeAllocatesNothing(t *testing.T) {
	s, positions := open(t, fourMen(), store.Options{}), slices.Concat(sample("KQvKR", 50), sample("KvK", 2))
	if n := testing.AllocsPerRun(2, func() {
		for _, p := range positions {
			_, _ = s.Distance(t.Context(), p, metric.Syzygy)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkWarmDistance(b *testing.B) {
	for _, name := range []string{"KQvKR", "KBBvK", "KPvKP"} {
		b.Run(name, func(b *testing.B) {
			s, positions, ctx := open(b, fourMen(), store.Options{}), sample(name, 1024), b.Context()
			_, _ = s.Depths(ctx, metric.DTM, board.White, positions)
			for i := 0; b.Loop(); i++ {
				_, _ = s.Distance(ctx, positions[i%1024], metric.DTM)
			}
		})
	}
}
