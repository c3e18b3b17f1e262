package probe

import (
	"context"
	"math"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// never is the cost of a move after which the attacker has no win in a metric.
const never = math.MaxInt32

// A choice is the moves that one side still considers in a position that the attacker wins. It asks
// the source only while there is something to choose, and keeps its first error.
type choice struct {
	tablebase *Tablebase
	from      rules.Position
	attacker  board.Color
	moves     []rules.Move
	depths    map[question]metric.Depth
	err       error
}

type question struct {
	metric metric.Metric
	move   rules.Move
}

func (t *Tablebase) newChoice(from rules.Position, attacker board.Color) *choice {
	return &choice{tablebase: t, from: from, attacker: attacker, moves: from.Moves(), depths: map[question]metric.Depth{}}
}

func (c *choice) attacking() bool { return c.from.Turn() == c.attacker }

// load gets the attacker's depth after each of the moves left.
func (c *choice) load(ctx context.Context, m metric.Metric) {
	var asked []question
	var positions []rules.Position
	for _, move := range c.moves {
		q := question{m, move}
		if _, ok := c.depths[q]; ok || c.err != nil {
			continue
		}
		after := c.from.Play(move)
		if c.depths[q] = byRule(after)[c.attacker]; c.depths[q] == metric.Pending {
			asked, positions = append(asked, q), append(positions, after.Key())
		}
	}
	depths, err := c.tablebase.depths(ctx, m, c.attacker, positions)
	if slices.Contains(depths, metric.Pending) {
		err = ErrPending
	}
	if err != nil {
		c.err = err
	}
	for i, depth := range depths {
		c.depths[asked[i]] = depth
	}
}

// cost gives the depth, from before a move, of the attacker's win by way of it.
func (c *choice) cost(m metric.Metric, move rules.Move) int {
	d := Distance{m, c.depths[question{m, move}], c.attacking()}.before(move)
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
	c.load(ctx, m)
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

// follow applies a strategy's filters in turn. An attacker first drops the moves that do not win.
func (c *choice) follow(ctx context.Context, s Strategy) {
	for i, f := range s.filters {
		if len(c.moves) == 1 {
			return
		}
		m := f.metric()
		if i == 0 && c.attacking() {
			c.keepWins(ctx, m)
		}
		if f.aim == guard {
			c.guard(ctx, m)
		} else if c.optimize(ctx, m, f.aim) == never && f.letter == 'H' && len(c.moves) > 1 {
			c.optimize(ctx, metric.DTH(f.k), f.aim)
		}
	}
}

// keepWins keeps the moves that win. It tells them by a metric that is needed anyway, if that has no
// move rule.
func (c *choice) keepWins(ctx context.Context, m metric.Metric) {
	if m.K != 0 {
		m = metric.DTM
	}
	c.load(ctx, m)
	c.keep(func(move rules.Move) bool { return c.cost(m, move) != never })
}

func (c *choice) guard(ctx context.Context, m metric.Metric) {
	plies := metric.RulePlies - c.from.Clock()
	if c.attacking() {
		plies++
	}
	movesLeft := plies / 2
	c.load(ctx, m)
	found := c.keep(func(move rules.Move) bool { return c.cost(m, move) <= movesLeft == c.attacking() })
	if !found && c.attacking() {
		c.optimize(ctx, m, minimize)
	}
}

// inTime reports whether, after a move, the attacker wins under the 50-move rule. It needs DTM, and
// Syzygy's DTZ where the mate itself comes too late.
func (c *choice) inTime(move rules.Move) bool {
	dtm := Distance{metric.DTM, c.depths[question{metric.DTM, move}], c.attacking()}
	dtz, ok := c.depths[question{metric.Syzygy, move}]
	if !ok {
		dtz = metric.Unknown
	}
	return dtm.Depth.Wins() && winCategory(dtm, dtz, c.from.Play(move).Clock(), c.from.Clock()) == Win
}

// matesInTime reports whether a mate in some of the attacker's moves comes before the 50-move rule,
// even if nothing resets the clock.
func (c *choice) matesInTime(moves int) bool {
	dtm := Distance{metric.DTM, metric.Depth(min(moves, metric.RulePlies)), !c.attacking()}
	return winCategory(dtm, metric.Unknown, c.from.Clock(), c.from.Clock()) == Win
}

// defend narrows the moves to the default defence: any 50-move draw, and then the slowest mate.
func (c *choice) defend(ctx context.Context) {
	all := slices.Clone(c.moves)
	if c.matesInTime(c.optimize(ctx, metric.DTM, maximize)) {
		return
	}
	c.moves = all
	c.load(ctx, metric.Syzygy)
	c.keep(func(move rules.Move) bool { return !c.inTime(move) })
	c.optimize(ctx, metric.DTM, maximize)
}

// attack narrows the moves to the default attack. That is the quickest mate if it ends before the
// 50-move rule or nothing does, and otherwise as careful says: the quickest safe reset of the clock,
// or a quickest mate that is safe for now. It gives false if there is no such mate.
func (c *choice) attack(ctx context.Context, careful bool) bool {
	c.keepWins(ctx, metric.DTM)
	wins := slices.Clone(c.moves)
	if c.matesInTime(c.optimize(ctx, metric.DTM, minimize)) {
		return true
	}
	quickest := c.moves
	c.moves = wins
	c.load(ctx, metric.Syzygy)
	switch {
	case !c.keep(c.inTime):
		c.moves = quickest
	case careful:
		c.optimize(ctx, metric.Syzygy, minimize)
		c.optimize(ctx, metric.DTM, minimize)
	default:
		return c.keep(func(move rules.Move) bool { return slices.Contains(quickest, move) })
	}
	return true
}

// pick breaks the last ties by the moves' UCI text.
func (c *choice) pick() rules.Move {
	return slices.MinFunc(c.moves, func(a, b rules.Move) int { return strings.Compare(c.from.UCI(a), c.from.UCI(b)) })
}
