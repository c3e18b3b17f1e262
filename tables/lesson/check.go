package lesson

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"maximin/tables/pgn"
	"maximin/tables/practice"
	"maximin/tables/probe"
)

// A Report is what [Check] found.
type Report struct {
	// Moves, Claims and Exercises count what was checked, and Beyond the positions that no table covers.
	Moves, Claims, Exercises, Beyond int
	Faults                           []Fault
}

// A Fault is something in a lesson that the tables contradict, or a command that cannot be read.
type Fault struct {
	// Chapter counts from 0.
	Chapter int
	Node    *pgn.Node
	Text    string
}

// String says where the fault is, and what.
func (f Fault) String() string {
	place := "the start"
	if before := f.Node.Parent; before != nil {
		place = pgn.Numbered(before.Position, f.Node.Move)
	}
	return fmt.Sprintf("chapter %d, %s: %s", f.Chapter+1, place, f.Text)
}

// The glyphs ? and ??.
const mistakeGlyph, blunderGlyph = 2, 4

type checker struct {
	coach     *practice.Coach
	tablebase *probe.Tablebase
	chapter   int
	report    Report
}

// Check compares a lesson with the tables. A move marked ? or ?? must throw its result away, and
// every other move must keep it. An exercise must be possible. These phrases of a comment, in either
// letter case, must be true of the position that it follows:
//
//	White mates in 12       the 50-move rule aside
//	White wins, Black loses, Black is lost
//	Black draws, … is a draw, … is drawn
//	the 50-move rule makes it a draw
//	it is stalemate, it is checkmate
//	the only move           no other move keeps the result
//	DTZ is 27 plies, DTC is 3 moves
//
// A sentence that has "Black to move" or "with the white king on a6, b6 or c6" is about the
// position so changed.
func Check(ctx context.Context, source probe.Source, options probe.Options, l *Lesson) (Report, error) {
	c := checker{coach: practice.New(source, practice.Options{Probe: options}), tablebase: probe.New(source, options)}
	for i, chapter := range l.Chapters {
		c.chapter = i
		answers := map[*pgn.Node]probe.Answer{}
		for node := range Nodes(chapter.Game.Root) {
			if err := c.checkNode(ctx, node, answers); err != nil {
				return Report{}, err
			}
		}
	}
	return c.report, nil
}

func (c *checker) fault(node *pgn.Node, text string) {
	c.report.Faults = append(c.report.Faults, Fault{c.chapter, node, text})
}

func (c *checker) checkNode(ctx context.Context, node *pgn.Node, answers map[*pgn.Node]probe.Answer) error {
	note := NoteOf(node)
	for _, other := range note.Other {
		if slices.Contains(commands, strings.ToLower(command.FindStringSubmatch(other)[1])) {
			c.fault(node, other+" cannot be read in this position")
		}
	}
	if !covered(node.Position) {
		c.report.Beyond++
		if note.Exercise != nil || note.Map != 0 {
			c.fault(node, "an exercise or a result map needs a position that the tables cover")
		}
		return nil
	}
	answer, err := c.coach.Probe(ctx, node.Position)
	if err != nil {
		return err
	}
	answers[node] = answer
	parent, known := answers[node.Parent]
	if known {
		c.checkMove(node, parent)
	}
	if note.Exercise != nil {
		c.report.Exercises++
		// The position has its value already, so what fails here is the task.
		if _, err := note.Exercise.Exercise(ctx, c.coach, node.Position); err != nil {
			c.fault(node, err.Error())
		} else if practice.NewGame(node.Position).End() != "" {
			c.fault(node, "the exercise starts when the game is over")
		}
	}
	if err := c.checkText(ctx, node, parent, note.Text); err != nil {
		return err
	}
	return ctx.Err()
}

func (c *checker) checkMove(node *pgn.Node, parent probe.Answer) {
	c.report.Moves++
	keeping := practice.Keeping(parent)
	keeps := slices.ContainsFunc(keeping, func(m probe.Move) bool { return m.Move == node.Move })
	switch marked := slices.Contains(node.Glyphs, mistakeGlyph) || slices.Contains(node.Glyphs, blunderGlyph); {
	case marked && keeps:
		c.fault(node, fmt.Sprintf("the move is marked as a mistake, but it is still a %v", practice.ResultOf(parent.Value)))
	case !marked && !keeps:
		c.fault(node, fmt.Sprintf("the move throws away the %v, which %s keeps; mark it with ?", practice.ResultOf(parent.Value), keeping[0].SAN))
	}
}
