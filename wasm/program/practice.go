package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"maximin/tables/lesson"
	"maximin/tables/pgn"
	"maximin/tables/practice"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// practiceMethods serves practice and lessons. site/teach/protocol.ts documents each method.
func (e *engineRole) practiceMethods() methods {
	return methods{
		"practiceStart":  method(e.practiceStart),
		"practiceStatus": method(e.practiceStatus),
		"practiceJudge":  method(e.practiceJudge),
		"practiceReply":  method(e.practiceReply),
		"practiceHint":   method(e.practiceHint),
		"practiceRefute": method(e.practiceRefute),
		"practiceAnswer": method(e.practiceAnswer),
		"practiceReview": method(e.practiceReview),
		"practiceDrill":  method(e.practiceDrill),
		"lessonRead":     method(lessonRead),
		"lessonWrite":    method(lessonWrite),
		"lessonCheck":    method(e.lessonCheck),
	}
}

var bothSolvers = probe.Options{Concurrent: true}

func (e *engineRole) coach(r request) *practice.Coach { return e.remote(r.reportSolving).coach() }

func (r *remote) coach() *practice.Coach {
	return practice.New(r, practice.Options{Probe: bothSolvers, Drawing: r.drawing})
}

// A task is a [lesson.Task]. Its student may be left to the coach.
type task struct {
	Student string `json:"student,omitempty"`
	Goal    string `json:"goal,omitempty"`
	Moves   int    `json:"moves,omitempty"`
}

func (t task) parse() (lesson.Task, error) {
	student, err := parseColor(t.Student)
	parsed := lesson.Task{Student: student, Goal: t.Goal, Moves: t.Moves}
	return parsed, cmp.Or(err, parsed.Validate())
}

// An exercise is a [practice.Exercise], with its task in words.
type exercise struct {
	Student string `json:"student"`
	Goal    string `json:"goal"`
	Moves   int    `json:"moves"`
	ToEnd   bool   `json:"toEnd"`
	Text    string `json:"text"`
}

var goals = map[string]practice.Result{"win": practice.Win, "draw": practice.Draw, "loss": practice.Loss}

type practiceStartParams struct {
	FEN  string `json:"fen"`
	Task task   `json:"task"`
}

func (e *engineRole) practiceStart(r request, params practiceStartParams) (exercise, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return exercise{}, err
	}
	if end := practice.NewGame(p).End(); end != "" {
		return exercise{}, fmt.Errorf("there is nothing to practise: the game has ended by %s", end)
	}
	coach := e.coach(r)
	if params.Task.Student == "" {
		student, err := coach.Student(r, p)
		if err != nil {
			return exercise{}, err
		}
		params.Task.Student = colorName(student)
	}
	t, err := params.Task.parse()
	if err != nil {
		return exercise{}, err
	}
	set, err := t.Exercise(r, coach, p)
	return exercise{colorName(set.Student), set.Goal.String(), set.Moves, set.ToEnd, set.String()}, err
}

// playParams name a game by its start and its moves.
type playParams struct {
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
	// Move is one more: that to be judged, or that which a lesson would have played.
	Move string `json:"move"`
	// Circles asks for the search that tells a circle from a slower move.
	Circles  bool     `json:"circles"`
	Exercise exercise `json:"exercise"`
}

func (params playParams) game(r request) (practice.Game, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return nil, err
	}
	g := practice.NewGame(p)
	for _, text := range params.Moves {
		move, err := g.Position().ParseMove(text)
		if err != nil {
			return nil, err
		}
		g = g.Play(move)
	}
	return g, nil
}

type exerciseStatus struct {
	End    practice.End `json:"end"`
	Text   string       `json:"text"`
	Solved bool         `json:"solved"`
	Played int          `json:"played"`
	// Over says that the rules allow no more play.
	Over bool `json:"over"`
}

func (e *engineRole) practiceStatus(r request, params playParams) (exerciseStatus, error) {
	g, err := params.game(r)
	student, colorErr := parseColor(params.Exercise.Student)
	if err = cmp.Or(err, colorErr); err != nil {
		return exerciseStatus{}, err
	}
	set := practice.Exercise{Student: student, Goal: goals[params.Exercise.Goal], Moves: params.Exercise.Moves, ToEnd: params.Exercise.ToEnd}
	s, err := e.coach(r).Status(r, set, g)
	return exerciseStatus{s.End, s.String(), s.Solved, s.Played, g.End() != ""}, err
}

type feedback struct {
	Grade  practice.Grade `json:"grade"`
	Text   string         `json:"text"`
	Better []string       `json:"better"`
}

func newFeedback(f practice.Feedback) feedback {
	return feedback{f.Grade, f.String(), append([]string{}, f.Better...)}
}

// circlePatience ends the search for a circle in a large ending, which over a network would go on to read megabytes.
const circlePatience = 2 * time.Second

func (e *engineRole) practiceJudge(r request, params playParams) (feedback, error) {
	g, err := params.game(r)
	if err != nil {
		return feedback{}, err
	}
	move, err := g.Position().ParseMove(params.Move)
	if err != nil {
		return feedback{}, err
	}
	judge := e.coach(r).Glance
	ctx, cancel := context.WithCancel(r)
	defer cancel()
	if params.Circles {
		judge = e.coach(r).Judge
		if g.Position().Occupied().Count() >= largeMen {
			defer time.AfterFunc(circlePatience, cancel).Stop()
		}
	}
	f, err := judge(ctx, g, move)
	return newFeedback(f), err
}

