package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/rules"
)

// MaxPlies is the most plies that [Analyst.Check] takes in one game, variations included.
const MaxPlies = 2000

// Check judges a study: each move of the side that has to win or to draw, and each alternative to it.
//
// The game's result says who has to win. With no result, it is whoever wins the first position that the
// tables hold. In a draw study it is White that has to draw, unless Black moves first with the weaker men.
func (a *Analyst) Check(ctx context.Context, game *pgn.Game) (*Report, error) {
	if plies(game.Root) > MaxPlies {
		return nil, fmt.Errorf("a study may have at most %d plies, variations included", MaxPlies)
	}
	lines := branches(game.Root, []*pgn.Node{game.Root}, 0)
	c := checker{Analyst: a, Report: &Report{Game: game, Variations: []Variation{}}}
	if err := c.stipulate(ctx); err != nil {
		return nil, err
	}
	for _, l := range lines {
		for _, n := range l.nodes[l.from : len(l.nodes)-1] {
			if n.Position.Turn() == c.Side {
				c.total++
			}
		}
	}
	for i, l := range lines {
		moves, err := c.judgeLine(ctx, l)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			c.Moves = moves
			continue
		}
		// A try that fails goes on without the goal, and that is no fault.
		moves = slices.DeleteFunc(moves, func(m Move) bool { return m.Status == Gone })
		if len(moves) > 0 {
			c.Variations = append(c.Variations, Variation{name(l.nodes[l.from]), moves})
		}
	}
	return c.Report, nil
}

// plies counts the moves that follow a node, variations included.
func plies(n *pgn.Node) int {
	count := len(n.Children)
	for _, child := range n.Children {
		count += plies(child)
	}
	return count
}

// A branch is the main line or a variation, from the start of the game.
type branch struct {
	nodes []*pgn.Node
	// from is the index of the first node whose move onwards is the branch's own to judge.
	from int
}

// upTo gives the branch's positions up to and with an index.
func (l branch) upTo(index int) []rules.Position {
	positions := make([]rules.Position, index+1)
	for i := range positions {
		positions[i] = l.nodes[i].Position
	}
	return positions
}

// branches follows the first moves from a node, which ends a path. It gives that line and then its variations.
func branches(n *pgn.Node, path []*pgn.Node, from int) []branch {
	var variations []branch
	for ; len(n.Children) > 0; n = n.Children[0] {
		for _, child := range n.Children[1:] {
			variations = append(variations, branches(child, append(slices.Clone(path), child), len(path))...)
		}
		path = append(path, n.Children[0])
	}
	return append([]branch{{path, from}}, variations...)
}

// name gives the move that led to a node with its number, or "the start".
func name(n *pgn.Node) string {
	if n.Parent == nil {
		return "the start"
	}
	return pgn.Numbered(n.Parent.Position, n.Move)
}

type checker struct {
	*Analyst
	*Report
	done, total int
}

// stipulate finds the study's goal, and whose it is.
func (c *checker) stipulate(ctx context.Context) error {
	start := c.Game.Root.Position
	c.Goal = Draw
	switch c.Game.Result {
	case pgn.WhiteWins:
		c.Goal = Win
	case pgn.BlackWins:
		c.Goal, c.Side = Win, board.Black
	case pgn.Drawn:
	default:
		c.Goal = Unknown
		for n := c.Game.Root; c.Goal == Unknown; n = n.Children[0] {
			v, err := c.value(ctx, n.Position)
			if err != nil {
				return err
			}
			if c.Goal = v.result(v.winner); c.Goal == Win {
				c.Side = v.winner
			}
			if len(n.Children) == 0 {
				break
			}
		}
	}
	if weaker := start.Ending().SwapColors().Stronger() == board.Black; c.Goal == Draw && start.Turn() == board.Black && weaker {
		c.Side = board.Black
	}
	return nil
}

// A question is a winning alternative whose kind is sought. An SP is told by the index of its last node.
type question struct {
	*Alternative
	position rules.Position
	// The move wins with SP up to won, which is the game winner. It draws in drawer. Either may be nil.
	won            int
	winner, drawer *game
}

// judgeLine judges the moves of a branch.
func (c *checker) judgeLine(ctx context.Context, l branch) ([]Move, error) {
	moves := []Move{}
	var left []*question
	for i := l.from; i < len(l.nodes)-1; i++ {
		if l.nodes[i].Position.Turn() != c.Side {
			continue
		}
		if c.Progress != nil {
			c.Progress(c.done, c.total)
		}
		c.done++
		m, err := c.judgeMove(ctx, l.nodes[i+1])
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
		if c.Goal != Win {
			continue
		}
		questions := make([]*question, len(m.Alternatives))
		for j := range m.Alternatives {
			questions[j] = &question{Alternative: &m.Alternatives[j], position: m.Alternatives[j].Line.End(), winner: c.plain(c.Side)}
		}
		wasters, others, err := c.divide(ctx, l, i+1, questions)
		if err = cmp.Or(err, c.settle(ctx, l, TimeWaster, wasters)); err != nil {
			return nil, err
		}
		// A long line would fill the memory with its games, and few are needed again.
		for _, q := range others {
			q.winner, left = nil, append(left, q)
		}
	}
	last := len(l.nodes) - 1
	converging, duals, err := c.divide(ctx, l, last, left)
	if err = cmp.Or(err, c.settle(ctx, l, Dual, duals)); err != nil {
		return nil, err
	}
	return moves, c.converge(ctx, l, l.from, last, converging)
}

