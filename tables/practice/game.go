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
	key := p.Key()
	for i := range g {
		if g[i].Occupied() == key.Occupied() && g[i].Key() == key {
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

// phase gives the positions since the last capture or pawn move, which alone can stand again.
func (g Game) phase() Game { return g[max(0, len(g)-1-g.Position().Clock()):] }

// hasRepeated reports whether any of those has stood twice.
func (g Game) hasRepeated() bool {
	phase := g.phase()
	return slices.ContainsFunc(phase, func(p rules.Position) bool { return phase.seen(p) > 1 })
}

// results gives the function that tells what a move gets for the side that plays it. The tables know
// nothing of the game so far, so it adds the draws by a third repetition, now or by the reply.
func (g Game) results() func(probe.Move) Result {
	repeated := g.hasRepeated()
	return func(m probe.Move) Result {
		result := -ResultOf(m.Value)
		if !repeated {
			return result
		}
		if next := g.Play(m.Move); next.End() == Repetition || result == Win && len(next.repeats()) > 0 {
			return Draw
		}
		return result
	}
}

// keeping gives the best result that the side to move can get in this game, and the moves that get it.
func (g Game) keeping(a probe.Answer) (Result, []probe.Move) {
	result := g.results()
	moves := least(a.Moves, func(m probe.Move) float64 { return -float64(result(m)) })
	return result(moves[0]), moves
}
