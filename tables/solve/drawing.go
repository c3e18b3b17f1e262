package solve

import (
	"hash/maphash"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// Drawing gives a view of the Solver for Chess(SP), the game in which the positions of sp and their
// images under the board's symmetries count as drawn, whatever their clocks. It shares the Solver's tables
// and takes turns with it, and has no DTR.
//
// The view solves again only the slices from which sp can be reached. Ask the Solver itself for the DTM
// of sp first: the view then starts from the least of those depths, and leaves alone a colour that wins none.
func (s *Solver) Drawing(sp []rules.Position) *Solver {
	return &Solver{core: s.core, sp: slices.Concat(s.sp, sp)}
}

// A drawing is the set SP as one winner's slices see it. A nil one is the plain game.
type drawing struct {
	spots map[slice][]drawn
	// reach holds what each slice that has been asked about can reach of SP.
	reach map[slice]reach
	// least is the least DTM of each slice's own spots in the plain game, or less.
	least map[slice]int
	// men is the fewest men that any slice of SP has.
	men uint8
}

// A drawn is a position of SP in its slice.
type drawn struct {
	at      spot
	outcome outcome
}

func (a drawn) compare(b drawn) int { return int(a.at-b.at)<<1 + int(a.outcome) - int(b.outcome) }

// A reach is the part of SP that bears on a slice.
type reach struct {
	// print is a hash of it, or 0 if it is empty. So sets that differ only upstream share a table.
	print uint64
	// since is a DTM below which the table is as in the plain game.
	since int
}

// game gives the view's drawing for a winner.
func (s *Solver) game(winner board.Color) *drawing {
	if len(s.sp) == 0 || s.drawings[winner] != nil {
		return s.drawings[winner]
	}
	d := &drawing{spots: map[slice][]drawn{}, reach: map[slice]reach{}, least: map[slice]int{}, men: maxMen}
	for _, p := range s.sp {
		if least, wins := s.leastDepth(p, winner); wins {
			for _, image := range p.Images() {
				d.add(image, winner, least)
			}
		}
	}
	for sl, spots := range d.spots {
		slices.SortFunc(spots, drawn.compare)
		d.spots[sl] = slices.Compact(spots)
	}
	s.drawings[winner] = d
	return d
}

// leastDepth gives a lower bound on a position's plain DTM from the tables at hand, and whether it may be won at all.
func (s *Solver) leastDepth(p rules.Position, winner board.Color) (least int, wins bool) {
	if p.Occupied().Count() > maxMen+2 || p.Stalemate() {
		return 0, false
	}
	sl, v := look(p, winner)
	t := s.cache.tables[keyOf(sl, metric.DTM)]
	if t == nil || sl.large() {
		return 0, !sl.large() && !sl.hopeless()
	}
	switch depth := t.lookUp(v, p, winner); {
	case depth != metric.Pending:
		return int(depth), depth.Wins()
	case t.run != nil && t.kept.meets(sl.forProbing()):
		return max(t.run.tick, 0), true
	}
	return 0, true
}

// add notes every spot that stands for a position. That includes its spot after a double step which
// cannot be taken in passing after all.
func (d *drawing) add(p rules.Position, winner board.Color, least int) {
	sl, v := look(p, winner)
	d.addSpots(sl, v, least)
	if sl.pawns() < 2 || sl.passant != 0 {
		return
	}
	setup := p.Setup()
	_, passed := setup.PossibleRights()
	for c := range passed.All() {
		setup.EnPassant = c.Set()
		if after, err := setup.Position(); err == nil && after == p {
			sl, v = lookAfter(&p, winner, c.Set())
			d.addSpots(sl, v, least)
		}
	}
}

func (d *drawing) addSpots(sl slice, v view, least int) {
	if old, ok := d.least[sl]; !ok || least < old {
		d.least[sl], d.men = least, min(d.men, sl.count)
	}
	l := newLayout(sl)
	for i := range max(sl.defenders, 1) {
		if sl.men[i] == sl.men[0] { // the rows tell the inner man from his likes
			swapped := v
			swapped.cells[0], swapped.cells[i] = v.cells[i], v.cells[0]
			d.spots[sl] = append(d.spots[sl], drawn{l.spotOf(swapped), v.outcome})
		}
	}
}

// key names a slice's table in this game.
func (d *drawing) key(s slice, m metric.Metric) key {
	k := keyOf(s, m)
	k.drawn = d.reachOf(s).print
	return k
}

var printSeed = maphash.MakeSeed()

func (d *drawing) reachOf(s slice) reach {
	if d == nil || s.count < d.men || s.hopeless() {
		return reach{}
	}
	r, known := d.reach[s]
	if known {
		return r
	}
	r.since = endless
	for _, spot := range d.spots[s] {
		r = reach{maphash.Comparable(printSeed, [3]uint64{r.print, uint64(spot.at), uint64(spot.outcome)}) | 1, d.least[s]}
	}
	for i, e := range s.exits() {
		if next := d.reachOf(e.to); next.print != 0 {
			r = reach{maphash.Comparable(printSeed, [2]uint64{r.print + uint64(i), next.print}) | 1, min(r.since, next.since)}
		}
	}
	d.reach[s] = r
	return r
}
