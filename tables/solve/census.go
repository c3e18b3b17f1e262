package solve

import (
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
	// where both kings stand on a long diagonal and another man does not.
	Classes int64
}

// Deepest is the longest win with one colour to move.
type Deepest struct {
	// Depth is [metric.NoWin] if nothing is won, and then there is no Example.
	Depth   metric.Depth
	Example rules.Position
}

// A survey is the slices of a whole ending, seen by one winner.
type survey struct {
	ending rules.Ending
	winner board.Color
	slices []slice
	// weights gives the number of ways to set the pawns, like ones told apart, that lead to each slice.
	weights map[slice]int64
}

func newSurvey(e rules.Ending, winner board.Color) *survey {
	v := &survey{ending: e, winner: winner, weights: map[slice]int64{}}
	var men []tagged
	for _, c := range []board.Color{board.White, board.Black} {
		for _, role := range e.Roles(c) {
			men = append(men, tagged{man: man{role, c == winner, anywhere}})
		}
	}
	var place func(i int, taken board.Set)
	place = func(i int, taken board.Set) {
		switch {
		case i == len(men):
			var buffer [maxMen]tagged
			s, _ := classify(chess(), append(buffer[:0], men...), 0)
			if v.weights[s]++; v.weights[s] == 1 {
				v.slices = append(v.slices, s)
			}
		case men[i].role != board.Pawn:
			place(i+1, taken)
		default:
			for c := range (e.Board().PawnCells &^ taken).All() {
				men[i].cell = c
				place(i+1, taken|c.Set())
			}
		}
	}
	place(0, 0)
	return v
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
	if v.ending.Pawns() > 0 {
		return Count{sum.all / orders, sum.all / orders / 2}
	}
	return Count{sum.all / orders, (sum.all + sum.diagonal) / orders / 8}
}

// turn gives the colour to move in positions of some outcome.
func (v *survey) turn(o int) board.Color { return v.winner ^ board.Color(o) }

// visit solves every slice in some metrics, and calls f with each complete table, in no fixed order.
func (s *Solver) visit(ctx context.Context, v *survey, metrics []metric.Metric, need func(*slice) demand, f func(*table)) error {
	t := &task{plan: newPlan(&s.cache), winner: v.winner, answer: func(t *table) bool {
		if t.run == nil {
			f(t)
		}
		return t.run == nil
	}}
	for _, sl := range v.slices {
		for _, m := range metrics {
			if !sl.hopeless() {
				t.want(keyOf(sl, m), need(&sl))
			}
		}
	}
	return s.execute(ctx, t)
}

// A sample is a position of an ending. Of several, the first is kept, so that threads and the order
// of the slices make no difference.
type sample struct {
	slice slice
	at    spot
}

func (s *sample) offer(other sample) {
	for i, m := range other.slice.men {
		if old := s.slice.men[i]; s.slice.geo == nil || m.cell != old.cell {
			if s.slice.geo == nil || m.cell < old.cell {
				*s = other
			}
			return
		}
	}
}

func (s *sample) position(o int, winner board.Color) (rules.Position, error) {
	l := newLayout(s.slice)
	return l.position(s.at, outcome(o), winner)
}

// Longest solves a colour's wins in a whole ending, into tables that [Solver.Depths] answers from, and
// gives the longest by the colour to move. An ending of more than five men gives a *[LimitError].
func (s *Solver) Longest(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (longest [2]Deepest, err error) {
	if err := checkEnding(e); err != nil {
		return longest, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	v := newSurvey(e, winner)
	longest = [2]Deepest{{Depth: metric.NoWin}, {Depth: metric.NoWin}}
	var samples [2]sample
	err = s.visit(ctx, v, []metric.Metric{m}, (*slice).forProbing, func(t *table) {
		for o, deepest := range t.deepest {
			best := &longest[v.turn(o)].Depth
			if deepest.depth > *best {
				*best, samples[o] = deepest.depth, sample{}
			}
			if deepest.depth == *best {
				samples[o].offer(sample{t.slice, deepest.at})
			}
		}
	})
	for o := 0; o < len(samples) && err == nil; o++ {
		if d := &longest[v.turn(o)]; d.Depth.Wins() {
			d.Example, err = samples[o].position(o, winner)
		}
	}
	return longest, err
}

// Census counts a colour's wins in a whole ending, depth by depth.
// An ending of more than five men gives a *[LimitError].
func (s *Solver) Census(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending) (census Census, err error) {
	if err := checkEnding(e); err != nil {
		return census, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	v := newSurvey(e, winner)
	var sums tally
	samples := [2]map[int]sample{{}, {}}
	counted := func(*slice) demand { return demand{counts: true} }
	err = s.visit(ctx, v, []metric.Metric{m}, counted, func(t *table) {
		for o, heaps := range t.count(s.crew) {
			for depth, h := range heaps {
				if h.all > 0 {
					v.weigh(sums.at(outcome(o), depth), t.slice, h)
					first := samples[o][depth]
					first.offer(sample{t.slice, h.first})
					samples[o][depth] = first
				}
			}
		}
	})
	if err != nil {
		return census, err
	}
	for o, heaps := range sums {
		levels := make([]Level, len(heaps))
		for depth, first := range samples[o] {
			levels[depth].Count = v.count(heaps[depth])
			if levels[depth].Example, err = first.position(o, winner); err != nil {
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
	if err := checkEnding(e); err != nil {
		return counts, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	v := newSurvey(e, winner)
	var sums [2]heap
	waiting := map[slice]*table{}
	defer func() {
		for _, t := range waiting {
			s.cache.release(t)
		}
	}()
	err = s.visit(ctx, v, []metric.Metric{a, b}, func(*slice) demand { return everything }, func(t *table) {
		other := waiting[t.slice]
		if other == nil {
			waiting[t.slice] = t
			t.holders++
			return
		}
		first, second := other, t
		if t.key() == keyOf(t.slice, a) {
			first, second = t, other
		}
		for o, h := range countDeeper(s.crew[0], first, second) {
			v.weigh(&sums[o], t.slice, h)
		}
		delete(waiting, t.slice)
		s.cache.release(other)
	})
	for o, sum := range sums {
		counts[v.turn(o)] = v.count(sum)
	}
	return counts, err
}
