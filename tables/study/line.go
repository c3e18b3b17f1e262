package study

import (
	"context"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/pgn"
	"maximin/tables/rules"
)

// A Line is play from a position.
type Line struct {
	Start rules.Position
	Moves []rules.Move
}

// End gives the position after the last move.
func (l Line) End() rules.Position {
	p := l.Start
	for _, m := range l.Moves {
		p = p.Play(m)
	}
	return p
}

// Game gives the line as a game.
func (l Line) Game() *pgn.Game {
	game := pgn.NewGame(l.Start)
	l.graft(game.Root)
	return game
}

// graft plays the line from a node that holds its start, and gives the last node.
func (l Line) graft(n *pgn.Node) *pgn.Node {
	for _, m := range l.Moves {
		n = n.Play(m)
	}
	return n
}

// String gives the moves with their numbers, such as "3... Rd4+ 4. Kb5 Rd5+".
func (l Line) String() string {
	words := make([]string, len(l.Moves))
	p := l.Start
	for i, m := range l.Moves {
		if words[i] = p.SAN(m); i == 0 || p.Turn() == board.White {
			words[i] = pgn.Numbered(p, m)
		}
		p = p.Play(m)
	}
	return strings.Join(words, " ")
}

// MarshalText gives [Line.String], which is thus the line's JSON.
func (l Line) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// playOut goes on with a line that ends in a win of the game attack, until mate or a position of the
// game defence's SP. The winner plays to win the one game, and the defender to draw the other.
func playOut(ctx context.Context, line Line, attack, defence *game) (Line, error) {
	for p := line.End(); !defence.marks(p); {
		moves, next := successors(p)
		if len(moves) == 0 {
			break
		}
		var i int
		var err error
		if p.Turn() == attack.winner {
			i, err = attack.attack(ctx, p, next)
		} else {
			i, err = defence.defend(ctx, next)
		}
		if err != nil {
			return line, err
		}
		if i < 0 {
			return line, errGap
		}
		line.Moves, p = append(line.Moves, moves[i]), next[i]
	}
	return line, nil
}

// drawnPlies is the most plies that show a draw.
const drawnPlies = 12

// illustrate goes on with a line by best play in the plain game: to mate, or for a few moves of a draw.
func (a *Analyst) illustrate(ctx context.Context, line Line) (Line, error) {
	p := line.End()
	v, err := a.value(ctx, p)
	switch {
	case err != nil || v.result(p.Turn()) == Unknown:
		return line, err
	case v.depth.Wins():
		return playOut(ctx, line, a.plain(v.winner), a.plain(v.winner))
	}
	var seen []rules.Position
	for len(seen) < drawnPlies && !p.InsufficientMaterial() && !slices.Contains(seen, p.Key()) {
		seen = append(seen, p.Key())
		moves, next := successors(p)
		losses, err := depths(ctx, a.source, p.Turn().Other(), next)
		if err != nil {
			return line, err
		}
		moves = filter(moves, func(i int) bool { return !losses[i].Wins() })
		if len(moves) == 0 {
			break
		}
		m := slices.MaxFunc(moves, func(m, n rules.Move) int { return force(p, m) - force(p, n) })
		line.Moves, p = append(line.Moves, m), p.Play(m)
	}
	return line, nil
}

// force ranks the moves that hold a draw by how soon they make it plain.
func force(p rules.Position, m rules.Move) int {
	next := p.Play(m)
	rank := 0
	for _, quality := range []bool{next.Stalemate(), m.Captures(), m.Promotes(), next.InCheck(), m.Zeroing()} {
		if rank *= 2; quality {
			rank++
		}
	}
	return rank
}
