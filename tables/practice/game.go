package practice

import (
	"slices"

	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A Game is the positions that have stood on the board, the present one last. It is never empty.
type Game []rules.Position

// NewGame gives the game that some moves make from a position.
func NewGame(start rules.Position, moves ...rules.Move) Game {
	g := Game{start}
	for _, m := range moves {
		g = append(g, g.Position().Play(m))
	}
	return g
}

// Position gives the present position.
func (g Game) Position() rules.Position { return g[len(g)-1] }

// Play gives the game after a move, and leaves g as it is.
func (g Game) Play(m rules.Move) Game { return append(slices.Clip(g), g.Position().Play(m)) }

// seen counts the times that a position has stood on the board.
func (g Game) seen(p rules.Position) (times int) {
	for _, q := range g {
		if q.Key() == p.Key() {
			times++
		}
	}
	return times
}

// An End is the way in which a game or an exercise has ended. It is empty while play goes on.
type End string

// The ends of a game. A draw that can be claimed counts as claimed.
const (
	Checkmate    End = "checkmate"
	Stalemate    End = "stalemate"
	Insufficient End = "insufficient material"
	FiftyMoves   End = "the 50-move rule"
	Repetition   End = "repetition"
)

// End says how the rules have ended the game, if they have.
func (g Game) End() End {
	switch p := g.Position(); {
	case p.Checkmate():
		return Checkmate
	case p.Stalemate():
		return Stalemate
	case p.InsufficientMaterial():
		return Insufficient
	case p.Clock() >= metric.RulePlies:
		return FiftyMoves
	case g.seen(p) >= 3:
		return Repetition
	}
	return ""
}

// repeats gives the moves that make a position stand for the third time.
func (g Game) repeats() []rules.Move {
	p := g.Position()
	return filter(p.Moves(), func(m rules.Move) bool { return g.seen(p.Play(m)) >= 2 })
}

// hasRepeated reports whether any position has stood twice since the last capture or pawn move.
func (g Game) hasRepeated() bool {
	phase := g[max(0, len(g)-1-g.Position().Clock()):]
	return slices.ContainsFunc(phase, func(p rules.Position) bool { return phase.seen(p) > 1 })
}

// result gives what a move gets for the side that plays it. The tables know nothing of the game so
// far, so this adds the draws by a third repetition, now or by the reply.
func (g Game) result(m probe.Move) Result {
	result := -ResultOf(m.Value)
	if !g.hasRepeated() {
		return result
	}
	if next := g.Play(m.Move); next.End() == Repetition || result == Win && len(next.repeats()) > 0 {
		return Draw
	}
	return result
}

// keeping gives the best result that the side to move can get in this game, and the moves that get it.
func (g Game) keeping(a probe.Answer) (Result, []probe.Move) {
	moves := least(a.Moves, func(m probe.Move) float64 { return -float64(g.result(m)) })
	return g.result(moves[0]), moves
}
