package probe

import (
	"cmp"
	"context"
	"slices"
	"time"

	"maximin/tables/metric"
	"maximin/tables/rules"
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

// UnmoveOptions say which un-moves are valued.
type UnmoveOptions struct {
	// Ask picks the un-moves to value. The others are listed as pending. Nil picks all.
	Ask func(rules.Unmove) bool
	// Patience is the time that all un-captures and un-promotions together may take, 45 s if it is zero. The
	// endings with the fewest pawns go first. One that is not done in time is unknown, though each gets a second.
	Patience time.Duration
}

// Unmoves values all that can have come just before a position, in the order of [rules.Position.Unmoves].
// An un-capture beyond the source's limits is [Unknown]. An un-capture may need a larger table than the
// position does, so ask for none at first if the rest is to show at once.
func (t *Tablebase) Unmoves(ctx context.Context, p rules.Position, options UnmoveOptions) ([]Unmove, error) {
	const usualPatience = 45 * time.Second
	values, err := t.valuesIn(ctx, []rules.Position{p.Key()}, metric.DTM)
	if err != nil {
		return nil, err
	}
	after := values[0].DTM()
	found := p.Unmoves()
	list := make([]Unmove, len(found))
	var quiet []*Unmove
	var endings []rules.Ending
	conversions := map[rules.Ending][]*Unmove{}
	for i, u := range found {
		list[i] = Unmove{Unmove: u, UCI: u.Before.UCI(u.Move), SAN: u.Before.SAN(u.Move), Value: unvalued(metric.Pending), Pending: true}
		switch e := u.Before.Ending(); {
		case options.Ask != nil && !options.Ask(u):
		case !u.Move.Conversion():
			quiet = append(quiet, &list[i])
		default:
			if conversions[e] == nil {
				endings = append(endings, e)
			}
			conversions[e] = append(conversions[e], &list[i])
		}
	}
	if err := t.valueUnmoves(ctx, quiet, after); err != nil {
		return nil, err
	}
	slices.SortStableFunc(endings, func(a, b rules.Ending) int { return a.Pawns() - b.Pawns() })
	patience, start := cmp.Or(options.Patience, usualPatience), time.Now()
	for _, e := range endings {
		limited, stop := context.WithTimeout(ctx, max(patience-time.Since(start), min(patience, time.Second)))
		err := t.valueUnmoves(limited, conversions[e], after)
		late := limited.Err() != nil && ctx.Err() == nil
		stop()
		if err != nil && !late {
			return nil, err
		}
		for _, u := range conversions[e] {
			if err != nil {
				u.Value, u.Best, u.Pending = unvalued(metric.Unknown), false, false
			}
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
