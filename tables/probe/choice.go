package probe

import (
	"context"
	"math"
	"slices"
	"strings"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// never is the cost of a move after which the attacker has no win in a metric.
const never = math.MaxInt32

// A choice is the moves that one side still considers in a position that the attacker wins.
type choice struct {
	*ledger
	from  rules.Position
	moves []rules.Move
}

func (c *choice) attacking() bool { return c.from.Turn() == c.attacker }

// outcomes gives the position after each move.
func (c *choice) outcomes() []rules.Position {
	positions := make([]rules.Position, len(c.moves))
	for i, move := range c.moves {
		positions[i] = c.from.Play(move)
	}
	return positions
}

// cost gives the depth, from before a move, of the attacker's win by way of it.
func (c *choice) cost(m metric.Metric, move rules.Move) int {
	d := c.distance(m, c.from.Play(move)).before(move)
	if !d.Depth.Wins() {
		return never
	}
	return int(d.Depth)
}

// keep drops the moves that fail a test, unless all do. It reports whether any passed.
func (c *choice) keep(test func(rules.Move) bool) bool {
	if !slices.ContainsFunc(c.moves, test) {
		return false
	}
	c.moves = slices.DeleteFunc(c.moves, func(move rules.Move) bool { return !test(move) })
	return true
}

// optimize keeps the moves of the least or the greatest cost, and gives that cost.
func (c *choice) optimize(ctx context.Context, m metric.Metric, a aim) int {
	c.load(ctx, m, c.outcomes())
	best := c.cost(m, c.moves[0])
	for _, move := range c.moves[1:] {
		if a == maximize {
			best = max(best, c.cost(m, move))
		} else {
			best = min(best, c.cost(m, move))
		}
	}
	c.keep(func(move rules.Move) bool { return c.cost(m, move) == best })
	return best
}

// minimax keeps the moves that are best in a metric for the side that chooses, and gives their cost.
func (c *choice) minimax(ctx context.Context, m metric.Metric) int {
	if c.attacking() {
		return c.optimize(ctx, m, minimize)
	}
	return c.optimize(ctx, m, maximize)
}

// follow applies a strategy's filters in turn, as long as there is something to choose.
func (c *choice) follow(ctx context.Context, s Strategy) {
	for i, f := range s.filters {
		if len(c.moves) == 1 {
			return
		}
		m := f.metric()
		if i == 0 && c.attacking() {
			c.keepWins(ctx, f)
		}
		if f.aim == guard {
			c.guard(ctx, m)
		} else if c.optimize(ctx, m, f.aim) == never && f.letter == 'H' && len(c.moves) > 1 {
			c.optimize(ctx, metric.DTH(f.k), f.aim)
		}
	}
}

// keepWins drops the moves that give the win away, before an attacker's first filter. That filter's
// own table tells which they are, unless its move rule hides wins that the filter might choose.
func (c *choice) keepWins(ctx context.Context, first filter) {
	keep := func(m metric.Metric) bool {
		c.load(ctx, m, c.outcomes())
		return c.keep(func(move rules.Move) bool { return c.cost(m, move) != never })
	}
	if first.k != 0 && first.aim == maximize || !keep(first.metric()) {
		keep(metric.DTZ)
	}
}

func (c *choice) guard(ctx context.Context, m metric.Metric) {
	plies := metric.RulePlies - c.from.Clock()
	if c.attacking() {
		plies++
	}
	movesLeft := plies / 2
	c.load(ctx, m, c.outcomes())
	found := c.keep(func(move rules.Move) bool { return (c.cost(m, move) <= movesLeft) == c.attacking() })
	if !found && c.attacking() {
		c.optimize(ctx, m, minimize)
	}
}

// sound reports whether a move keeps its side's result under the 50-move rule, as far as is known.
func (c *choice) sound(move rules.Move) bool {
	before, after := c.category(c.from), c.category(c.from.Play(move))
	if c.attacking() {
		return before == CursedWin || after != CursedWin
	}
	return before != CursedWin || after != Win
}

// pick breaks the last ties by the moves' UCI text.
func (c *choice) pick() rules.Move {
	return slices.MinFunc(c.moves, func(a, b rules.Move) int { return strings.Compare(c.from.UCI(a), c.from.UCI(b)) })
}
