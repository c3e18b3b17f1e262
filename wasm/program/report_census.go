package program

import (
	"cmp"
	"errors"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// examplesShown is the number of positions that a bar of the histogram opens.
const examplesShown = 4

// A colorPair holds a value for each colour.
type colorPair[T any] struct {
	White T `json:"white"`
	Black T `json:"black"`
}

func newColorPair[T any](value func(board.Color) T) colorPair[T] {
	return colorPair[T]{value(board.White), value(board.Black)}
}

// depthCounts are one colour's wins with one colour to move.
type depthCounts struct {
	Legal    int64    `json:"legal"`
	Counts   []int64  `json:"counts"`
	Examples []string `json:"examples"`
}

// A censusReport is both colours' wins, by the winner and then by the colour to move.
type censusReport = colorPair[colorPair[depthCounts]]

type censusParams struct {
	Ending string `json:"ending"`
	Metric string `json:"metric"`
}

func (p censusParams) parse(r request) (metric.Metric, rules.Ending, error) {
	m, err := metric.Parse(p.Metric)
	if m == metric.Syzygy {
		err = errors.New("an ending's depths are in moves, and Syzygy's DTZ counts plies: use dtz50")
	}
	if err != nil {
		return m, rules.Ending{}, err
	}
	ending, err := r.wholeEnding(p.Ending)
	return m, ending, err
}

type censusProgress struct {
	progress
	Found [2][]int64 `json:"found"`
}

// census has both solvers count their wins, and reports what they have found as they go.
func (e *engineRole) census(r request, params censusParams) (censusReport, error) {
	m, ending, err := params.parse(r)
	if err != nil {
		return censusReport{}, err
	}
	var mu sync.Mutex
	none := newColorPair(func(board.Color) depthCounts { return depthCounts{Counts: []int64{}, Examples: []string{}} })
	wins := [2]colorPair[depthCounts]{none, none}
	soFar := func() censusReport {
		mu.Lock()
		defer mu.Unlock()
		return censusReport{wins[board.White], wins[board.Black]}
	}
	source := e.remote(func(source *remote) {
		r.report(struct {
			report
			Census censusReport `json:"census"`
		}{report{Solving: source.solving()}, soFar()})
	})
	learn := func(winner board.Color, found colorPair[depthCounts], p *progress) {
		mu.Lock()
		wins[winner] = found
		mu.Unlock()
		source.update(winner, p)
	}
	var failures [2]error
	var running sync.WaitGroup
	for winner := range board.Color(2) {
		running.Go(func() {
			found, err := call[colorPair[depthCounts]](r, e.peer, "report.census", newSubject(m, winner, ending), func(p censusProgress) {
				learn(winner, newColorPair(func(turn board.Color) depthCounts {
					return depthCounts{Counts: append([]int64{}, p.Found[turn]...), Examples: []string{}}
				}), &p.progress)
			})
			if failures[winner] = err; err == nil {
				learn(winner, found, nil)
			}
		})
	}
	running.Wait()
	return soFar(), cmp.Or(failures[:]...)
}

// about reads the table that a call to a solver names.
func (r request) about(t table) (metric.Metric, board.Color, rules.Ending, error) {
	m, winner, err := t.parse()
	ending, endingErr := r.ending(t.Ending)
	return m, winner, ending, cmp.Or(err, endingErr)
}

func (s *solverRole) census(r request, params subject) (colorPair[depthCounts], error) {
	m, winner, ending, err := r.about(params.table)
	if err != nil {
		return colorPair[depthCounts]{}, err
	}
	solver := s.beginWith(r, func(p solve.Progress) any { return censusProgress{newProgress(p), p.Found} })
	census, err := solver.Census(r, m, winner, ending)
	return newColorPair(func(turn board.Color) depthCounts {
		return depthCounts{
			Legal:  census[turn].Legal.Placements,
			Counts: each(census[turn].Depths, func(l solve.Level) int64 { return l.Placements }),
			Examples: each(census[turn].Depths, func(l solve.Level) string {
				if l.Example.Board() == nil {
					return ""
				}
				return l.Example.FEN()
			}),
		}
	}), err
}

// A barChoice is a bar of the histogram, and the seed of its examples.
type barChoice struct {
	Turn  string       `json:"turn"`
	Depth metric.Depth `json:"depth"`
	Seed  uint64       `json:"seed"`
}

type examplesParams struct {
	subject
	barChoice
}

func (e *engineRole) examples(r request, params examplesParams) ([]string, error) {
	_, winner, _, err := r.about(params.table)
	if err != nil {
		return nil, err
	}
	return solveCall[[]string](r, e.remote(r.reportSolving), "report.examples", winner, params)
}

func (s *solverRole) examples(r request, params examplesParams) ([]string, error) {
	m, winner, ending, err := r.about(params.table)
	turn, turnErr := parseColor(params.Turn)
	if err := cmp.Or(err, turnErr); err != nil {
		return nil, err
	}
	positions, err := s.begin(r).Examples(r, m, winner, ending, turn, params.Depth, examplesShown, params.Seed)
	return each(positions, rules.Position.FEN), err
}
