package program

import (
	"context"
	"fmt"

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
	// Banned holds the names of roles, by the name of a colour.
	Banned map[string][]string `json:"banned"`
}

// An inquiry is a method that needs an analyst. An analyst asks thousands of small questions, too many
// to send from one worker to another, so it works where the depths are: beside the files or the solver.
type inquiry func(request, *study.Analyst, studyParams) (sheet, error)

func inquiries() map[string]inquiry {
	return map[string]inquiry{"studyCheck": checkStudy, "studyZugzwang": testZugzwang, "studyUnder": showUnder, "studyBan": compareBan}
}

// studyMethods serves the screen of studies. site/study/protocol.ts documents each method.
func (e *engineRole) studyMethods() methods {
	all := methods{"studyList": method(listStudies), "studyExamples": method(listExamples), "studyKey": method(e.studyKey)}
	for name, answer := range inquiries() {
		all[name] = method(func(r request, params studyParams) (sheet, error) { return e.inquire(r, name, answer, params) })
	}
	return all
}

// studyMethods are the solver's part in that.
func (s *solverRole) studyMethods() methods {
	all := methods{"studyDependents": method(s.dependents)}
	for name, answer := range inquiries() {
		all[name] = method(func(r request, params passedOn) (sheet, error) { return s.inquire(r, answer, params) })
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

// firstSolvable gives the position that a text holds, or the first of its game that can be solved.
func (r request) firstSolvable(text string) (rules.Position, error) {
	pasted, err := pgn.PasteOn(r.board, text)
	if err != nil {
		return rules.Position{}, err
	}
	if pasted.Game == nil {
		return pasted.Setup.Position()
	}
	return firstSolvable(pasted.Game).Position, nil
}

// inquire answers from the files if they spare a long solve, and otherwise passes the inquiry on.
func (e *engineRole) inquire(r request, name string, answer inquiry, params studyParams) (sheet, error) {
	p, err := r.firstSolvable(params.Text)
	if err != nil {
		return sheet{}, err
	}
	source := e.remote(r.reportSolving)
	if files, err := e.library.open(r); err == nil && p.Occupied().Count() >= largeMen && files.Covers(p, metric.DTM) {
		progress := func(done, total int) { r.report(report{Solving: judged(done, total)}) }
		return answer(r, study.New(source, study.Options{Drawing: source.drawing, Progress: progress}), params)
	}
	winner := p.Ending().Stronger()
	return call[sheet](r, e.peer, name, passedOn{newSubject(metric.DTM, winner, p.Ending()), params}, func(p inquiryProgress) {
		if p.Solve != nil {
			source.update(winner, p.Solve)
		} else {
			r.report(report{Solving: p.Judged})
		}
	})
}

func (s *solverRole) inquire(r request, answer inquiry, params passedOn) (sheet, error) {
	_, winner, err := params.parse()
	if err != nil {
		return sheet{}, err
	}
	p, err := r.firstSolvable(params.Text)
	if err != nil {
		return sheet{}, err
	}
	var moves *solving
	solver := s.beginWith(r, func(p solve.Progress) any {
		if p.Ending == (rules.Ending{}) {
			return inquiryProgress{Judged: moves}
		}
		return inquiryProgress{Solve: new(newProgress(p))}
	})
	if err := s.restore(r, metric.DTM, winner, []rules.Position{p}); err != nil {
		return sheet{}, err
	}
	return answer(r, study.New(yielding{s, solver}, study.Options{
		Drawing:  func(sp []rules.Position) probe.Source { return yielding{s, solver.Drawing(sp)} },
		Progress: func(done, total int) { moves = judged(done, total) },
	}), params.studyParams)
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
