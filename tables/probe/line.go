package probe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/rules"
)

// MaxLine is the most plies in a line.
const MaxLine = 2000

// ErrPending means that a line needs a depth that the source has yet to find.
var ErrPending = errors.New("the solve has not got that far yet")

// An End is the way in which a line ends.
type End string

// The ends of a line.
const (
	Checkmate  End = "checkmate"
	Drawn      End = "draw" // the position is drawn from the start, and the line is empty
	FiftyMoves End = "fifty-moves"
	Repetition End = "repetition" // a position stands for the third time
	TooLong    End = "too-long"   // the line has [MaxLine] plies
)

// LineOptions say how a line is played.
type LineOptions struct {
	// Attack is the strategy of the side that can force mate, and Defence that of the other.
	Attack, Defence Strategy
	// IgnoreRule plays on when a draw can be claimed under the 50-move rule. The default strategies
	// are then SM- and SM+.
	IgnoreRule bool
}

// A Line is play from a position to its end.
type Line struct {
	Start rules.Position
	Moves []rules.Move
	End   End
	// Attacker is the side that can force mate, unless the line is [Drawn].
	Attacker board.Color
	// Attack and Defence are the strategies as they were played.
	Attack, Defence Strategy
}

// Line plays two strategies against each other until the game ends. It is an error if the position
// is beyond the source's limits, and [ErrPending] if the source does not wait for a depth.
//
// The default attack never gives away a win that the 50-move rule allows and never repeats. It plays
// each phase, from one reset of the clock to the next, by DTM. If that would lose the win, it plays
// the whole phase by Syzygy's DTZ instead, until the mate itself is near enough. One of the two falls
// with every move, so no position can recur; changing between them at will would go round in circles.
func (t *Tablebase) Line(ctx context.Context, start rules.Position, options LineOptions) (Line, error) {
	l := Line{Start: start, Attack: options.Attack, Defence: options.Defence, End: Drawn}
	for _, s := range []*Strategy{&l.Attack, &l.Defence} {
		if options.IgnoreRule && s.isDefault() {
			s.filters = []filter{{letter: 'M', aim: minimize}}
		}
	}
	l.Defence = l.Defence.forDefence()
	var decided bool
	var err error
	if l.Attacker, decided, err = t.attacker(ctx, start); err != nil || !decided {
		return l, err
	}

	phase := []rules.Position{start} // the positions since the clock was last reset
	careful := false
	for {
		if l.End = lineEnd(phase, len(l.Moves), options.IgnoreRule); l.End != "" {
			return l, nil
		}
		c := t.newChoice(phase[len(phase)-1], l.Attacker)
		safe := l.narrow(ctx, c, careful)
		if c.err != nil {
			return Line{}, c.err
		}
		if !safe {
			l.Moves, phase, careful = l.Moves[:len(l.Moves)+1-len(phase)], phase[:1], true
			continue
		}
		move := c.pick()
		if move.Zeroing() {
			phase, careful = phase[:0], false
		}
		l.Moves, phase = append(l.Moves, move), append(phase, c.from.Play(move))
	}
}

// narrow lets the side to move choose. It gives false if the phase must be played again with care.
func (l Line) narrow(ctx context.Context, c *choice, careful bool) bool {
	switch {
	case len(c.moves) == 1:
	case c.attacking() && l.Attack.isDefault():
		return c.attack(ctx, careful)
	case c.attacking():
		c.follow(ctx, l.Attack)
	case l.Defence.isDefault():
		c.defend(ctx)
	default:
		c.follow(ctx, l.Defence)
	}
	return true
}

// attacker finds the side that can force mate, if one can.
func (t *Tablebase) attacker(ctx context.Context, p rules.Position) (board.Color, bool, error) {
	depths := byRule(p)
	stronger := strongerSide(p.Ending())
	for _, c := range []board.Color{stronger, stronger.Other()} {
		if depths[c] == metric.Pending {
			replies, err := t.depths(ctx, metric.DTM, c, []rules.Position{p.Key()})
			if err != nil {
				return 0, false, err
			}
			depths[c] = replies[0]
		}
		if depths[c].Wins() {
			return c, true, nil
		}
	}
	if slices.Contains(depths[:], metric.Pending) {
		return 0, false, ErrPending
	}
	if !slices.Contains(depths[:], metric.Unknown) {
		return 0, false, nil
	}
	// The moves may have values although the position has none.
	answer, err := t.Probe(ctx, p)
	switch {
	case err != nil:
		return 0, false, err
	case answer.Pending:
		return 0, false, ErrPending
	case answer.Category == Unknown:
		return 0, false, errors.New(answer.Reason())
	case answer.Category.Losing():
		return p.Turn().Other(), true, nil
	}
	return p.Turn(), answer.Category.Winning(), nil
}

// lineEnd gives the way in which a line has ended, or "" if it has not.
func lineEnd(phase []rules.Position, plies int, ignoreRule bool) End {
	const threefold = 3
	p := phase[len(phase)-1]
	times := 0
	for _, earlier := range phase {
		if earlier.Key() == p.Key() {
			times++
		}
	}
	switch {
	case p.Checkmate():
		return Checkmate
	case p.Stalemate():
		return Drawn
	case p.Clock() >= metric.RulePlies && !ignoreRule:
		return FiftyMoves
	case times >= threefold:
		return Repetition
	case plies >= MaxLine:
		return TooLong
	}
	return ""
}

// Summary says how the line ends: "White mates in 35", "Draw by repetition after 12 moves".
func (l Line) Summary() string {
	moves := count((len(l.Moves)+1)/2, "move", "moves")
	switch {
	case l.End == Checkmate && len(l.Moves) == 0:
		return fmt.Sprintf("Checkmate: %s wins", l.Attacker)
	case l.End == Checkmate:
		return fmt.Sprintf("%s mates in %d", l.Attacker, (len(l.Moves)+1)/2)
	case l.End == FiftyMoves && len(l.Moves) == 0:
		return "A draw can be claimed under the 50-move rule"
	case l.End == FiftyMoves:
		return "Draw by the 50-move rule after " + moves
	case l.End == Repetition:
		return "Draw by repetition after " + moves
	case l.End == TooLong:
		return "No end after " + moves
	}
	return "Draw"
}

// Game gives the line as a game. The players are named for their strategies, and a comment says why
// a line ends without mate.
func (l Line) Game() *pgn.Game {
	g := pgn.NewGame(l.Start)
	last := g.Root
	for _, move := range l.Moves {
		last = last.Play(move)
	}
	for color, s := range map[board.Color]Strategy{l.Attacker: l.Attack, l.Attacker.Other(): l.Defence} {
		if !s.isDefault() && l.End != Drawn {
			g.SetTag(color.String(), s.String())
		}
	}
	switch l.End {
	case Checkmate:
		g.Result = pgn.Victory(l.Attacker)
	case TooLong:
		last.Comment = l.Summary()
	default:
		g.Result, last.Comment = pgn.Drawn, l.Summary()
	}
	return g
}
