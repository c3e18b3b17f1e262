package program

import (
	"time"

	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// An engineRole answers the calls that need depths, which it gets from files and from the solvers.
type engineRole struct {
	peer    *peer
	recall  recall
	library library
}

func newEngineRole(send func(text string)) *engineRole {
	p := newPeer(send)
	return &engineRole{peer: p, library: library{peer: p}}
}

// era tells the host how to number a call to a solver: see [recall.enter].
func (e *engineRole) era(r request, params endingParams) (int, error) {
	ending, err := r.ending(params.Ending)
	if err != nil {
		return 0, err
	}
	return e.recall.enter(ending), nil
}

type valueParams struct {
	FEN     string   `json:"fen"`
	Metrics []string `json:"metrics"`
}

// value gives a position's answer, and reports each step towards it.
func (e *engineRole) value(r request, params valueParams) (*answer, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return nil, err
	}
	metrics, err := eachOrFail(params.Metrics, metric.Parse)
	if err != nil {
		return nil, err
	}
	source := e.remote(func(source *remote) {
		if partial, err := probe.New(&e.recall, probe.Options{}).Probe(r, p, metrics...); err == nil {
			r.report(report{source.solving(), newAnswer(partial, metrics, &source.origin)})
		}
	})
	defer time.AfterFunc(blink, func() { source.changed(source) }).Stop()
	whole, err := source.tablebase().Probe(r, p, metrics...)
	if err != nil {
		return nil, err
	}
	return newAnswer(whole, metrics, &source.origin), nil
}

// probe gives the /standard object.
func (e *engineRole) probe(r request, params fenParams) (probe.Answer, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return probe.Answer{}, err
	}
	return e.remote(func(*remote) {}).tablebase().Probe(r, p)
}

type lineParams struct {
	FEN        string `json:"fen"`
	Attack     string `json:"attack"`
	Defence    string `json:"defence"`
	IgnoreRule bool   `json:"ignoreRule"`
}

type line struct {
	Moves   []step `json:"moves"`
	Outcome string `json:"outcome"`
}

func (e *engineRole) line(r request, params lineParams) (line, error) {
	p, err := r.position(params.FEN)
	if err != nil {
		return line{}, err
	}
	strategies, err := eachOrFail([]string{params.Attack, params.Defence}, probe.ParseStrategy)
	if err != nil {
		return line{}, err
	}
	options := probe.LineOptions{Attack: strategies[0], Defence: strategies[1], IgnoreRule: params.IgnoreRule}
	played, err := e.remote(r.reportSolving).tablebase().Line(r, p, options)
	if err != nil {
		return line{}, err
	}
	outcome := "This line: " + played.Summary()
	switch {
	case played.End == probe.Drawn && len(played.Moves) == 0:
		outcome = "A drawn position has no best line: every drawing move is as good as another"
	case params.IgnoreRule:
		outcome += ", with the 50-move rule ignored"
	}
	moves := each(played.Moves, func(m rules.Move) step {
		s := newStep(p, m)
		p = p.Play(m)
		return s
	})
	return line{moves, sentence(outcome)}, nil
}

func (r request) reportSolving(source *remote) {
	if s := source.solving(); s != nil {
		r.report(report{Solving: s})
	}
}
