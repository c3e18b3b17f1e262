package probe

import (
	"context"
	"slices"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A match plays out a line.
//
// A default side plays by DTM. Only when the line is complete is it checked, in one question, against
// Syzygy's DTZ. If a default side has thrown away its result under the 50-move rule, that phase (the
// moves from one reset of the clock to the next) is played again by DTZ. This has two merits over
// looking at both metrics for each move. Two tables of five men need not fit in memory together. And
// one metric falls with every ply of a phase, so no position recurs, whereas the quickest of the safe
// moves goes round in circles, waiting for a pawn move or a capture that it must not make.
type match struct {
	ledger
	options LineOptions
	start   rules.Position
	plies   []ply
}

// A ply is a move that was played, with those that tied with it.
type ply struct {
	choice
	move rules.Move
}

func (m *match) play(ctx context.Context) {
	if m.needsCheck(ctx) {
		m.playAndCheck(ctx)
	}
	for i := 0; m.err == nil && (i < len(m.plies) || m.end() == ""); i++ {
		if i == len(m.plies) {
			m.step(ctx, metric.DTM)
		}
		if m.err == nil && m.options.Played != nil {
			m.options.Played(m.plies[i].move)
		}
	}
}

// needsCheck reports whether a default side could go wrong by DTM. A default attacker whose mate comes
// within the 50-move rule cannot, and leaves the defender nothing to lose.
func (m *match) needsCheck(ctx context.Context) bool {
	if !m.options.Attack.isDefault() {
		return m.options.Defence.isDefault()
	}
	m.load(ctx, metric.DTM, []rules.Position{m.start})
	return m.category(m.start) != Win
}

func (m *match) playAndCheck(ctx context.Context) {
	for checked := 0; m.err == nil; {
		for m.err == nil && m.end() == "" {
			m.step(ctx, metric.DTM)
		}
		i := m.firstSlip(ctx, checked)
		if i < 0 {
			return
		}
		// Where an equally quick move is sound, the next attempt knows to take that.
		if slip := m.plies[i]; slices.ContainsFunc(slip.moves, slip.sound) {
			m.plies = m.plies[:i]
			continue
		}
		for i > checked && !m.plies[i-1].move.Zeroing() {
			i--
		}
		m.plies = m.plies[:i]
		m.playByDTZ(ctx)
		checked = len(m.plies)
	}
}

func (m *match) position() rules.Position {
	if len(m.plies) == 0 {
		return m.start
	}
	last := m.plies[len(m.plies)-1]
	return last.from.Play(last.move)
}

func (m *match) strategy(c *choice) Strategy {
	if c.attacking() {
		return m.options.Attack
	}
	return m.options.Defence
}

// step plays one move: by its side's strategy or, if that is the default, by a metric.
func (m *match) step(ctx context.Context, byDefault metric.Metric) rules.Move {
	from := m.position()
	c := choice{&m.ledger, from, from.Moves()}
	if s := m.strategy(&c); !s.isDefault() {
		c.follow(ctx, s)
	} else if len(c.moves) > 1 {
		// DTZ sees no difference between losing a queen and a pawn's step, so DTM breaks its ties: always
		// where pawns keep the tables small, and otherwise in the phase's last move of each side.
		if cost := c.minimax(ctx, byDefault); len(c.moves) > 1 && (cost <= 2 || from.Ending().Pawns() > 0) {
			c.minimax(ctx, metric.DTM)
		}
		c.keep(c.sound)
	}
	m.plies = append(m.plies, ply{c, c.pick()})
	return c.pick()
}

// firstSlip gives the index of the first move, from some index on, with which a default side gives
// away its result, or -1.
func (m *match) firstSlip(ctx context.Context, from int) int {
	var positions []rules.Position
	for _, p := range m.plies[from:] {
		if m.strategy(&p.choice).isDefault() {
			positions = append(append(positions, p.from), p.outcomes()...)
		}
	}
	m.settle(ctx, positions)
	for i := from; i < len(m.plies); i++ {
		if p := &m.plies[i]; m.strategy(&p.choice).isDefault() && !p.sound(p.move) {
			return i
		}
	}
	return -1
}

// playByDTZ plays to the end of a phase. A default attacker stops short of that where the mate itself
// comes within the 50-move rule: DTM is then safe, and lower than in any position before.
func (m *match) playByDTZ(ctx context.Context) {
	first := len(m.plies)
	var reached []rules.Position
	for zeroed := false; !zeroed && m.err == nil && m.end() == ""; {
		zeroed = m.step(ctx, metric.Syzygy).Zeroing()
		reached = append(reached, m.position())
	}
	if !m.options.Attack.isDefault() {
		return
	}
	m.load(ctx, metric.DTM, reached)
	for i, p := range reached {
		if dtm := m.distance(metric.DTM, p); dtm.Depth.Wins() && winCategory(dtm, metric.Unknown, p.Clock(), p.Clock()-1) == Win {
			m.plies = m.plies[:first+i+1]
			return
		}
	}
}

// end gives the way in which the line has ended, or "" if it has not.
func (m *match) end() End {
	const threefold = 3
	p, times := m.position(), 1
	for _, earlier := range m.plies[max(len(m.plies)-p.Clock(), 0):] {
		if earlier.from.Key() == p.Key() {
			times++
		}
	}
	switch {
	case p.Checkmate():
		return Checkmate
	case p.Stalemate():
		return Drawn
	case p.Clock() >= metric.RulePlies && !m.options.IgnoreRule:
		return FiftyMoves
	case times >= threefold:
		return Repetition
	case len(m.plies) >= MaxLine:
		return TooLong
	}
	return ""
}
