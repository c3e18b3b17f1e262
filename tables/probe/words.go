package probe

import (
	"fmt"
	"slices"
	"strings"

	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// Verdict gives the result in words: "White mates in 35", "Draw", "Unknown" or, until the source
// has told, "Solving". A clause follows when the 50-move rule changes the result or has yet to be
// checked.
func (a Answer) Verdict() string {
	winner := a.Position.Turn()
	if a.Category.Losing() {
		winner = winner.Other()
	}
	var verdict string
	switch {
	case a.Checkmate && a.Category.Losing():
		verdict = fmt.Sprintf("Checkmate: %s wins", winner)
	case a.Stalemate:
		return "Draw by stalemate"
	case a.Category == Draw:
		return "Draw"
	case a.Category == Unknown && a.Pending:
		return "Solving"
	case a.Category == Unknown:
		return "Unknown"
	default:
		moves, exact := a.mateIn()
		verdict = fmt.Sprintf("%s mates in %d", winner, moves)
		if !exact {
			verdict += " at most"
		}
	}
	switch cursed := a.Category == CursedWin || a.Category == BlessedLoss; {
	case a.Category == MaybeWin || a.Category == MaybeLoss:
		return verdict + ", but the 50-move rule has yet to be checked"
	case cursed && a.Checkmate:
		return verdict + ", but a draw could have been claimed under the 50-move rule"
	case cursed && a.Position.Clock() >= metric.RulePlies:
		return verdict + ", but a draw can be claimed under the 50-move rule"
	case cursed:
		return verdict + ", but the 50-move rule makes it a draw"
	}
	return verdict
}

// mateIn gives the winner's moves to mate in a decided position. Where only the moves have values,
// it is a bound unless all of them have, or one mates.
func (a Answer) mateIn() (moves int, exact bool) {
	if dtm := a.DTM().Depth; dtm.Wins() {
		return int(dtm), true
	}
	if a.Category.Losing() {
		for _, m := range a.Moves {
			moves = max(moves, m.mateIn())
		}
		return moves, true
	}
	moves = a.quickest()[0].mateIn()
	return moves, moves == 1 || !slices.ContainsFunc(a.Moves, func(m Move) bool { return m.Category == Unknown })
}

// mateIn counts the winner's moves to mate from before a decided move.
func (m Move) mateIn() int { return int(m.Cost(metric.DTM).Depth) }

// quickest gives the moves that mate soonest, the 50-move rule aside.
func (a Answer) quickest() []Move {
	var best []Move
	for _, m := range a.Moves {
		switch {
		case !m.Category.Losing():
		case len(best) == 0 || m.mateIn() < best[0].mateIn():
			best = []Move{m}
		case m.mateIn() == best[0].mateIn():
			best = append(best, m)
		}
	}
	return best
}

// Warning says, in a won position, that a move which mates soonest loses the win to the 50-move
// rule, and which moves keep it. Otherwise it is empty.
func (a Answer) Warning() string {
	spoilt := names(a.quickest(), BlessedLoss)
	if a.Category != Win || spoilt == "" {
		return ""
	}
	return fmt.Sprintf("The quickest mate, by %s, loses the win to the 50-move rule. Play %s to keep it.",
		spoilt, names(a.Moves, Loss))
}

// names lists the first few moves of a category.
func names(moves []Move, c Category) string {
	const most = 3
	var list []string
	for _, m := range moves {
		if m.Category == c && len(list) < most {
			list = append(list, m.SAN)
		}
	}
	return strings.Join(list, " or ")
}

// Reason says in a sentence why the position, or else one of its moves, is beyond the source's
// limits. It is empty if none is.
func (a Answer) Reason() string {
	if a.DTM().Depth == metric.Unknown {
		return reason(a.Position)
	}
	for _, m := range a.Moves {
		if m.DTM().Depth == metric.Unknown {
			return reason(a.Position.Play(m.Move))
		}
	}
	return ""
}

func reason(p rules.Position) string {
	if err := solve.Check(p); err != nil {
		return err.Error() + "."
	}
	return "No table covers this position."
}

// Summary says what the move leads to for the side that plays it, counting the move itself:
// "mates in 8", "draw", "is mated in 12", "mates in 60, drawn by the 50-move rule".
func (m Move) Summary() string {
	var summary string
	switch {
	case m.Checkmate && m.Category.Losing():
		summary = "checkmate"
	case m.Stalemate:
		return "stalemate"
	case m.InsufficientMaterial:
		return "insufficient material"
	case m.Category.Losing():
		summary = fmt.Sprintf("mates in %d", m.mateIn())
	case m.Category.Winning():
		summary = fmt.Sprintf("is mated in %d", m.mateIn())
	default:
		return m.DTM().String()
	}
	if m.Category == CursedWin || m.Category == BlessedLoss {
		summary += ", drawn by the 50-move rule"
	}
	return summary
}
