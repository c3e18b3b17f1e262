package program

import (
	"time"

	"maximin/tables/metric"
	"maximin/tables/probe"
)

// An engineRole answers the calls that need depths, which it gets from files and from the solvers.
type engineRole struct {
	peer    *peer
	recall  recall
	library library
}

func newEngineRole(send Port) *engineRole {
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
			r.report(report{Solving: source.solving(), Answer: newAnswer(partial, metrics, &source.origin)})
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

func (r request) reportSolving(source *remote) {
	if s := source.solving(); s != nil {
		r.report(report{Solving: s})
	}
}
