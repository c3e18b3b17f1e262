package probe

import (
	"cmp"
	"context"
	"slices"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// An Ancestry is best play, by DTM and within one ending, that arrives at a position.
type Ancestry struct {
	Start rules.Position
	Moves []rules.Move
	// Exact says that no ancestor is deeper. Otherwise there were too many to follow them all.
	Exact bool
}

// Ancestor walks back from a won or lost position along best play, as far as it can without taking back
// a capture or a promotion. It follows at most width positions at each ply, or 2,048 if width is 0, and
// asks the source once a ply. A position that is not known to be decided is its own ancestor. The error
// is [ErrPending] if the source does not wait for a depth.
func (t *Tablebase) Ancestor(ctx context.Context, p rules.Position, width int) (Ancestry, error) {
	const usualWidth = 2048
	width = cmp.Or(max(width, 0), usualWidth)
	values, err := t.valuesIn(ctx, []rules.Position{p.Key()}, metric.DTM)
	if err != nil {
		return Ancestry{}, err
	}
	if values[0].Solving() {
		return Ancestry{}, ErrPending
	}
	distance, winner := values[0].DTM(), p.Turn()
	if distance.Losing {
		winner = winner.Other()
	}
	type step struct {
		rules.Unmove
		next *step
	}
	level, exact := []*step{{Before: p.Key()}}, distance.Depth != metric.Unknown
	for distance.Depth.Wins() {
		var steps []step
		var positions []rules.Position
		seen := map[rules.Position]bool{}
		for _, next := range level {
			for _, u := range next.Before.QuietUnmoves() {
				if !seen[u.Before] {
					seen[u.Before] = true
					steps, positions = append(steps, step{u, next}), append(positions, u.Before)
				}
			}
		}
		depths, err := t.depths(ctx, metric.DTM, winner, positions)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Ancestry{}, err
		}
		if slices.Contains(depths, metric.Pending) {
			return Ancestry{}, ErrPending
		}
		distance = distance.before(rules.Move{})
		var earlier []*step
		for i, depth := range depths {
			if depth == distance.Depth {
				earlier = append(earlier, new(steps[i]))
			}
		}
		exact = exact && len(earlier) <= width && !slices.Contains(depths, metric.Unknown)
		if len(earlier) == 0 {
			break
		}
		// Neighbours in the list are close kin, so an even spread keeps the most lines alive.
		level = earlier[:min(len(earlier), width)]
		for i := range level {
			level[i] = earlier[i*len(earlier)/len(level)]
		}
	}
	a := Ancestry{Start: level[0].Before, Exact: exact}
	for s := level[0]; s.next != nil; s = s.next {
		a.Moves = append(a.Moves, s.Move)
	}
	return a, nil
}
