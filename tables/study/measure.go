package study

import (
	"context"
	"slices"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// lookUp gives the depths of some positions, and asks the source only about those that are new.
func (g *graph) lookUp(ctx context.Context, sighted []sighting) ([]metric.Depth, error) {
	all := make([]metric.Depth, len(sighted))
	asked := g.asked[:0]
	for i := range sighted {
		var known bool
		if all[i], known = g.known[sighted[i].class]; !known {
			all[i], asked = metric.Pending, append(asked, sighted[i].position)
		}
	}
	g.asked = asked
	g.spent += len(asked) + len(sighted)/stepsPerLookUp
	found, err := depths(ctx, g.source, g.winner, asked)
	if err != nil {
		return nil, err
	}
	for i := range all {
		if all[i] == metric.Pending {
			all[i], g.known[sighted[i].class], found = found[0], found[0], found[1:]
		}
	}
	return all, nil
}

// stepsPerLookUp is how many moves or un-moves cost as much as one look-up.
const stepsPerLookUp = 8

// byMovesCost is how many usual look-ups cost as much as one in a large table of a solver, which keeps a list of depths for each row.
const byMovesCost = 4

// measure is [graph.lookUp], but a depth that is not above the floor may come out too great, up to the floor.
//
// A solver keeps no depths for the winner to move in its large tables, and looks up every move instead. Doing
// that here lets most positions stop after a few moves, and leaves the moves' depths at hand for the search.
func (g *graph) measure(ctx context.Context, sighted []sighting) ([]metric.Depth, error) {
	if !slices.ContainsFunc(sighted, func(s sighting) bool { return s.stage.byMoves }) ||
		slices.ContainsFunc(sighted, func(s sighting) bool { return s.position.Turn() != g.winner }) {
		return g.lookUp(ctx, sighted)
	}
	found := slices.Repeat([]metric.Depth{metric.NoWin}, len(sighted))
	left := make([][]rules.Move, len(sighted))
	for i := range sighted {
		left[i] = sighted[i].position.Moves()
	}
	for batch := 1; ; batch *= 3 {
		next, owners := g.next[:0], make([]int, 0, batch*len(sighted))
		for i, moves := range left {
			for range min(batch, len(moves)) {
				// Taking moves from all over the list soon tries every man.
				j := len(next) * 7 % len(moves)
				after := sighted[i].position.Play(moves[j])
				next, owners = append(next, g.sight(&after)), append(owners, i)
				moves[j], moves = moves[len(moves)-1], moves[:len(moves)-1]
			}
			left[i] = moves
		}
		if g.next = next; len(next) == 0 {
			return found, nil
		}
		answers, err := g.lookUp(ctx, next)
		if err != nil {
			return nil, err
		}
		for j, depth := range answers {
			i := owners[j]
			if depth == metric.Unknown {
				found[i], left[i] = depth, nil
			} else if depth.Wins() && (found[i] == metric.NoWin || depth+1 < found[i]) {
				found[i] = depth + 1
				if s := &sighted[i]; g.plies(&s.position, found[i]) <= max(g.floor, s.stage.floor) {
					left[i] = nil
				}
			}
		}
	}
}
