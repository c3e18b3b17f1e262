package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// roots are searched. The first four have six men, and the last has seven.
var roots = []string{
	"3r2k1/4q3/8/8/8/8/1Q6/2R3K1 w", "r3r1k1/8/8/8/8/8/1R6/2R2K2 w", "1q4k1/4q3/8/8/8/8/2Q5/3Q1K2 w",
	"8/2n2k2/4n3/8/8/2N2N2/4K3/8 w", "r3r1k1/8/8/8/8/3R4/1R6/2R2K2 b",
}

const (
	rootProbes = 200_000
	coldProbes = 1000
	warmPasses = 5
	// searchCache holds every block that the searches touch, as the system's page cache does for the peer.
	searchCache = 2 << 30
)

// A pass probes some positions in order on one thread, and sets their results, from -2 for a loss to 2 for a win.
type pass func(results []int8) (time.Duration, error)

// A prober is opened afresh for some positions.
type prober struct {
	name string
	open func([]rules.Position) (pass, error)
}

func (b *bench) ourProber(m metric.Metric) prober {
	return prober{"maximin, " + probe.Label(m), func(positions []rules.Position) (pass, error) {
		ctx := context.Background()
		tables, err := store.Open(ctx, store.Dir(b.tables), store.Options{CacheBytes: searchCache})
		return func(results []int8) (time.Duration, error) {
			start := time.Now()
			for i := range positions {
				d, err := tables.Distance(ctx, positions[i], m)
				if err != nil {
					return 0, err
				}
				results[i] = resultOf(d)
			}
			return time.Since(start), nil
		}, err
	}}
}

func resultOf(d probe.Distance) (result int8) {
	if d.Depth.Wins() {
		result = 2
	}
	if d.Depth > metric.RulePlies && d.Metric.Kind == metric.Plies {
		result = 1
	}
	if d.Losing {
		return -result
	}
	return result
}

func (b *bench) probes() error {
	files, err := b.files()
	if err != nil {
		return err
	}
	probers := []prober{b.ourProber(metric.DTM), b.ourProber(metric.Syzygy)}
	shared := func(rules.Ending) bool { return true }
	if b.fathom != "" {
		f, err := loadFathom(b.fathom, b.peer.tables)
		if err != nil {
			return err
		}
		probers, shared = append(probers, prober{"Fathom, WDL", f.open}), f.has
	}
	var endings []rules.Ending
	for _, file := range files {
		if e, m, _ := format.ParseFileName(file.Name); m == metric.Syzygy && shared(e) {
			endings = append(endings, e)
		}
	}
	tree, err := b.searchTree(endings)
	if err != nil {
		return err
	}
	cold := b.coldPositions(endings)
	b.table("Probes", "Prober", "Search, first pass, s", "Search, warm, million a second", "Random and cold, µs each")
	var last [2][]int8
	for i, p := range probers {
		coldTimes, coldResults, err := passes(p, cold, 1)
		if err != nil {
			return err
		}
		times, results, err := passes(p, tree, 1+warmPasses)
		if err != nil {
			return err
		}
		// The peer comes after DTZ, which tells cursed wins apart as it does.
		if i == 2 && (!slices.Equal(coldResults, last[0]) || !slices.Equal(results, last[1])) {
			return errors.New("the probers disagree")
		}
		last = [2][]int8{coldResults, results}
		b.row(p.name, number(times[0]), number(float64(len(tree))/median(times[1:])/1e6), number(coldTimes[0]*1e6/float64(len(cold))))
	}
	distinct := map[rules.Position]bool{}
	for _, p := range tree {
		distinct[p.Key()] = true
	}
	b.printf("\nThe searches probe %d times, at %d different positions. There are %d random ones.", len(tree), len(distinct), len(cold))
	return nil
}

// passes gives the seconds of each of some passes of a newly opened prober, and its results.
func passes(p prober, positions []rules.Position, n int) (seconds []float64, results []int8, err error) {
	pass, err := p.open(positions)
	results = make([]int8, len(positions))
	for ; n > 0 && err == nil; n-- {
		var took time.Duration
		took, err = pass(results)
		seconds = append(seconds, took.Seconds())
	}
	return seconds, results, err
}

// searchTree gives the positions of some endings that the searches meet, in that order.
func (b *bench) searchTree(endings []rules.Ending) ([]rules.Position, error) {
	ctx := context.Background()
	tables, err := store.Open(ctx, store.Dir(b.tables), store.Options{CacheBytes: searchCache})
	known := map[rules.Material]bool{}
	for _, e := range endings {
		known[e.Material()], known[e.SwapColors().Material()] = true, true
	}
	s := search{result: func(p rules.Position) (int, bool) {
		if err != nil || !known[rules.MaterialOf(&p)] {
			return 0, err != nil
		}
		var d probe.Distance
		d, err = tables.Distance(ctx, p, metric.DTM)
		return int(resultOf(d)) / 2, true
	}}
	for _, fen := range roots {
		root, rootErr := rules.ParsePosition(fen)
		if rootErr != nil {
			return nil, rootErr
		}
		if !slices.ContainsFunc(rules.Conversions([]rules.Ending{root.Ending().Normal()}), func(e rules.Ending) bool {
			return e.Men() == 5 && slices.Contains(endings, e)
		}) {
			b.printf("\nThe search of %v is left out: it needs tables of five men, for each prober.", root.Ending())
			continue
		}
		s.from(root, rootProbes)
	}
	if err == nil && s.probed == nil {
		err = errors.New("there is nothing to search")
	}
	return s.probed, err
}

// coldPositions draws positions of the five-man endings among some.
func (b *bench) coldPositions(endings []rules.Ending) (positions []rules.Position) {
	endings = slices.DeleteFunc(slices.Clone(endings), func(e rules.Ending) bool { return e.Men() != 5 })
	rng := rand.New(rand.NewPCG(b.seed, 0))
	for range coldProbes {
		positions = append(positions, endings[rng.IntN(len(endings))].Random(rng, board.Color(rng.IntN(2))))
	}
	return positions
}
