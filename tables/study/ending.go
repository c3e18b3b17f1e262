package study

import (
	"context"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A Selection says which zugzwangs to list.
type Selection uint8

// The selections, which may be joined. B1|Vital lists every B1-M zugzwang and tests each.
const (
	Mutual Selection = 1 << iota
	B1
	Vital
)

// Zugzwangs calls f with the zugzwangs of an ending, one for each symmetry class, until f returns false.
// Mutual ones have White to move, and the others the winner, of either colour. f must not call the solver.
func Zugzwangs(ctx context.Context, s *solve.Solver, e rules.Ending, which Selection, f func(Zugzwang) bool) error {
	a, more := Over(s), true
	emit := func(z Zugzwang) bool {
		if z.Type != B1M || which&B1 != 0 || z.Transit != nil {
			more = f(z)
		}
		return more
	}
	for winner := range board.Color(2) {
		// What needs the solver has to wait until it has finished its list.
		var mutual, doubtful []Zugzwang
		err := s.Zugzwangs(ctx, winner, e, func(found solve.Zugzwang) bool {
			z := Zugzwang{Position: found.Position, Type: B1M, Moving: found.Moving, Waiting: found.Waiting, Tested: which&Vital != 0}
			switch {
			case !z.Moving.Wins():
				if which&Mutual != 0 {
					mutual = append(mutual, z)
				}
			case z.Tested && mayBeVital(&z):
				doubtful = append(doubtful, z)
			default:
				return emit(z)
			}
			return true
		})
		for i := 0; i < len(doubtful) && more && err == nil; i++ {
			if err = a.test(ctx, &doubtful[i]); err == nil {
				emit(doubtful[i])
			}
		}
		if more && err == nil {
			err = a.typeMutual(ctx, winner, mutual, emit)
		}
		if !more || err != nil {
			return err
		}
	}
	return nil
}

// typeMutual takes positions that a colour wins only if it need not move, and emits them with White to move.
func (a *Analyst) typeMutual(ctx context.Context, winner board.Color, found []Zugzwang, emit func(Zugzwang) bool) error {
	positions := make([]rules.Position, len(found))
	for i, z := range found {
		positions[i] = z.Position
	}
	losses, err := depths(ctx, a.source, winner.Other(), positions)
	for i, loss := range losses {
		z := Zugzwang{Position: positions[i], Type: A1, Moving: loss, Waiting: found[i].Waiting}
		switch {
		case winner == board.Black && loss.Wins():
			continue // It is among White's too.
		case winner == board.Black:
			setup := z.Position.Setup().WithTurn(board.White)
			if z.Position, err = setup.Position(); err != nil {
				return err
			}
			z.Type, z.Moving, z.Waiting = A2, z.Waiting, z.Moving
		case loss.Wins():
			z.Type = A3
		}
		if !emit(z) {
			break
		}
	}
	return err
}

// A Dependent is a win that SP spoils.
type Dependent struct {
	Position rules.Position
	// Depth is its DTM in the plain game.
	Depth metric.Depth
}

// A Dependence is the wins of an ending that depend on some key positions. Those count among them.
type Dependence struct {
	Winner board.Color
	// Counts is by the colour to move.
	Counts [2]solve.Count
	// Wins holds the shallowest, one for each symmetry class.
	Wins []Dependent
}

// Dependents finds the wins of an ending that are draws once some key positions are, and lists up to limit
// of them. The winner is that of the first key position that is won. If none is, the error is [ErrNotWon].
func Dependents(ctx context.Context, s *solve.Solver, keys []rules.Position, e rules.Ending, limit int) (d Dependence, err error) {
	for _, p := range keys {
		v, err := Over(s).value(ctx, p)
		if err != nil {
			return d, err
		}
		if v.depth.Wins() {
			d.Winner = v.winner
			d.Counts, err = s.Drawing(keys).Spoilt(ctx, v.winner, e, limit, func(p rules.Position, depth metric.Depth) {
				d.Wins = append(d.Wins, Dependent{p, depth})
			})
			return d, err
		}
	}
	return d, ErrNotWon
}
