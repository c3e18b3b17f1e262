package practice

import (
	"context"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// HoldMoves is the number of moves for which a draw is to be held, unless an exercise says otherwise.
const HoldMoves = 15

// An Exercise is what a student is to do from the start of a game.
type Exercise struct {
	Student board.Color
	// Goal is the result to keep. With [Loss], the task is to resist.
	Goal Result
	// Moves, unless it is zero, is the number of the student's moves after which the task is done.
	Moves int
	// ToEnd plays on until the rules end the game, however plain the result has become.
	ToEnd bool
}

// Exercise gives the usual exercise for one side of a position: to get the result that it deserves.
func (c *Coach) Exercise(ctx context.Context, p rules.Position, student board.Color) (Exercise, error) {
	result, err := c.result(ctx, Game{p}, student)
	e := Exercise{Student: student, Goal: result}
	if result == Draw {
		e.Moves = HoldMoves
	}
	return e, err
}

// Student gives the side that has something to practise: the winner, or in a draw the weaker side.
func (c *Coach) Student(ctx context.Context, p rules.Position) (board.Color, error) {
	result, err := c.result(ctx, Game{p}, board.White)
	switch e := p.Ending(); {
	case result == Draw && e == e.SwapColors():
		return p.Turn(), err
	case result == Draw:
		return e.Stronger().Other(), err
	case result == Loss:
		return board.Black, err
	}
	return board.White, err
}

// result gives a colour's result from the present position of a game.
func (c *Coach) result(ctx context.Context, g Game, side board.Color) (result Result, err error) {
	switch g.End() {
	case Checkmate:
		result = Loss
	case "":
		var a probe.Answer
		if a, err = c.Probe(ctx, g.Position()); err == nil {
			result, _ = g.keeping(a)
		}
	}
	if side != g.Position().Turn() {
		result = -result
	}
	return result, err
}

// String states the task, such as "Hold the draw as Black for 15 moves".
func (e Exercise) String() string {
	switch {
	case e.Goal == Loss:
		return fmt.Sprintf("Resist as %v for as long as you can", e.Student)
	case e.Moves == 1:
		return fmt.Sprintf("Find the %v for %v", e.Goal, e.Student)
	case e.Moves > 0 && e.Goal == Win:
		return fmt.Sprintf("Keep the win as %v for %d moves", e.Student, e.Moves)
	case e.Moves > 0:
		return fmt.Sprintf("Hold the draw as %v for %d moves", e.Student, e.Moves)
	case e.Goal == Draw:
		return fmt.Sprintf("Hold the draw as %v", e.Student)
	case e.ToEnd:
		return fmt.Sprintf("Give mate as %v", e.Student)
	}
	return fmt.Sprintf("Win as %v", e.Student)
}

// The ends of an exercise, besides those of the game.
const (
	// Converted means that a capture or a promotion has left a win that needs no more practice.
	Converted End = "converted"
	// Disarmed means that the opponent has lost the men that he needs to mate.
	Disarmed End = "disarmed"
	// Kept means that the student has kept the result for the stated number of moves.
	Kept End = "kept"
	// Thrown means that the goal is out of reach.
	Thrown End = "thrown"
)

// A Status says how far an exercise has come.
type Status struct {
	// End is empty while the exercise goes on.
	End End
	// Result is the student's, from here.
	Result Result
	// Solved says that the exercise has ended with its goal.
	Solved bool
	// Played counts the student's moves.
	Played int
}

// Status says whether an exercise has ended with the game's present position.
func (c *Coach) Status(ctx context.Context, e Exercise, g Game) (Status, error) {
	s := Status{End: g.End()}
	for _, p := range g[:len(g)-1] {
		if p.Turn() == e.Student {
			s.Played++
		}
	}
	var err error
	if s.Result, err = c.result(ctx, g, e.Student); err != nil {
		return Status{}, err
	}
	p := g.Position()
	changed := !e.ToEnd && p.Ending() != g[0].Ending()
	switch {
	case s.End != "":
	case s.Result < e.Goal:
		s.End = Thrown
	case e.Moves > 0 && s.Played >= e.Moves:
		s.End = Kept
	case changed && e.Goal == Draw && p.Side(e.Student.Other()).Count() == 1:
		s.End = Disarmed
	case changed && e.Goal == Win && p.Turn() != e.Student:
		a, err := c.Probe(ctx, p)
		if err != nil {
			return Status{}, err
		}
		if plainlyLost(a) {
			s.End = Converted
		}
	}
	s.Solved = s.End != "" && s.Result >= e.Goal
	return s, nil
}

// plainMate is the longest mate, in moves, of a win that is plain: that of a rook against a king.
const plainMate = 16

// plainlyLost reports whether the side to move, which loses, is beyond setting any problem. It can
// neither take nor promote, it is soon mated, and either it has a bare king against a queen or a
// rook, or it is a whole queen down and has none.
func plainlyLost(a probe.Answer) bool {
	loser, e := a.Position.Turn(), a.Position.Ending()
	winner := loser.Other()
	if a.DTM().Depth > plainMate || slices.ContainsFunc(a.Moves, func(m probe.Move) bool { return m.Conversion() }) {
		return false
	}
	if len(e.Roles(loser)) == 0 {
		return e.Count(winner, board.Queen)+e.Count(winner, board.Rook) > 0
	}
	pieces := func(c board.Color) int { return len(e.Roles(c)) - e.Count(c, board.Pawn) }
	// A pawn that is one step from promoting, even if it is blocked now, makes an ending of its own.
	for pawn := range a.Position.Cells(loser, board.Pawn).All() {
		if slices.ContainsFunc(e.Board().PawnSteps(loser, pawn), func(to board.Cell) bool { return e.Board().Promotes(loser, to) }) {
			return false
		}
	}
	return e.Count(winner, board.Queen) > 0 && e.Count(loser, board.Queen) == 0 && pieces(winner) > pieces(loser)
}

// String says in a sentence how the exercise ended. It is empty while the exercise goes on.
func (s Status) String() string {
	switch s.End {
	case "":
		return ""
	case Checkmate:
		if s.Result == Win {
			return "Checkmate."
		}
		return fmt.Sprintf("You are mated, after %s.", countMoves(s.Played))
	case Converted:
		return "The rest is a plain win."
	case Disarmed:
		return "Your opponent has nothing left to win with."
	case Thrown:
		return fmt.Sprintf("The position is now a %v.", s.Result)
	case Kept:
		if s.Played == 1 {
			return "You found it."
		}
		return fmt.Sprintf("You kept the %v for %d moves.", s.Result, s.Played)
	}
	return fmt.Sprintf("Draw by %s.", s.End)
}