// judgeMove says what the move to a node does to the goal, and lists the other moves that keep the goal.
func (c *checker) judgeMove(ctx context.Context, n *pgn.Node) (m Move, err error) {
	p := n.Parent.Position
	m = Move{Node: n, Number: p.MoveNumber(), SAN: n.SAN(), Status: Outside, Alternatives: []Alternative{}}
	moves, next := successors(p)
	// A draw is kept wherever the other side does not win.
	winner := c.Side
	if c.Goal == Draw {
		winner = winner.Other()
	}
	found, err := depths(ctx, c.source, winner, append(next, p))
	if err != nil || c.Goal == Unknown || slices.Contains(found, metric.Unknown) {
		return m, err
	}
	keeps := func(i int) bool { return found[i].Wins() == (c.Goal == Win) }
	played := slices.Index(moves, n.Move)
	switch {
	case !keeps(len(moves)):
		m.Status = Gone
		m.Line, err = c.illustrate(ctx, Line{Start: p})
	case !keeps(played):
		m.Status = Throws
		m.Line, err = c.illustrate(ctx, Line{p, []rules.Move{n.Move}})
	default:
		m.Status = Sound
	}
	for i, other := range moves {
		if i == played || !keeps(i) || err != nil {
			continue
		}
		alt := Alternative{SAN: p.SAN(other), Kind: Undecided, Line: Line{p, []rules.Move{other}}}
		if c.Goal == Draw {
			alt.Kind = Dual
			alt.Line, err = c.illustrate(ctx, alt.Line)
		} else {
			alt.Mate = int(found[i]) + 1
		}
		m.Alternatives = append(m.Alternatives, alt)
	}
	slices.SortStableFunc(m.Alternatives, func(a, b Alternative) int { return a.Mate - b.Mate })
	return m, err
}

// divide parts questions into those that draw and those that win when SP is a branch up to an index.
// Those that are too hard are in neither part, and stay undecided.
func (c *checker) divide(ctx context.Context, l branch, index int, questions []*question) (draw, win []*question, err error) {
	var asked []*question
	var positions []rules.Position
	for _, q := range questions {
		if q.won >= index {
			win = append(win, q)
		} else {
			asked, positions = append(asked, q), append(positions, q.position)
		}
	}
	g, wins, err := c.ask(ctx, c.Side, l.upTo(index), positions)
	if errors.Is(err, ErrTooHard) {
		return nil, win, nil
	}
	if err != nil {
		return nil, nil, err
	}
	for i, q := range asked {
		if wins[i] {
			q.won, q.winner, win = index, g, append(win, q)
		} else {
			q.drawer, draw = g, append(draw, q)
		}
	}
	return draw, win, nil
}

// converge finds by bisection the earliest point for questions that win with SP up to lo, and draw up to hi.
func (c *checker) converge(ctx context.Context, l branch, lo, hi int, questions []*question) error {
	if len(questions) == 0 || hi-lo <= 1 {
		return c.settle(ctx, l, ConvergingDual, questions)
	}
	middle := (lo + hi) / 2
	draw, win, err := c.divide(ctx, l, middle, questions)
	if err != nil {
		return err
	}
	if err := c.converge(ctx, l, lo, middle, draw); err != nil {
		return err
	}
	return c.converge(ctx, l, middle, hi, win)
}

// settle gives questions their kind and the line that shows it.
func (c *checker) settle(ctx context.Context, l branch, kind Kind, questions []*question) (err error) {
	for _, q := range questions {
		if q.winner == nil {
			if err := c.askAgain(ctx, l, q.won, questions); err != nil {
				return err
			}
		}
		q.Kind = kind
		if q.Line, err = playOut(ctx, q.Line, q.winner, cmp.Or(q.drawer, q.winner)); err != nil {
			return err
		}
		if kind == Dual {
			continue
		}
		end := q.Line.End().Key()
		images := end.Images()
		joined := l.nodes[slices.IndexFunc(l.nodes, func(n *pgn.Node) bool { return slices.Contains(images, n.Position.Key()) })]
		q.Joins, q.Mirrored = name(joined), joined.Position.Key() != end
	}
	return nil
}

// askAgain gives one game to all the questions that win with SP up to an index, and whose game was dropped.
func (c *checker) askAgain(ctx context.Context, l branch, index int, questions []*question) error {
	questions = filter(questions, func(i int) bool { return questions[i].winner == nil && questions[i].won == index })
	positions := make([]rules.Position, len(questions))
	for i, q := range questions {
		positions[i] = q.position
	}
	g, _, err := c.ask(ctx, c.Side, l.upTo(index), positions)
	for _, q := range questions {
		q.winner = g
	}
	return err
}
