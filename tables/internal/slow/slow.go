// Package slow is a plain solver, against which the quick one is checked. The two share no code.
//
// It plays every legal move of every position through package rules, writes the moves down as a graph,
// and works backwards from the mates, one position at a time. A [Solver] does so for whole endings of
// up to four men, on any board. A [Region] does so for a part of any ending, given the values at its edge.
package slow

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// maxMen is the most men that a [Solver] takes.
const maxMen = 4

// A Solver keeps all that it has solved. It is safe for concurrent use.
type Solver struct {
	expected []metric.Metric

	// drawn holds the positions of SP with their images. Endings with fewer men than any of them are left to plain.
	drawn  map[rules.Position]bool
	fewest int
	plain  *Solver

	mutex  *sync.Mutex
	views  map[sliceKey]*view
	slices map[sliceKey]*slice
}

// New gives a solver for any metric. Writing the moves down takes most of the time, so it solves the
// expected metrics along with any other, while the graph is at hand.
func New(expected ...metric.Metric) *Solver {
	return &Solver{expected: expected, mutex: new(sync.Mutex), views: map[sliceKey]*view{}, slices: map[sliceKey]*slice{}}
}

// Drawing gives a solver for the game in which some positions and their images count as drawn. It must
// be called on a solver from [New].
func (s *Solver) Drawing(sp []rules.Position) *Solver {
	d := New()
	d.drawn, d.fewest, d.plain, d.mutex = map[rules.Position]bool{}, maxMen+1, s, s.mutex
	for _, p := range sp {
		d.fewest = min(d.fewest, p.Occupied().Count())
		for _, image := range p.Images() {
			d.drawn[image] = true
		}
	}
	return d
}

// Depths gives the depth of winner's win in each position, or metric.NoWin. A position of more than
// four men gets metric.Unknown. Three men take a fraction of a second, and four some seconds for each
// ending that they can turn into.
func (s *Solver) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths := make([]metric.Depth, len(positions))
	var castling []rules.Position
	var places []int
	for i, p := range positions {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case p.Occupied().Count() > maxMen:
			depths[i] = metric.Unknown
		case s.drawn[p.Key()]:
			depths[i] = metric.NoWin
		case p.Castling() != 0:
			castling, places = append(castling, p), append(places, i)
		default:
			s.mutex.Lock()
			v := s.view(keyOf(p))
			depths[i] = s.solve(v.slice, m)[v.number(&p)].depth(m, p.Turn() == winner)
			s.mutex.Unlock()
		}
	}
	if castling == nil {
		return depths, nil
	}
	zone := Region(ctx, castling, func(p rules.Position) bool { return p.Castling() != 0 && !s.drawn[p] }, s)
	found, err := zone.Depths(m, winner)
	if err != nil {
		return nil, err
	}
	for i, place := range places {
		depths[place] = found[i]
	}
	return depths, nil
}

// All yields every position of an ending of up to four men that has no castling rights, those with an
// en passant capture included, in batches. Each comes in at least one of its symmetric forms. The form
// changes from one position to the next, and every other batch has the colours exchanged,
// except in a solver from [Solver.Drawing].
func (s *Solver) All(e rules.Ending) iter.Seq[Answers] {
	const batch = 1 << 17
	return func(yield func(Answers) bool) {
		forms, others := turnings(e, 0), turnings(e, 1)
		if s.plain != nil {
			others = forms
		}
		for _, sl := range s.slicesOf(e) {
			for start := int32(0); start < sl.size; start += batch {
				end := min(start+batch, sl.size)
				a := Answers{Positions: make([]rules.Position, 0, end-start)}
				numbers := make([]int32, 0, end-start)
				for n := start; n < end; n++ {
					const scatter = 2654435761 // 2³² over the golden ratio
					if p, ok := sl.position(n, forms[uint32(n)*scatter>>16%uint32(len(forms))]); ok {
						a.Positions, numbers = append(a.Positions, p), append(numbers, n)
					}
				}
				a.values = func(m metric.Metric, _ board.Color) ([]value, error) { return s.pick(sl, m, numbers), nil }
				if !yield(a) {
					return
				}
				forms, others = others, forms
			}
		}
	}
}

func (s *Solver) pick(sl *slice, m metric.Metric, numbers []int32) []value {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	all, picked := s.solve(sl, m), make([]value, len(numbers))
	for i, n := range numbers {
		picked[i] = all[n]
	}
	return picked
}