func (e *engineRole) practiceReply(r request, params playParams) (step, error) {
	return e.choose(r, params, func(c *practice.Coach, g practice.Game) (rules.Move, error) { return c.Reply(r, g, lots()) })
}

func (e *engineRole) practiceHint(r request, params playParams) (step, error) {
	return e.choose(r, params, func(c *practice.Coach, g practice.Game) (rules.Move, error) { return c.Hint(r, g) })
}

// choose gives the lesson's move if there is one that keeps the result, and otherwise the coach's.
func (e *engineRole) choose(r request, params playParams, own func(*practice.Coach, practice.Game) (rules.Move, error)) (step, error) {
	g, err := params.game(r)
	if err != nil {
		return step{}, err
	}
	coach := e.coach(r)
	var keeps bool
	move, err := g.Position().ParseMove(params.Move)
	if err == nil {
		if keeps, err = coach.Keeps(r, g, move); err != nil {
			return step{}, err
		}
	}
	if !keeps {
		if move, err = own(coach, g); err != nil {
			return step{}, err
		}
	}
	return newStep(g.Position(), move), nil
}

func (e *engineRole) practiceRefute(r request, params playParams) ([]step, error) {
	g, err := params.game(r)
	if err != nil {
		return nil, err
	}
	line, err := e.coach(r).Refute(r, g)
	return newSteps(g.Position(), line), err
}

type answerKey struct {
	Verdict string `json:"verdict"`
	// Keeping lists the moves that keep the result, best first, and Moves counts all.
	Keeping []string `json:"keeping"`
	Moves   int      `json:"moves"`
}

func (e *engineRole) practiceAnswer(r request, params fenParams) (answerKey, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return answerKey{}, err
	}
	a, err := e.coach(r).Probe(r, p)
	if err != nil {
		return answerKey{}, err
	}
	return answerKey{a.Verdict(), each(practice.Keeping(a), func(m probe.Move) string { return m.SAN }), len(a.Moves)}, nil
}

type gameReview struct {
	PGN     string `json:"pgn"`
	Title   string `json:"title"`
	Variant string `json:"variant"`
	// FEN is the first position that is covered, and Moves are those from there.
	FEN     string       `json:"fen"`
	Moves   []step       `json:"moves"`
	Results []string     `json:"results"`
	Turns   []reviewTurn `json:"turns"`
	More    bool         `json:"more"`
}

type reviewTurn struct {
	// Ply is the move's index in Moves.
	Ply int `json:"ply"`
	feedback
}

type textParams struct {
	Text string `json:"text"`
}

func (e *engineRole) practiceReview(r request, params textParams) (gameReview, error) {
	pasted, err := pgn.Paste(params.Text)
	if err != nil {
		return gameReview{}, err
	}
	if pasted.Game == nil || len(pasted.Game.Root.Children) == 0 {
		_, err := pasted.Setup.Position()
		return gameReview{}, cmp.Or(err, errors.New("that is a position without moves: a review needs a game in PGN"))
	}
	review, err := e.coach(r).Review(r, pasted.Game)
	if err != nil {
		return gameReview{}, err
	}
	nodes := append([]*pgn.Node{pasted.Game.Root}, pasted.Game.MainLine()...)[review.First:]
	return gameReview{
		Title: lesson.Players(pasted.Game), Variant: pasted.Setup.Board.Name, FEN: nodes[0].Position.FEN(), More: pasted.More,
		PGN:     bare(pasted.Game).String(),
		Moves:   each(nodes[1:], func(n *pgn.Node) step { return newStep(n.Parent.Position, n.Move) }),
		Results: each(review.Results, practice.Result.String),
		Turns:   each(review.Turns, func(t practice.Turn) reviewTurn { return reviewTurn{t.Ply - review.First, newFeedback(t.Feedback)} }),
	}, nil
}

// bare gives a game's tags and main line.
func bare(game *pgn.Game) *pgn.Game {
	out := pgn.NewGame(game.Root.Position)
	out.Tags, out.Result = game.Tags, game.Result
	node := out.Root
	for _, n := range game.MainLine() {
		node = node.Play(n.Move)
	}
	return out
}

type drillParams struct {
	Ending   string `json:"ending"`
	Goal     string `json:"goal"`
	Depth    int    `json:"depth"`
	OnlyMove bool   `json:"onlyMove"`
}

type drawnDrill struct {
	FEN  string `json:"fen"`
	Task task   `json:"task"`
	// Depth is the moves to mate of a win.
	Depth int `json:"depth"`
}

func (e *engineRole) practiceDrill(r request, params drillParams) (drawnDrill, error) {
	ending, err := r.ending(params.Ending)
	if err != nil {
		return drawnDrill{}, err
	}
	drill := practice.Drill{Ending: ending, Goal: goals[params.Goal], Depth: params.Depth, OnlyMove: params.OnlyMove}
	source := e.remote(r.reportSolving)
	// A drill needs every slice, and with five men and a pawn those are more than a solver keeps.
	if ending.Men() < largeMen || ending.Pawns() == 0 {
		source.patience = e.patience(ending)
	}
	a, err := source.coach().Draw(r, drill, lots())
	if err != nil {
		return drawnDrill{}, err
	}
	if source.impatient() {
		e.recall.enter(ending)
	}
	set := drill.Exercise(a.Position)
	return drawnDrill{a.Position.FEN(), task{colorName(set.Student), set.Goal.String(), set.Moves}, int(a.DTM().Depth)}, nil
}
