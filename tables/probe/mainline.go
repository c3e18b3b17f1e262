package probe

import (
	"cmp"
	"context"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Mainline is play by Syzygy's DTZ alone, which may give men away and need not mate soonest. As JSON
// it is the /standard/mainline object of the Lichess API. For a line to show people, see [Tablebase.Line].
type Mainline struct {
	// DTZ is that of the position in which the line starts.
	DTZ Distance
	// Moves runs until mate or until the clock reaches 100. It is empty in a drawn position.
	Moves []Move
	// Mate says that the last position is mate, and Winner by whom.
	Mate   bool
	Winner board.Color
}

// An UncoveredError names a position whose DTZ a [Mainline] needs and the source does not have.
type UncoveredError struct{ Position rules.Position }

func (e *UncoveredError) Error() string { return "no table covers " + e.Position.FEN() }

// Mainline plays from a position as the Lichess API does. The error is an *[UncoveredError] if the line
// leaves the source's limits, and [ErrPending] if the source does not wait for a depth.
func (t *Tablebase) Mainline(ctx context.Context, p rules.Position) (Mainline, error) {
	a, err := t.probeCovered(ctx, p)
	if err != nil {
		return Mainline{}, err
	}
	l := Mainline{DTZ: a.DTZ()}
	for l.DTZ.Depth.Wins() && len(a.Moves) > 0 && p.Clock() < metric.RulePlies {
		best := slices.MinFunc(a.Moves, byDTZ)
		l.Moves, p = append(l.Moves, best), p.Play(best.Move)
		if a, err = t.probeCovered(ctx, p); err != nil {
			return Mainline{}, err
		}
	}
	if l.Mate = p.Checkmate(); l.Mate {
		l.Winner = p.Turn().Other()
	}
	return l, nil
}

// probeCovered gives an answer that has the DTZ of the position and, unless that is a draw, of every move.
func (t *Tablebase) probeCovered(ctx context.Context, p rules.Position) (Answer, error) {
	a, err := t.Probe(ctx, p)
	switch {
	case cmp.Or(err, ctx.Err()) != nil:
		return a, cmp.Or(err, ctx.Err())
	case a.Pending:
		return a, ErrPending
	case a.DTZ().Depth == metric.Unknown:
		return a, &UncoveredError{p}
	}
	if i := slices.IndexFunc(a.Moves, func(m Move) bool { return m.DTZ().Depth == metric.Unknown }); i >= 0 && a.DTZ().Depth.Wins() {
		return a, &UncoveredError{p.Play(a.Moves[i].Move)}
	}
	return a, nil
}

// byDTZ orders moves for a main line: by their result with the clock at 0; then mate first; then zeroing
// moves first for the winner and last for the loser; then by the highest DTZ; then by their UCI text.
func byDTZ(a, b Move) int {
	rank := func(m Move) []int {
		dtz, _ := m.DTZ().Signed()
		result := 2 * cmp.Compare(dtz, 0) // the opponent's, from -2 for a loss to 2 for a win
		if m.DTZ().Depth > metric.RulePlies {
			result /= 2
		}
		return []int{result, int(first(m.Checkmate)), int(first(m.Zeroing() == (dtz < 0))), -dtz}
	}
	return cmp.Or(slices.Compare(rank(a), rank(b)), cmp.Compare(a.UCI, b.UCI))
}
