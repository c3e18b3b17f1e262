package probe

import (
	"slices"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Category is the result for the side to move with the clock applied, as the Lichess API names it.
type Category string

// The categories. A finished answer has neither MaybeWin nor MaybeLoss.
const (
	Win         Category = "win"
	MaybeWin    Category = "maybe-win"  // mate can be forced; the 50-move rule has yet to be checked
	CursedWin   Category = "cursed-win" // mate can be forced, but the 50-move rule draws first
	Draw        Category = "draw"
	BlessedLoss Category = "blessed-loss"
	MaybeLoss   Category = "maybe-loss"
	Loss        Category = "loss"
	Unknown     Category = "unknown"
)

// decided lists the known categories from the best to the worst.
var decided = []Category{Win, MaybeWin, CursedWin, Draw, BlessedLoss, MaybeLoss, Loss}

// Opposite gives the same result as the other side sees it.
func (c Category) Opposite() Category {
	if i := slices.Index(decided, c); i >= 0 {
		return decided[len(decided)-1-i]
	}
	return c
}

// Winning reports whether the side to move can force mate, the 50-move rule aside.
func (c Category) Winning() bool { return c == Win || c == MaybeWin || c == CursedWin }

// Losing reports whether the side to move can be forced into mate, the 50-move rule aside.
func (c Category) Losing() bool { return c == Loss || c == MaybeLoss || c == BlessedLoss }

// A Value is what is known of one position, for its side to move.
type Value struct {
	Checkmate, Stalemate, InsufficientMaterial bool
	Category                                   Category
	// Distances holds DTM, Syzygy's DTZ and then the further metrics that were asked for.
	Distances []Distance
}

// DTM gives the distance to mate.
func (v Value) DTM() Distance { return v.Distance(metric.DTM) }

// DTZ gives Syzygy's distance to a capture, pawn move or mate.
func (v Value) DTZ() Distance { return v.Distance(metric.Syzygy) }

// Distance gives the distance in a metric, which is unknown unless it was asked for.
func (v Value) Distance(m metric.Metric) Distance {
	for _, d := range v.Distances {
		if d.Metric == m {
			return d
		}
	}
	return Distance{Metric: m, Depth: metric.Unknown}
}

// Solving reports whether the source has yet to say who wins.
func (v Value) Solving() bool { return v.DTM().Depth == metric.Pending }

// value values a position whose clock stood at before one ply earlier.
func (s *sheet) value(p rules.Position, before int, distances []Distance) Value {
	v := Value{
		Checkmate: p.Checkmate(), Stalemate: p.Stalemate(), InsufficientMaterial: p.InsufficientMaterial(),
		Distances: distances,
	}
	dtm := v.DTM()
	switch {
	case dtm.Depth == metric.NoWin:
		v.Category = Draw
	case !dtm.Depth.Wins():
		v.Category = Unknown
	case s.sp && dtm.Losing:
		v.Category = Loss
	case s.sp:
		v.Category = Win
	case dtm.Losing:
		v.Category = winCategory(dtm, v.DTZ().Depth, p.Clock(), before).Opposite()
	default:
		v.Category = winCategory(dtm, v.DTZ().Depth, p.Clock(), before)
	}
	return v
}

// winCategory applies the 50-move rule to a forced mate, for the winner. Mate on the hundredth ply
// counts. Once the clock has stood at 100, not even a zeroing move helps: the draw could be claimed.
func winCategory(dtm Distance, dtz metric.Depth, clock, before int) Category {
	plies, _ := dtm.Signed()
	switch {
	case before >= metric.RulePlies:
		return CursedWin
	case max(plies, -plies)+clock <= metric.RulePlies || dtm.Depth == 0:
		return Win
	case !dtz.Wins():
		return MaybeWin
	case int(dtz)+clock <= metric.RulePlies:
		return Win
	}
	return CursedWin
}
