// Package program is maximin for a browser or Node: the tables packages behind one protocol of JSON
// messages, whose methods and types site/engine/protocol.ts documents.
//
// The host runs the program in three workers. One is the engine: it has the rules, never computes
// for long, and asks the host for depths. The host passes each such call to the worker that solves
// that colour's wins. So the board stays responsive, the colours are solved at once without shared
// memory, and the host can free a solver's memory by replacing its worker.
package program

import (
	"encoding/json"
	"errors"

	"maximin/tables/rules"
)

// New serves every method, and gives the function that takes incoming packets, which never blocks.
// It sends packets with send, and calls yield during a solve to let packets come in.
func New(send func(text string), yield func()) (receive func(text string)) {
	p := newPeer(send)
	engine, solver := &engineRole{peer: p}, &solverRole{yield: yield}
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
		"probe":     method(engine.probe),
		"depths":    method(solver.depths),
		"deepest":   method(solver.deepest),
	}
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
