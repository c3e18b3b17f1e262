package solve

import (
	"context"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A survey is the slices of a whole ending, seen by one winner.
type survey struct {
	ending rules.Ending
	winner board.Color
	// slices has a fixed order, and place gives each one's place in it.
	slices []slice
	place  map[slice]int
	// weights gives the number of ways to set the pawns, like ones told apart, that lead to each slice.
	weights map[slice]int64
}

// newSurvey gives a *[LimitError] for an ending of more than five men.
func (s *Solver) newSurvey(e rules.Ending, winner board.Color) (*survey, error) {
	if e.Men() > CoveredMen {
		return nil, tooLarge(e)
	}
	return surveyOf(e, winner), nil
}

// newLargeSurvey is for a question that can also be answered from disk.
func (s *Solver) newLargeSurvey(e rules.Ending, m metric.Metric, winner board.Color) (*survey, error) {
	if e.Men() <= CoveredMen || s.scratch == "" || len(s.sp) > 0 {
		return s.newSurvey(e, winner)
	}
	need, err := MemoryFor(e, m, winner)
	if err == nil && need > s.cache.budget {
		err = &LimitError{fmt.Sprintf("%v needs %.1f GiB of memory, and the budget is %.1f", e, float64(need)/(1<<30), float64(s.cache.budget)/(1<<30))}
	}
	if err != nil {
		return nil, err
	}
	return surveyOf(e, winner), nil
}

func surveyOf(e rules.Ending, winner board.Color) *survey {
	v := &survey{ending: e, winner: winner, place: map[slice]int{}, weights: map[slice]int64{}}
	g := geometryOf(e.Board())
	var men []tagged
	for _, c := range []board.Color{board.White, board.Black} {
		for _, role := range e.Roles(c) {
			men = append(men, tagged{man: newMan(e.Board(), c, role, winner)})
		}
	}
	var place func(i int, taken board.Set)
	place = func(i int, taken board.Set) {
		switch {
		case i == len(men):
			var buffer [maxMen]tagged
			sl, _ := classify(g, append(buffer[:0], men...), 0)
			if v.weights[sl]++; v.weights[sl] == 1 {
				v.place[sl], v.slices = len(v.slices), append(v.slices, sl)
			}
		case men[i].role != board.Pawn:
			place(i+1, taken)
		default:
			for c := range (g.PawnCells &^ taken).All() {
				men[i].cell, men[i].limps = c, false
				place(i+1, taken|c.Set())
				if men[i].limps = g.Limps(men[i].color(), c); men[i].limps {
					place(i+1, taken|c.Set())
				}
			}
		}
	}
	place(0, 0)
	return v
}

// turn gives the colour to move in positions of some outcome.
func (v *survey) turn(o int) board.Color { return v.winner ^ board.Color(o) }

// A visit is a walk over the tables of a whole ending.
type visit struct {
	// keys names the tables that are wanted of a slice, and need says what of them.
	keys func(slice) []key
	need func(*slice) demand
	// each is called with a slice's complete tables, in the order of its keys. Slices come in no fixed order.
	each func(tables []*table)
	// found, if set, gives [Progress.Found], given the table that is being solved or nil.
	found func(running *table) [2][]int64
}

// visit solves every slice of a survey.
func (s *Solver) visit(ctx context.Context, v *survey, walk visit) error {
	s.crew.use(v.slices[0].geo)
	held := map[key]*table{}
	defer func() {
		for _, t := range held {
			s.cache.release(t)
		}
	}()
	t := s.newTask(v.winner, func(t *table) bool {
		if t.run != nil {
			return false
		}
		held[t.key()] = t
		t.holders++
		var tables []*table
		keys := walk.keys(t.slice)
		for _, k := range keys {
			tables = append(tables, held[k])
		}
		if !slices.Contains(tables, nil) {
			walk.each(tables)
			for _, k := range slices.Compact(keys) {
				s.cache.release(held[k])
				delete(held, k)
			}
		}
		return true
	})
	t.found = walk.found
	for _, sl := range v.slices {
		if sl.hopeless() {
			continue
		}
		for _, k := range walk.keys(sl) {
			t.want(k, walk.need(&sl))
		}
	}
	return s.execute(ctx, t)
}

func needEverything(*slice) demand { return everything }

// A sample is a position of an ending. Of several, the first is kept, so that threads and the order
// in which slices are solved make no difference. The zero value is none.
type sample struct {
	// slice is one more than the place of its slice in the survey.
	slice int
	at    spot
}

func (v *survey) sample(s slice, at spot) sample { return sample{v.place[s] + 1, at} }

func (s *sample) offer(other sample) {
	if s.slice == 0 || other.slice < s.slice {
		*s = other
	}
}

func (v *survey) position(s sample, o outcome) (rules.Position, error) {
	l := newLayout(v.slices[s.slice-1])
	return l.position(v.ending.Board(), s.at, o, v.winner)
}

// leader gives the position of a spot, and whether that is the one spot which stands for its symmetry class.
func (v *survey) leader(l *layout, at spot, o outcome) (p rules.Position, leads bool) {
	p, err := l.position(v.ending.Board(), at, o, v.winner)
	if err != nil {
		panic(err) // journals hold only legal positions
	}
	if l.mirrored() != l.slice && l.defenders < 2 {
		return p, true
	}
	for _, image := range p.Images() {
		_, seen := look(image, v.winner)
		other := l.spotOf(seen)
		if other < at {
			return p, false
		}
		leads = leads || other == at
	}
	return p, leads
}
