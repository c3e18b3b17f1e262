package lesson

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maximin/tables/board"
	"maximin/tables/pgn"
	"maximin/tables/practice"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A Note is a comment taken apart: its text, and the commands that stand in it.
//
//	[%cal Ge2e4,Rd1d8]       arrows, as Lichess writes them; G26-13 where cells are numbers
//	[%csl Ge4,Yd5]           marked cells
//	[%map e1]                the result with the man on e1 moved to each other cell
//	[%exercise draw 10]      an exercise: see [Task]
type Note struct {
	Text string
	// Shapes holds the arrows, and the marked cells as shapes that end where they start.
	Shapes []Shape
	// Map holds the cell of the man whose result map is shown, if any.
	Map      board.Set
	Exercise *Task
	// Other holds the commands that mean nothing here, such as [%clk 0:01:00], as they were written.
	Other []string
}

// A Shape is an arrow or a marked cell.
type Shape struct {
	From, To board.Cell
	// Color is one of [Colors].
	Color string
}

// Colors are those of shapes. A command writes each as its first letter.
var Colors = []string{"green", "red", "blue", "yellow"}

// A Task is an exercise as a lesson sets it. Its command takes, in any order and all optional, a
// goal, a number of moves, and the student's colour if that is not the side to move.
type Task struct {
	Student board.Color
	// Goal is one of [Goals], or empty for whatever the position deserves.
	Goal string
	// Moves is the number of moves for which to keep the result, or zero for the usual.
	Moves int
}

// Goals are those of tasks. "mate" is a win that must be played out.
var Goals = []string{"win", "mate", "draw"}

// MaxTaskMoves is the greatest number of moves of a task.
const MaxTaskMoves = 200

// Validate reports a goal or a number of moves that a task cannot have.
func (t Task) Validate() error {
	if t.Goal != "" && !slices.Contains(Goals, t.Goal) {
		return fmt.Errorf("an exercise's goal is one of %s, and not %.20q", strings.Join(Goals, ", "), t.Goal)
	}
	if t.Moves < 0 || t.Moves > MaxTaskMoves {
		return fmt.Errorf("an exercise lasts from 1 to %d moves", MaxTaskMoves)
	}
	return nil
}

// Exercise gives the exercise that a task sets in a position. It is an error if the tables
// contradict the task's goal.
func (t Task) Exercise(ctx context.Context, coach *practice.Coach, p rules.Position) (practice.Exercise, error) {
	e, err := coach.Exercise(ctx, p, t.Student)
	if err != nil {
		return e, err
	}
	e.ToEnd = t.Goal == "mate"
	if t.Moves > 0 {
		e.Moves = t.Moves
	}
	if t.Goal != "" && (e.Goal == practice.Loss || (e.Goal == practice.Draw) != (t.Goal == "draw")) {
		return e, fmt.Errorf("the exercise asks %v for a %s, but the position is a %v for that side", t.Student, t.Goal, e.Goal)
	}
	return e, nil
}

func covered(p rules.Position) bool { return solve.Check(p) == nil }

var command = regexp.MustCompile(`\[%(\w+)([^\[\]]*)\]`)

// NoteOf reads a node's comments. A command that it cannot read is kept in [Note.Other].
func NoteOf(node *pgn.Node) Note {
	var n Note
	text := command.ReplaceAllStringFunc(node.Before+" "+node.Comment, func(whole string) string {
		parts := command.FindStringSubmatch(strings.ToLower(whole))
		words := strings.Fields(strings.ReplaceAll(parts[2], ",", " "))
		if !n.obey(node.Position, parts[1], words) {
			n.Other = append(n.Other, whole)
		}
		return " "
	})
	n.Text = strings.Join(strings.Fields(text), " ")
	return n
}

// commands are the names that [Note.obey] knows.
var commands = []string{"cal", "csl", "map", "exercise"}

func (n *Note) obey(p rules.Position, name string, words []string) bool {
	switch name {
	case "cal", "csl":
		var shapes []Shape
		for _, word := range words {
			shape, ok := parseShape(p.Board(), word, name == "cal")
			if !ok {
				return false
			}
			shapes = append(shapes, shape)
		}
		n.Shapes = append(n.Shapes, shapes...)
		return true
	case "map":
		cell, ok := p.Board().Named(strings.Join(words, " "))
		if ok = ok && p.Occupied().Has(cell); ok {
			n.Map = cell.Set()
		}
		return ok
	case "exercise":
		task, ok := parseTask(p.Turn(), words)
		if ok {
			n.Exercise = &task
		}
		return ok
	}
	return false
}

func parseShape(b *board.Board, word string, arrow bool) (Shape, bool) {
	color := slices.IndexFunc(Colors, func(name string) bool { return name[0] == word[0] })
	if color < 0 {
		return Shape{}, false
	}
	from, to := word[1:], word[1:]
	if arrow {
		var parted bool
		if from, to, parted = strings.Cut(word[1:], "-"); !parted {
			from, to = from[:len(from)/2], from[len(from)/2:]
		}
	}
	start, hasStart := b.Named(from)
	end, hasEnd := b.Named(to)
	return Shape{start, end, Colors[color]}, hasStart && hasEnd
}

func parseTask(turn board.Color, words []string) (Task, bool) {
	t := Task{Student: turn}
	for _, word := range words {
		switch moves, err := strconv.Atoi(word); {
		case err == nil && moves > 0 && moves <= MaxTaskMoves:
			t.Moves = moves
		case slices.Contains(Goals, word):
			t.Goal = word
		case strings.EqualFold(word, turn.Other().String()):
			t.Student = turn.Other()
		case !strings.EqualFold(word, turn.String()):
			return t, false
		}
	}
	return t, true
}

// Comment writes the note of a position. Text that looks like a command stays text.
func (n Note) Comment(p rules.Position) string {
	names := p.Board().Names
	var cells, arrows []string
	for _, s := range n.Shapes {
		from := strings.ToUpper(s.Color[:1]) + names[s.From]
		_, notNumber := strconv.Atoi(names[s.From])
		switch {
		case s.From == s.To:
			cells = append(cells, from)
		case notNumber != nil:
			arrows = append(arrows, from+names[s.To])
		default:
			arrows = append(arrows, from+"-"+names[s.To])
		}
	}
	parts := []string{strings.ReplaceAll(n.Text, "[%", "[ %")}
	if cells != nil {
		parts = append(parts, "[%csl "+strings.Join(cells, ",")+"]")
	}
	if arrows != nil {
		parts = append(parts, "[%cal "+strings.Join(arrows, ",")+"]")
	}
	if n.Map != 0 {
		parts = append(parts, "[%map "+names[n.Map.First()]+"]")
	}
	if t := n.Exercise; t != nil {
		words := []string{"[%exercise", t.Goal}
		if t.Moves > 0 {
			words = append(words, strconv.Itoa(t.Moves))
		}
		if t.Student != p.Turn() {
			words = append(words, strings.ToLower(t.Student.String()))
		}
		parts = append(parts, strings.TrimSpace(strings.Join(words, " "))+"]")
	}
	return strings.Join(strings.Fields(strings.Join(append(parts, n.Other...), " ")), " ")
}
