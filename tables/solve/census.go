package solve

import (
	"cmp"
	"context"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Census counts one colour's wins in an ending, by the colour to move.
// It leaves out positions with castling or en passant rights.
type Census [2]Side

// A Side is the part of a [Census] with one colour to move.
type Side struct {
	Legal Count
	// Depths is indexed by depth. The last is the longest win, and there is none if nothing is won.
	Depths []Level
}

// A Level is the wins of one depth.
type Level struct {
	Count
	// Example is one of them, if there are any.
	Example rules.Position
}

// A Count is a number of positions, in two conventions. In both, like men are not told apart.
type Count struct {
	// Placements counts every image under the board's symmetries.
	Placements int64
	// Classes counts as Nalimov's index does: one for each class of images, but without pawns two
	// where both kings stand on a long diagonal and another man does not. That index has only the
	// 8x8 board, and on any other Classes is 0.
	Classes int64
}

// Deepest is the longest win with one colour to move.
type Deepest struct {
	// Depth is [metric.NoWin] if nothing is won, and then there is no Example.
	Depth   metric.Depth
	Example rules.Position
}

// weigh adds some positions of a slice to a sum over the ending.
func (v *survey) weigh(sum *heap, s slice, h heap) {
	sum.all, sum.diagonal = sum.all+h.all*v.weights[s], sum.diagonal+h.diagonal*v.weights[s]
}

// count turns a sum over the ending into the published conventions.
func (v *survey) count(sum heap) Count {
	orders := int64(1)
	for c := range board.Color(2) {
		for role := range board.Role(len(v.ending.Board().Pieces)) {
			for n := 2; role != board.King && n <= v.ending.Count(c, role); n++ {
				orders *= int64(n)
			}
		}
	}
	switch {
	case !v.slices[0].geo.square:
		return Count{Placements: sum.all / orders}
	case v.ending.Pawns() > 0:
		return Count{sum.all / orders, sum.all / orders / 2}
	}
	return Count{sum.all / orders, (sum.all + sum.diagonal) / orders / 8}
}

// inMetrics gives a visit's keys for some metrics of the Solver's game.
func (s *Solver) inMetrics(winner board.Color, metrics ...metric.Metric) func(slice) []key {
	return func(sl slice) (keys []key) {
		for _, m := range metrics {
			keys = append(keys, s.game(winner).key(sl, m))
		}
		return keys
	}
}

// Longest solves a colour's wins in a whole ending, into tables that [Solver.Depths] answers from, and
// gives the longest by the colour to move. An ending beyond the limits gives a *[LimitError].
func (s *Solver) Longest(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (longest [2]Deepest, err error) {
	v, err := s.newLargeSurvey(e, m, winner)
	if err != nil {
		return longest, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	longest = [2]Deepest{{Depth: metric.NoWin}, {Depth: metric.NoWin}}
	var samples [2]sample
	walk := visit{keys: s.inMetrics(winner, m), need: (*slice).forProbing, each: func(tables []*table) {
		for o, deepest := range tables[0].deepest {
			best := &longest[v.turn(o)].Depth
			if deepest.depth > *best {
				*best, samples[o] = deepest.depth, sample{}
			}
			if deepest.depth == *best {
				samples[o].offer(v.sample(tables[0].slice, deepest.at))
			}
		}
	}}
	if len(s.sp) > 0 {
		walk.need = needEverything // there a table knows its deepest win only if it records them
	}
	err = s.visit(ctx, v, walk)
	for o := 0; o < len(samples) && err == nil; o++ {
		if d := &longest[v.turn(o)]; d.Depth.Wins() {
			d.Example, err = v.position(samples[o], outcome(o))
		}
	}
	return longest, err
}

// Census counts a colour's wins in a whole ending, depth by depth.
// An ending beyond the limits gives a *[LimitError].
func (s *Solver) Census(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (census Census, err error) {
	v, err := s.newLargeSurvey(e, m, winner)
	if err != nil {
		return census, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var sums tally
	var failed error // a large table, the only one of its ending, can fail to be read
	samples := [2]map[int]sample{{}, {}}
	err = s.visit(ctx, v, visit{
		keys:  s.inMetrics(winner, m),
		need:  func(*slice) demand { return demand{counts: true} },
		found: func(running *table) [2][]int64 { return v.found(&sums, running) },
		each: func(tables []*table) {
			t := tables[0]
			var counted *tally
			counted, failed = t.count(s.crew)
			v.weighAll(&sums, t.slice, counted)
			for o, heaps := range counted {
				for depth, h := range heaps {
					if first := samples[o][depth]; h.all > 0 {
						first.offer(v.sample(t.slice, h.first))
						samples[o][depth] = first
					}
				}
			}
		},
	})
	if err = cmp.Or(err, failed); err != nil {
		return census, err
	}
	for o, heaps := range sums {
		levels := make([]Level, len(heaps))
		for depth, first := range samples[o] {
			levels[depth].Count = v.count(heaps[depth])
			if levels[depth].Example, err = v.position(first, outcome(o)); err != nil {
				return census, err
			}
		}
		census[v.turn(o)].Depths = levels
	}
	for o, sum := range s.countLegal(v) {
		census[v.turn(o)].Legal = v.count(sum)
	}
	return census, nil
}

// weighAll adds a slice's tally to the ending's.
func (v *survey) weighAll(sums *tally, s slice, counted *tally) {
	for o, heaps := range counted {
		for depth, h := range heaps {
			if h.all > 0 {
				v.weigh(sums.at(outcome(o), depth), s, h)
			}
		}
	}
}

// found gives the placements of each depth in the slices that are done, and in one that is being solved.
func (v *survey) found(done *tally, running *table) (found [2][]int64) {
	var sums tally
	sums.merge(done)
	if running != nil && running.run != nil && running.kept.counts {
		for i := range running.run.hands {
			v.weighAll(&sums, running.slice, running.run.hands[i].tally)
		}
	}
	for o, heaps := range sums {
		for _, h := range heaps {
			found[v.turn(o)] = append(found[v.turn(o)], v.count(h).Placements)
		}
	}
	return found
}

func (s *Solver) countLegal(v *survey) (sums [2]heap) {
	for _, sl := range v.slices {
		l := newLayout(sl)
		for o, h := range l.countLegal(s.crew[0]) {
			v.weigh(&sums[o], sl, h)
		}
	}
	return sums
}

// Delayed counts, by the colour to move, the positions of an ending that a colour wins in both metrics
// and that are deeper in b than in a. An ending of more than five men gives a *[LimitError].
func (s *Solver) Delayed(ctx context.Context, a, b metric.Metric, winner board.Color, e rules.Ending) (counts [2]Count, err error) {
	v, err := s.newSurvey(e, winner)
	if err != nil {
		return counts, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var sums [2]heap
	err = s.visit(ctx, v, visit{keys: s.inMetrics(winner, a, b), need: needEverything, each: func(tables []*table) {
		for o, h := range countDeeper(s.crew[0], tables[0], tables[1]) {
			v.weigh(&sums[o], tables[0].slice, h)
		}
	}})
	for o, sum := range sums {
		counts[v.turn(o)] = v.count(sum)
	}
	return counts, err
}
