package probe

import (
	"context"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A ledger remembers the depths of one colour's wins that a line has asked for. It keeps its first
// error and asks nothing after it.
type ledger struct {
	tablebase *Tablebase
	attacker  board.Color
	depths    map[entry]metric.Depth
	err       error
}

type entry struct {
	metric   metric.Metric
	position rules.Position // without its clocks
}

// load asks, in one question, for the depths that it does not have yet.
func (l *ledger) load(ctx context.Context, m metric.Metric, positions []rules.Position) {
	if l.err != nil {
		return
	}
	var asked []rules.Position
	for _, p := range positions {
		e := entry{m, p.Key()}
		if _, ok := l.depths[e]; ok {
			continue
		}
		if l.depths[e] = l.tablebase.byRule(p)[l.attacker]; l.depths[e] == metric.Pending {
			asked = append(asked, e.position)
		}
	}
	var depths []metric.Depth
	if depths, l.err = l.tablebase.depths(ctx, m, l.attacker, asked); slices.Contains(depths, metric.Pending) {
		l.err = ErrPending
	}
	for i, depth := range depths {
		l.depths[entry{m, asked[i]}] = depth
	}
}

// distance gives a position's distance to the attacker's win, which is unknown unless it was loaded.
func (l *ledger) distance(m metric.Metric, p rules.Position) Distance {
	depth, ok := l.depths[entry{m, p.Key()}]
	if !ok {
		depth = metric.Unknown
	}
	return Distance{m, depth, p.Turn() != l.attacker}
}

// category gives the attacker's result in a position, from the DTM and the DTZ that are loaded.
func (l *ledger) category(p rules.Position) Category {
	dtm := l.distance(metric.DTM, p)
	if !dtm.Depth.Wins() {
		return Unknown
	}
	return winCategory(dtm, l.distance(metric.Syzygy, p).Depth, p.Clock(), p.Clock()-1)
}

// settle loads what [ledger.category] needs: DTM, and DTZ where the mate itself comes too late.
func (l *ledger) settle(ctx context.Context, positions []rules.Position) {
	l.load(ctx, metric.DTM, positions)
	l.load(ctx, metric.Syzygy, slices.DeleteFunc(positions, func(p rules.Position) bool { return l.category(p) != MaybeWin }))
}
