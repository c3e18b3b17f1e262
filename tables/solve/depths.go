package solve

import (
	"context"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// Depths gives the depth of a colour's win in each position, whichever side is to move, in the unit of
// the metric. It is [metric.NoWin] where that colour draws or loses, and [metric.Unknown] where [Check]
// fails. Clocks are ignored.
//
// Depths solves only the slices that the positions can reach, and only as deep as it must. It keeps
// what it has, so a call that was cancelled goes on from there when it is repeated. Ask for a position
// and those after each of its moves in one call: they share nearly all their work.
func (s *Solver) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.depths(ctx, m, winner, positions)
}

func (s *Solver) depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths := make([]metric.Depth, len(positions))
	in := &inquiry{winner: winner, positions: positions, depths: depths}
	limits := map[slice]bool{}
	var castling []int
	var last *table
	for i, p := range positions {
		men := p.Occupied().Count()
		if depths[i] = metric.Unknown; men > maxMen+2 {
			continue
		}
		sl, v := look(p, winner)
		if last == nil || last.slice != sl {
			last = s.find(sl, m, winner)
		}
		if last != nil {
			if depths[i] = last.lookUp(v, p, winner); depths[i] != metric.Pending {
				continue
			}
		} else if men > CoveredMen {
			if _, seen := limits[sl]; !seen {
				limits[sl] = affordable(sl)
			}
			if !limits[sl] {
				continue
			}
		}
		depths[i] = metric.Pending
		switch k := s.game(winner).key(sl, m); {
		case sl.hopeless():
			depths[i] = metric.NoWin
		case m.Kind == metric.Rule && p.Castling() != 0:
			castling = append(castling, i)
		default:
			in.add(k, question{v, i})
		}
	}
	if len(in.order) > 0 {
		if err := s.bracket(ctx, in); err != nil {
			return nil, err
		}
		if err := s.execute(ctx, s.taskFor(in)); err != nil {
			return nil, err
		}
	}
	return depths, s.searchRule(ctx, m.K, winner, positions, castling, depths)
}

// find gives a slice's table in the Solver's game, if it is at hand.
func (s *Solver) find(sl slice, m metric.Metric, winner board.Color) *table {
	d := s.game(winner)
	if sl.large() {
		return nil
	}
	if d != nil && sl.count > CoveredMen-2 {
		if _, known := d.reach[sl]; !known && !affordable(sl) {
			return nil // naming its table would walk all that it can reach
		}
	}
	return s.cache.find(d.key(sl, m))
}

// forProbing gives the least that answers any position of a slice.
func (s *slice) forProbing() demand {
	if s.symmetric() && s.big() {
		return demand{rows: [2]cover{loss: whole}}
	}
	return everything
}

// lookUp gives a position's depth, or Pending if the table does not tell.
func (t *table) lookUp(v view, p rules.Position, winner board.Color) metric.Depth {
	at := t.spotOf(v)
	switch {
	case t.drawn != nil && t.isDrawn(at, v.outcome):
		return metric.NoWin
	case t.kept.rows[v.outcome].has(t.place(at.row())):
		if depth := t.journals[v.outcome].depth(at); depth.Wins() || t.run == nil {
			return depth
		}
	case !t.searches():
	case t.run == nil || t.run.tick > 0 && !board.Set(t.run.open.at(at.row())[at.attacker()]).Has(at.defender()):
		return t.searchWin(p, winner)
	}
	return metric.Pending
}

// searchWin finds the depth of a win as one more than that of the best move.
func (t *table) searchWin(p rules.Position, winner board.Color) metric.Depth {
	best := metric.NoWin
	var buffer [96]rules.Move
	for _, move := range p.AppendMoves(buffer[:0]) {
		s, v := look(p.Play(move), winner)
		next := t
		if move.Captures() {
			next = t.children[slices.IndexFunc(t.children, func(c *table) bool { return c != nil && c.slice == s })]
		}
		depth := next.journals[loss].depth(next.spotOf(v))
		switch {
		case !depth.Wins():
			continue
		case !move.Captures() || t.metric.Kind == metric.Mate:
		case t.metric.Kind == metric.Plies && depth > metric.RulePlies:
			depth = metric.RulePlies
		default:
			depth = 0
		}
		if !best.Wins() || depth+1 < best {
			best = depth + 1
		}
	}
	return best
}

// searchRule finds the DTR of the listed positions, which have castling rights, by bisection over DTZk.
// A table of DTR cannot serve them: giving up a right does not zero the clock.
func (s *Solver) searchRule(ctx context.Context, least int, winner board.Color, positions []rules.Position, list []int, depths []metric.Depth) error {
	// split divides positions into those that are won under a rule of k moves and the others.
	split := func(list []int, k int) (won, rest []int, err error) {
		asked := make([]rules.Position, len(list))
		for n, i := range list {
			asked[n] = positions[i]
		}
		answers, err := s.depths(ctx, metric.DTZk(k), winner, asked)
		for n, depth := range answers {
			if depth.Wins() {
				won = append(won, list[n])
			} else {
				rest = append(rest, list[n])
			}
		}
		return won, rest, err
	}
	// search is given positions whose DTR is at least lo and, unless hi is 0, at most hi.
	var search func(list []int, lo, hi int) error
	search = func(list []int, lo, hi int) error {
		if len(list) == 0 || lo == hi {
			for _, i := range list {
				if depths[i] = metric.Depth(lo); least == 0 && positions[i].Checkmate() {
					depths[i] = 0
				}
			}
			return nil
		}
		k := (lo + hi) / 2
		if hi == 0 {
			k = 2 * lo
		}
		won, rest, err := split(list, k)
		if err == nil {
			err = search(won, lo, k)
		}
		if err != nil {
			return err
		}
		return search(rest, k+1, hi)
	}
	if len(list) == 0 {
		return nil
	}
	won, rest, err := split(list, 0)
	if err != nil {
		return err
	}
	for _, i := range rest {
		depths[i] = metric.NoWin
	}
	return search(won, max(least, 1), 0)
}
