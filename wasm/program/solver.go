package program

import (
	"errors"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

const (
	// tableMemory is the most that a worker keeps: the DTM and DTZ of the largest pawnless ending, with
	// room to solve. The host lets only one worker grow so far.
	tableMemory = 384 << 20
	// garbage is how much of it a solver lets pile up. Memory that it has once taken is never given back.
	garbage = 8 << 20
	// reportEvery is how often a solve reports and looks for its cancellation.
	reportEvery = 40 * time.Millisecond
)

// A table is one colour's wins in one ending, counted in one metric.
type table struct {
	Ending string `json:"ending"`
	Winner string `json:"winner"`
	Metric string `json:"metric"`
}

func newTable(m metric.Metric, winner board.Color, ending rules.Ending) table {
	return table{ending.String(), colorName(winner), m.String()}
}

func (t table) parse() (metric.Metric, board.Color, error) {
	m, err := metric.Parse(t.Metric)
	if err != nil {
		return m, 0, err
	}
	winner, err := parseColor(t.Winner)
	return m, winner, err
}

type progress struct {
	table
	Depth  int            `json:"depth"`
	Done   int            `json:"done"`
	Total  int            `json:"total"`
	Depths []metric.Depth `json:"depths,omitempty"`
}

// A subject is the table that a call to a solver is about. The parameters of every such call embed
// one, by which the host picks the worker.
type subject struct {
	table
	Variant string `json:"variant"`
}

func newSubject(m metric.Metric, winner board.Color, ending rules.Ending) subject {
	return subject{newTable(m, winner, ending), ending.Board().Name}
}

type depthsParams struct {
	subject
	FENs []string `json:"fens"`
	// Drawn makes the game Chess(SP).
	Drawn []string `json:"drawn,omitempty"`
}

type deepest struct {
	Depth metric.Depth `json:"depth"`
	FEN   string       `json:"fen"`
}

// A solverRole answers the calls that solve. The host sends them one at a time.
type solverRole struct {
	yield    func()
	solver   *solve.Solver
	request  request
	reported time.Time
	// word turns the solver's progress into the report of the request in hand.
	word func(solve.Progress) any
	// reserved is the solver's memory for tables, and live the rest of the heap after the last collection.
	reserved, live int64

	// lastView is the solver for the Chess(SP) that viewKey names.
	lastView *solve.Solver
	viewKey  []string

	shelf Shelf
	// due holds the tables that the shelf lacks, by name, and refused says that it takes no more.
	due     map[string]question
	refused bool
	// worked is the time spent solving.
	worked time.Duration
}

func newProgress(p solve.Progress) progress {
	return progress{newTable(p.Metric, p.Winner, p.Ending), p.Depth, p.Done, p.Total, p.Depths}
}

// begin gives the solver, which reports its [progress] to r from now on.
func (s *solverRole) begin(r request) *solve.Solver {
	return s.beginWith(r, func(p solve.Progress) any { return newProgress(p) })
}

// beginWith is [solverRole.begin] for a request with reports of its own.
func (s *solverRole) beginWith(r request, word func(solve.Progress) any) *solve.Solver {
	if s.solver == nil {
		s.solver = solve.New(solve.Options{Threads: 1, Memory: tableMemory, Progress: s.progress})
		debug.SetGCPercent(-1)
	}
	s.collect(s.reserved)
	s.request, s.word, s.reported = r, word, time.Now()
	return s.solver
}

func (s *solverRole) progress(p solve.Progress) {
	if time.Since(s.reported) < reportEvery {
		return
	}
	s.worked += time.Since(s.reported)
	s.request.report(s.word(p))
	s.collect(p.Reserved)
	s.yield()
	s.reported = time.Now()
}

// collect stands in for the collector's own pacing, which would either let a heap full of tables
// double or run each time that they grow.
func (s *solverRole) collect(reserved int64) {
	rest := func() int64 {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc) - reserved
	}
	if s.reserved = reserved; rest() > s.live+garbage {
		runtime.GC()
		s.live = rest()
	}
}

// A query is a question about some positions, with the solver of its game.
type query struct {
	solver    *solve.Solver
	metric    metric.Metric
	winner    board.Color
	positions []rules.Position
}

// prepare begins a request about some positions, and loads what the shelf has of their tables.
func (s *solverRole) prepare(r request, params depthsParams) (q query, err error) {
	if q.metric, q.winner, err = params.parse(); err != nil {
		return q, err
	}
	if q.positions, err = eachOrFail(params.FENs, r.position); err != nil {
		return q, err
	}
	q.solver = s.begin(r)
	if err = s.restore(r, q.metric, q.winner, q.positions); err == nil && len(params.Drawn) > 0 {
		q.solver, err = s.view(r, q.winner, params.Drawn)
	}
	return q, err
}

func (s *solverRole) depths(r request, params depthsParams) ([]metric.Depth, error) {
	q, err := s.prepare(r, params)
	if err != nil {
		return nil, err
	}
	depths, err := q.solver.Depths(r, q.metric, q.winner, q.positions)
	if err == nil && slices.Contains(depths, metric.Pending) {
		return nil, errors.New("the solver finished without valuing every position")
	}
	return depths, err
}

func (s *solverRole) deepest(r request, params table) ([]deepest, error) {
	m, winner, err := params.parse()
	if err != nil {
		return nil, err
	}
	ending, err := r.ending(params.Ending)
	if err != nil {
		return nil, err
	}
	found, err := s.begin(r).Longest(r, m, winner, ending)
	if err != nil {
		return nil, err
	}
	return each(found[:], func(d solve.Deepest) deepest {
		if !d.Depth.Wins() {
			return deepest{Depth: d.Depth}
		}
		return deepest{d.Depth, d.Example.FEN()}
	}), nil
}
