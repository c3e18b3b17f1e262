package probe

import (
	"cmp"
	"context"
	"slices"

	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// An Unmove is a position that can have come just before another, with its value for its side to move.
// The marks go by DTM and leave the 50-move rule aside. Each implies the one before it.
type Unmove struct {
	rules.Unmove
	UCI, SAN string
	Value
	// Best says that no move was better, OnlyBest that every other was worse, and Only that there was
	// no other, or that every other gave away the win or the draw.
	Best, OnlyBest, Only bool
	// Pending says that the source has more to tell, or has not been asked.
	Pending bool
}

// worthAsking reports whether a position before a capture or a promotion is in the source's files, or takes
// seconds to solve. With five men, each pawn multiplies the endings to be solved by four.
func (t *Tablebase) worthAsking(p rules.Position) bool {
	if e := p.Ending(); e.Men() < solve.CoveredMen || e.Men() == solve.CoveredMen && e.Pawns() <= 1 {
		return true
	}
	return !t.options.SP && Filed(t.source, p)
}

// Unmoves values what can have come just before a position, in the order of [rules.Position.Unmoves]. It asks
// about the un-moves that pick accepts, or all if it is nil, and lists the others as pending.
//
// An un-capture or an un-promotion needs another table than the position does, so pick none at first if the
// rest is to show at once. It is [Unknown] if it has over five men, or five with several pawns, unless it is [Filed].
func (t *Tablebase) Unmoves(ctx context.Context, p rules.Position, pick func(rules.Unmove) bool) ([]Unmove, error) {
	values, err := t.valuesIn(ctx, []rules.Position{p.Key()}, metric.DTM)
	if err != nil {
		return nil, err
	}
	found := p.Unmoves()
	list := make([]Unmove, len(found))
	var endings []rules.Ending
	byEnding := map[rules.Ending][]*Unmove{}
	for i, u := range found {
		list[i] = Unmove{Unmove: u, UCI: u.Before.UCI(u.Move), SAN: u.Before.SAN(u.Move), Value: unvalued(metric.Pending), Pending: true}
		switch e := u.Before.Ending(); {
		case pick != nil && !pick(u):
		case u.Move.Conversion() && !t.worthAsking(u.Before):
			list[i].Value, list[i].Pending = unvalued(metric.Unknown), false
		default:
			if byEnding[e] == nil {
				endings = append(endings, e)
			}
			byEnding[e] = append(byEnding[e], &list[i])
		}
	}
	// An ending at a time needs the least memory, and one with pawns comes after those that they promote into.
	slices.SortStableFunc(endings, func(a, b rules.Ending) int { return cmp.Or(a.Men()-b.Men(), a.Pawns()-b.Pawns()) })
	for _, e := range endings {
		if err := t.valueUnmoves(ctx, byEnding[e], values[0].DTM()); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func unvalued(depth metric.Depth) Value {
	return Value{Category: Unknown, Distances: []Distance{{Metric: metric.DTM, Depth: depth}}}
}

// valueUnmoves values and marks some un-moves of a position with a given DTM.
func (t *Tablebase) valueUnmoves(ctx context.Context, unmoves []*Unmove, after Distance) error {
	positions := make([]rules.Position, len(unmoves))
	for i, u := range unmoves {
		positions[i] = u.Before
	}
	values, err := t.Values(ctx, positions)
	if err != nil {
		return err
	}
	var best []*Unmove
	positions = positions[:0]
	for i, u := range unmoves {
		u.Value = values[i]
		u.Pending = u.Solving() || u.DTZ().Depth == metric.Pending || after.Depth == metric.Pending
		if u.Best = achieves(u.Move, after, u.DTM()); u.Best {
			best, positions = append(best, u), append(positions, u.Before)
		}
	}
	s := &sheet{roots: positions, metrics: []metric.Metric{metric.DTM}}
	if err := t.fill(ctx, s); err != nil {
		return err
	}
	for root, u := range best {
		u.OnlyBest, u.Only = true, true
		for i, m := range u.Before.Moves() {
			if m == u.Move {
				continue
			}
			d := s.distances(nil, s.first[root]+1+i, u.Before.Turn().Other())[dtmColumn]
			open := d.Depth < metric.NoWin
			u.Pending = u.Pending || d.Depth == metric.Pending
			u.OnlyBest = u.OnlyBest && !open && !achieves(m, d, u.DTM())
			u.Only = u.Only && !open && d.before(m).result() < u.DTM().result()
		}
	}
	return nil
}

// achieves reports whether a move to a position of one DTM is a best move in a position of another.
func achieves(m rules.Move, after, before Distance) bool {
	by := after.before(m)
	return by.Depth == before.Depth && (by.Depth == metric.NoWin || by.Depth.Wins() && by.Losing == before.Losing)
}

// result is 1 for a win, -1 for a loss and otherwise 0.
func (d Distance) result() int {
	switch {
	case !d.Depth.Wins():
		return 0
	case d.Losing:
		return -1
	}
	return 1
}
