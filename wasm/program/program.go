// Package program is maximin for a browser or Node: the tables packages behind one protocol of JSON
// messages, whose methods and types site/engine/protocol.ts documents.
//
// The host runs two modules. One is the engine: it has the rules, reads prebuilt tables through the
// host, and never computes for long. It asks the host for the depths that the files lack, and the host
// passes each such call to a worker with the other module, which solves that colour's wins. So the
// board stays responsive, the colours are solved at once without shared memory, and the host can
// free a solver's memory by replacing its worker.
package program

import (
	"encoding/json"
	"errors"

	"maximin/tables/rules"
)

// NewEngine serves the engine's methods. It sends packets with send, and gives the function that
// takes incoming ones, which never blocks.
func NewEngine(send func(text string)) (receive func(text string)) {
	p := newPeer(send)
	engine := &engineRole{peer: p, library: library{peer: p}}
	p.handlers = map[string]handler{
		"read":      forPeople(method(read)),
		"pgn":       forPeople(method(writePGN)),
		"view":      forPeople(method(describe)),
		"edit":      forPeople(method(edit)),
		"catalogue": forPeople(method(listCatalogue)),
		"metrics":   forPeople(method(describeMetrics)),
		"random":    forPeople(method(random)),
		"longest":   forPeople(method(engine.longest)),
		"value":     forPeople(method(engine.value)),
		"line":      forPeople(method(engine.line)),
		"offer":     forPeople(method(engine.offer)),
		"prefetch":  method(engine.prefetch),
		"probe":     method(engine.probe),
	}
	return p.receive
}

// NewSolver is [NewEngine] for a solver's methods. It calls yield during a solve to let packets come in.
func NewSolver(send func(text string), yield func(), shelf Shelf) (receive func(text string)) {
	p, solver := newPeer(send), &solverRole{yield: yield, shelf: shelf, due: map[string]question{}}
	p.handlers = map[string]handler{"depths": method(solver.depths), "deepest": method(solver.deepest), "save": method(solver.save)}
	return p.receive
}

// forPeople turns a handler's errors into sentences that the page shows as they are.
func forPeople(handle handler) handler {
	return func(r request, params json.RawMessage) (any, error) {
		result, err := handle(r, params)
		if err == nil {
			return result, nil
		}
		text := err.Error()
		if illegal, ok := errors.AsType[*rules.IllegalError](err); ok {
			text = illegal.Explain()
		} else if cause, ok := errors.AsType[remoteError](err); ok {
			text = cause.Error()
		}
		return nil, errors.New(sentence(text))
	}
}
