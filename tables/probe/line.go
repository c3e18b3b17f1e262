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
	// Played, if set, is called with each move as soon as it is final. That is at once, unless a default
	// strategy has to be checked against the 50-move rule.
	Played func(rules.Move)
}

// played gives the options with each strategy as its side plays it.
func (o LineOptions) played() LineOptions {
	for _, s := range []*Strategy{&o.Attack, &o.Defence} {
		if o.IgnoreRule && s.isDefault() {
			s.filters = []filter{{letter: 'M', aim: minimize}}
		}
	}
	o.Defence = o.Defence.forDefence()
	return o
}

// Tables gives the number of metrics that the line may need from one move to the next. A solver that
// cannot keep that many tables of the ending will solve them again and again.
func (o LineOptions) Tables() int {
	o = o.played()
	if o.Attack.isDefault() && o.Defence.isDefault() {
		return 1
	}
	metrics := map[metric.Metric]bool{}
	for _, s := range []Strategy{o.Attack, o.Defence} {
		if s.isDefault() {
			metrics[metric.DTM], metrics[metric.Syzygy] = true, true
		}
		for _, f := range s.filters {
			metrics[f.metric()] = true
			if f.k != 0 {
				metrics[metric.DTZ] = true
			}
			if f.letter == 'H' {
				metrics[metric.DTH(f.k)] = true
			}
		}
	}
	return len(metrics)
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
// The default attack never gives away a win that the 50-move rule allows, and never repeats; nor does
// the default defence give away a draw by that rule. Both play by DTM wherever that is safe, and
// by Syzygy's DTZ until the next capture or pawn move where it is not.
func (t *Tablebase) Line(ctx context.Context, start rules.Position, options LineOptions) (Line, error) {
	if t.options.SP {
		options = LineOptions{IgnoreRule: true, Played: options.Played}
	}
	options = options.played()
	l := Line{Start: start, Attack: options.Attack, Defence: options.Defence, End: Drawn}
	var decided bool
	var err error
	if l.Attacker, decided, err = t.attacker(ctx, start); err != nil {
		return Line{}, err
	}
	if !decided {
		return l, nil
	}
	m := match{tablebase: t, attacker: l.Attacker, depths: map[entry]metric.Depth{}, options: options, start: start}
	if m.play(ctx); m.err != nil {
		return Line{}, m.err
	}
	for _, p := range m.plies {
		l.Moves = append(l.Moves, p.move)
	}
	l.End = m.end()
	return l, nil
}

// attacker finds the side that can force mate, if one can.
func (t *Tablebase) attacker(ctx context.Context, p rules.Position) (board.Color, bool, error) {
	depths := t.byRule(p)
	stronger := p.Ending().Stronger()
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
