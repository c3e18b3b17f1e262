package solve

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve/internal/row"
)

// eachSpot calls f with the positions x of a row.
func eachSpot(n int, x *row.Row, f func(at spot)) {
	for attacker := range x {
		for rest := board.Set(x[attacker]); rest != 0; rest &= rest - 1 {
			f(spotAt(n, board.Cell(attacker), rest.First()))
		}
	}
}

// A shortlist keeps the positions of an ending that come first in some order, one for each symmetry class.
type shortlist struct {
	*survey
	limit int
	picks []pick
	// last is the greatest order that can still get in.
	last uint64
}

type pick struct {
	order    uint64
	position rules.Position
	depth    metric.Depth
}

func (v *survey) shortlist(limit int) *shortlist {
	return &shortlist{survey: v, limit: limit, last: ^uint64(0)}
}

func (s *shortlist) wants(order uint64) bool { return s.limit > 0 && order <= s.last }

func (s *shortlist) offer(order uint64, t *table, at spot, o outcome, depth int) {
	if !s.wants(order) {
		return
	}
	if p, leads := s.leader(&t.layout, at, o); leads {
		if s.picks = append(s.picks, pick{order, p, metric.Depth(depth)}); len(s.picks)/2 >= s.limit {
			s.last = s.sorted()[s.limit-1].order
		}
	}
}

func (s *shortlist) sorted() []pick {
	slices.SortFunc(s.picks, func(a, b pick) int { return cmp.Compare(a.order, b.order) })
	s.picks = s.picks[:min(len(s.picks), max(s.limit, 0))]
	return s.picks
}

// Examples gives up to n of a colour's wins of one depth in an ending, with one side to move. They are
// drawn at random from a seed, and no two are images of each other.
func (s *Solver) Examples(ctx context.Context, m metric.Metric, winner board.Color, e rules.Ending, turn board.Color, depth metric.Depth, n int, seed uint64) ([]rules.Position, error) {
	v, err := s.newSurvey(e, winner)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	o, list, w := outcome(turn^winner), v.shortlist(n), s.crew[0]
	var need demand
	need.rows[o] = whole
	err = s.visit(ctx, v, visit{keys: s.inMetrics(winner, m), need: func(*slice) demand { return need }, each: func(tables []*table) {
		t := tables[0]
		random := rand.NewPCG(seed, uint64(v.place[t.slice]))
		for r := range t.rows {
			t.journals[o].each(w.Kernel, r, &w.x, func(found int) {
				if found == int(depth) {
					eachSpot(r, &w.x, func(at spot) { list.offer(random.Uint64(), t, at, o, found) })
				}
			})
		}
	}})
	if err != nil {
		return nil, err
	}
	var examples []rules.Position
	for _, p := range list.sorted() {
		examples = append(examples, p.position)
	}
	return examples, nil
}

// Spoilt counts, by the colour to move, the positions of an ending that a colour wins in the plain game but
// not in the view that [Solver.Drawing] gave. It then calls f with the first limit of them and their
// plain DTM, the shallowest first and one for each symmetry class.
func (s *Solver) Spoilt(ctx context.Context, winner board.Color, e rules.Ending, limit int, f func(rules.Position, metric.Depth)) (counts [2]Count, err error) {
	v, err := s.newSurvey(e, winner)
	if err != nil {
		return counts, err
	}
	var sums [2]heap
	list, w := v.shortlist(limit), s.crew[0]
	keys := func(sl slice) []key {
		if k := s.game(winner).key(sl, metric.DTM); k.drawn != 0 {
			return []key{keyOf(sl, metric.DTM), k}
		}
		return nil
	}
	s.mu.Lock()
	err = s.visit(ctx, v, visit{keys: keys, need: needEverything, each: func(tables []*table) {
		plain := tables[0]
		eachSpoilt(w, plain, tables[1], func(o outcome, n, depth int, x *row.Row) {
			v.weigh(&sums[o], plain.slice, plain.measure(n, x))
			order := uint64(depth)<<49 | uint64(o)<<48 | uint64(v.place[plain.slice])<<32
			if list.wants(order + uint64(spotAt(n, 0, 0))) {
				eachSpot(n, x, func(at spot) { list.offer(order+uint64(at), plain, at, o, depth) })
			}
		})
	}})
	if s.mu.Unlock(); err != nil {
		return counts, err
	}
	for _, p := range list.sorted() {
		f(p.position, p.depth)
	}
	for o, sum := range sums {
		counts[v.turn(o)] = v.count(sum)
	}
	return counts, nil
}

// eachSpoilt calls f with the positions that one table of a slice holds and another does not.
func eachSpoilt(w *worker, plain, other *table, f func(o outcome, n, depth int, x *row.Row)) {
	for o, j := range plain.journals {
		for n := range plain.rows {
			kept := &w.y
			w.copy(kept, &w.None)
			for e := other.journals[o].first[n]; e != 0; {
				e = other.journals[o].read(w.Kernel, e, kept)
			}
			j.each(w.Kernel, n, &w.x, func(depth int) {
				if w.Remove(&w.x, kept, uint64(everywhere)); w.x != w.None {
					f(outcome(o), n, depth, &w.x)
				}
			})
		}
	}
}

// A Zugzwang is a placement that a colour wins with the other side to move, and more slowly or not at all
// when he must move himself.
type Zugzwang struct {
	// Position has the winner to move.
	Position rules.Position
	// Moving is its DTM, or [metric.NoWin] in a mutual zugzwang. Waiting is the DTM with the other side to move.
	Moving, Waiting metric.Depth
}

// Zugzwangs calls f with a colour's zugzwangs in an ending, one for each symmetry class and in no
// fixed order, until it returns false. f must not call the Solver.
func (s *Solver) Zugzwangs(ctx context.Context, winner board.Color, e rules.Ending, f func(Zugzwang) bool) error {
	v, err := s.newSurvey(e, winner)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	listing, stop := context.WithCancel(ctx)
	defer stop()
	w := s.crew[0]
	err = s.visit(listing, v, visit{keys: s.inMetrics(winner, metric.DTM), need: needEverything, each: func(tables []*table) {
		t := tables[0]
		for n := 0; n < t.rows && listing.Err() == nil; n++ {
			t.eachZugzwang(w, n, func(at spot, waiting int) {
				if p, leads := v.leader(&t.layout, at, win); leads && listing.Err() == nil && !f(Zugzwang{p, t.journals[win].depth(at), metric.Depth(waiting)}) {
					stop()
				}
			})
		}
	}})
	if listing.Err() != nil {
		return ctx.Err()
	}
	return err
}

// eachZugzwang calls f with each loss of a row whose twin with the attacker to move is legal and not won as soon.
func (t *table) eachZugzwang(w *worker, n int, f func(at spot, waiting int)) {
	if t.journals[loss].first[n] == 0 {
		return
	}
	open, sooner, next := &w.y, &w.z, t.journals[win].first[n]
	t.legalOpen(w, t.place(n), open)
	w.copy(sooner, &w.None)
	t.journals[loss].each(w.Kernel, n, &w.x, func(depth int) {
		for next != 0 && next.depth() <= depth {
			next = t.journals[win].read(w.Kernel, next, sooner)
		}
		w.Remove(open, sooner, uint64(everywhere))
		if w.Shrink(&w.turned[0], &w.x, open, 0); w.x != w.None {
			eachSpot(n, &w.x, func(at spot) { f(at, depth) })
		}
	})
}