// slicesOf lists the slices that hold an ending.
func (s *Solver) slicesOf(e rules.Ending) []*slice {
	keys := []sliceKey{{ending: e}}
	for color := range board.Color(2) {
		for range e.Count(color, board.Pawn) {
			var longer []sliceKey
			for _, key := range keys {
				for c := range (e.Board().PawnCells &^ key.pawns[board.White] &^ key.pawns[board.Black]).All() {
					next := key
					next.pawns[color] |= c.Set()
					longer = append(longer, next)
					if e.Board().Limps(color, c) {
						next.limping |= c.Set()
						longer = append(longer, next)
					}
				}
			}
			keys = longer
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var all []*slice
	for _, key := range keys {
		if sl := s.view(key).slice; !slices.Contains(all, sl) {
			all = append(all, sl)
		}
	}
	return all
}

// view finds the slice of a key: the normal ending, with the pawns turned as low as they go.
func (s *Solver) view(key sliceKey) *view {
	if v := s.views[key]; v != nil {
		return v
	}
	if key.ending.Men() < s.fewest {
		return s.plain.view(key)
	}
	// The colour swap of a drawn position is not drawn.
	v, ending := &view{}, key.ending
	if ending != ending.Normal() && s.plain == nil {
		v.swap, ending = 1, ending.Normal()
	}
	turned := func(t turning) sliceKey {
		pawns := [2]board.Set{key.pawns[board.White^t.swap].Map(t.image), key.pawns[board.Black^t.swap].Map(t.image)}
		return sliceKey{ending, pawns, key.limping.Map(t.image)}
	}
	lowest := slices.MinFunc(turnings(key.ending, v.swap), func(a, b turning) int {
		x, y := turned(a), turned(b)
		return cmp.Or(cmp.Compare(x.pawns[board.White], y.pawns[board.White]), cmp.Compare(x.pawns[board.Black], y.pawns[board.Black]),
			cmp.Compare(x.limping, y.limping))
	})
	home := turned(lowest)
	if s.slices[home] == nil {
		s.slices[home] = newSlice(home)
	}
	v.slice = s.slices[home]
	b := key.ending.Board()
	for king := range board.Cell(b.Size) {
		image := lowest.image
		if key.ending.Pawns() == 0 {
			image = lowering(ending.Symmetries(), king)
		}
		v.images, v.digits = append(v.images, image), append(v.digits, int32(slices.Index(v.kings, image[king])))
	}
	s.views[key] = v
	return v
}

// solve gives the values of a slice, after solving those that its zeroing moves lead to.
func (s *Solver) solve(sl *slice, m metric.Metric) []value {
	if values := sl.values[m]; values != nil {
		return values
	}
	g, targets := s.graph(sl)
	for _, wanted := range append([]metric.Metric{m}, s.expected...) {
		if sl.values[wanted] != nil {
			continue
		}
		after, solved := make([]value, len(targets)), map[*slice][]value{}
		for i, t := range targets {
			values := solved[t.slice]
			if values == nil {
				values = s.solve(t.slice, wanted)
				solved[t.slice] = values
			}
			after[i] = values[t.number]
		}
		sl.values[wanted] = g.solve(wanted, func(asked metric.Metric) []value {
			if wanted.Kind != metric.Rule || asked.K == 0 {
				return after
			}
			// Every exit is zeroing, so only its result counts: under a k-move rule, DTR above k draws.
			under := slices.Clone(after)
			for i, v := range after {
				if v.length() > asked.K {
					under[i] = draw
				}
			}
			return under
		})
	}
	return sl.values[m]
}

// A target is where an exit leads.
type target struct {
	slice  *slice
	number int32
}

func (s *Solver) graph(sl *slice) (*graph, []target) {
	g, own, identity := newGraph(int(sl.size)), s.view(sl.sliceKey), turnings(sl.ending, 0)[0]
	targets := make([]target, 0, cap(g.exits))
	follow := func(after rules.Position, zeroing bool) (int32, bool) {
		if !zeroing {
			return own.number(&after), true
		}
		v := s.view(keyOf(after))
		targets = append(targets, target{v.slice, v.number(&after)})
		return 0, false
	}
	for n := range sl.size {
		if p, ok := sl.position(n, identity); ok && !s.drawn[p] {
			g.add(p, follow)
		} else {
			g.skip()
		}
	}
	g.invert()
	return g, targets
}
