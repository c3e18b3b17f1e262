package program

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

// studyParams holds the parameters of every method of the screen of studies.
type studyParams struct {
	Text  string   `json:"text"`
	Both  bool     `json:"both"`
	Drawn []string `json:"drawn"`
	// Game holds the positions of a game so far, in place of a text. The one on the board is last.
	Game []string `json:"game"`
	// Banned holds the names of roles, by the name of a colour.
	Banned map[string][]string `json:"banned"`
}

// An inquiry is a method that needs an analyst. An analyst asks thousands of small questions, too many
// to send from one worker to another, so it works where the depths are: beside the files or the solver.
type inquiry func(request, probe.Source, study.Options, studyParams) (any, error)

func inquiries() map[string]inquiry {
	return map[string]inquiry{
		"studyCheck": onSheet(checkStudy), "studyZugzwang": onSheet(testZugzwang), "studyUnder": onSheet(showUnder), "studyBan": onSheet(compareBan),
		"circles": findCircles,
	}
}

func onSheet(answer func(request, *study.Analyst, studyParams) (sheet, error)) inquiry {
	return func(r request, source probe.Source, o study.Options, params studyParams) (any, error) {
		return answer(r, study.New(source, o), params)
	}
}

// studyMethods serves the screen of studies. site/study/protocol.ts documents each method.
func (e *engineRole) studyMethods() methods {
	all := methods{"studyList": method(listStudies), "studyExamples": method(listExamples), "studyKey": method(e.studyKey)}
	for name, answer := range inquiries() {
		all[name] = method(func(r request, params studyParams) (any, error) { return e.inquire(r, name, answer, params) })
	}
	return all
}

// studyMethods are the solver's part in that.
func (s *solverRole) studyMethods() methods {
	all := methods{"studyDependents": method(s.dependents)}
	for name, answer := range inquiries() {
		all[name] = method(func(r request, params passedOn) (any, error) { return s.inquire(r, answer, params) })
	}
	return all
}

// passedOn is an inquiry on its way to a solver.
type passedOn struct {
	subject
	studyParams
}

// inquiryProgress is a solver's report on an inquiry: of a solve, or else of the moves judged.
type inquiryProgress struct {
	Solve  *progress `json:"solve"`
	Judged *solving  `json:"judged"`
}

func judged(done, total int) *solving {
	return &solving{fmt.Sprintf("Judging move %d of %d", done+1, total), float64(done) / float64(total)}
}

// pasted gives the position that a text holds, or the [firstKnown] of its game.
func (r request) pasted(text string, files probe.Source) (rules.Position, error) {
	pasted, err := pgn.PasteOn(r.board, text)
	if err != nil {
		return rules.Position{}, err
	}
	if pasted.Game == nil {
		return pasted.Setup.Position()
	}
	return firstKnown(pasted.Game, files).Position, nil
}

// start gives the position that an inquiry begins with.
func (params studyParams) start(r request, files probe.Source) (rules.Position, error) {
	if n := len(params.Game); n > 0 {
		return r.position(params.Game[n-1])
	}
	return r.pasted(params.Text, files)
}

// patience is [study.Patience], or none if a solver may have the ending already.
func (e *engineRole) patience(ending rules.Ending) time.Duration {
	if e.recall.holds(ending) {
		return 0
	}
	return study.Patience(ending)
}

// inquire answers from the files if that is quicker than a solve, and otherwise passes the inquiry on.
func (e *engineRole) inquire(r request, name string, answer inquiry, params studyParams) (any, error) {
	source := e.remote(r.reportSolving)
	_, _ = e.library.open(r) // without files, the source covers nothing
	p, err := params.start(r, source)
	if err != nil {
		return nil, err
	}
	if patience := e.patience(p.Ending()); patience > 0 && source.Covers(p, metric.DTM) {
		ctx, cancel := context.WithTimeout(r.Context, patience)
		defer cancel()
		progress := func(done, total int) { r.report(report{Solving: judged(done, total)}) }
		result, err := answer(request{ctx, r.report, r.board}, source, study.Options{Drawing: source.drawing, Progress: progress}, params)
		if err == nil || ctx.Err() == nil || r.Err() != nil {
			return result, err
		}
	}
	e.recall.enter(p.Ending())
	winner := p.Ending().Stronger()
	return call[json.RawMessage](r, e.peer, name, passedOn{newSubject(metric.DTM, winner, p.Ending()), params}, func(p inquiryProgress) {
		if p.Solve != nil {
			source.update(winner, p.Solve)
		} else {
			r.report(report{Solving: p.Judged})
		}
	})
}

func (s *solverRole) inquire(r request, answer inquiry, params passedOn) (any, error) {
	_, winner, err := params.parse()
	if err != nil {
		return nil, err
	}
	p, err := params.start(r, nil)
	if err != nil {
		return nil, err
	}
	var moves *solving
	solver := s.beginWith(r, func(p solve.Progress) any {
		if p.Ending == (rules.Ending{}) {
			return inquiryProgress{Judged: moves}
		}
		return inquiryProgress{Solve: new(newProgress(p))}
	})
	if err := s.restore(r, metric.DTM, winner, []rules.Position{p}); err != nil {
		return nil, err
	}
	return answer(r, yielding{s, solver}, study.Options{
		Drawing:  func(sp []rules.Position) probe.Source { return yielding{s, solver.Drawing(sp)} },
		Progress: func(done, total int) { moves = judged(done, total) },
	}, params.studyParams)
}

// yielding is a solver that reports, collects its garbage and looks for its cancellation even while it solves nothing.
type yielding struct {
	role   *solverRole
	solver *solve.Solver
}

func (y yielding) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	y.role.progress(solve.Progress{Reserved: y.role.reserved})
	return y.solver.Depths(ctx, m, winner, positions)
}
