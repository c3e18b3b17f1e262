// Package program is maximin for a browser or Node: the tables packages behind one protocol of JSON
// messages, whose methods and types site/engine/protocol.ts documents.
//
// The host runs three modules. One is the engine: it has the rules, reads prebuilt tables through the
// host, and never computes for long. The extras are a second such engine, which has the methods that a
// first verdict does not need. Both ask the host for the depths that the files lack, and the host
// passes each such call to a worker with the third module, which solves that colour's wins. So the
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
func NewEngine(send Port) (receive Port) {
	e := newEngineRole(send)
	return e.peer.serving(methods{
		"board":    forPeople(method(nameBoard)),
		"read":     forPeople(method(readPosition)),
		"view":     forPeople(method(describe)),
		"value":    forPeople(method(e.value)),
		"line":     forPeople(method(e.line)),
		"prefetch": method(e.prefetch),
		"probe":    method(e.probe),
		"era":      method(e.era),
	})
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
