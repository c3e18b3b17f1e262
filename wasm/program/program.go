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
	"maps"

	"maximin/tables/rules"
)

// NewEngine serves the engine's methods. It sends packets with send, and gives the function that
// takes incoming ones, which never blocks.
func NewEngine(send func(text string)) (receive func(text string)) {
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

// NewExtras is [NewEngine] for the methods that are loaded on demand. Their errors are sentences.
func NewExtras(send func(text string)) (receive func(text string)) {
	e := newEngineRole(send)
	all := join(e.explorerMethods(), e.studyMethods(), e.reportMethods(), e.practiceMethods())
	for name, handle := range all {
		all[name] = forPeople(handle)
	}
	return e.peer.serving(all)
}

// NewSolver is [NewEngine] for a solver's methods. It calls yield during a solve to let packets come in.
func NewSolver(send func(text string), yield func(), shelf Shelf) (receive func(text string)) {
	s := &solverRole{yield: yield, shelf: shelf, due: map[string]question{}}
	own := methods{"depths": method(s.depths), "deepest": method(s.deepest), "ancestor": method(s.ancestor), "save": method(s.save)}
	return newPeer(send).serving(join(own, s.studyMethods(), s.reportMethods(), s.practiceMethods()))
}

// explorerMethods serves the explorer's tools.
func (e *engineRole) explorerMethods() methods {
	return methods{
		"pgn":       method(writePGN),
		"replay":    method(replay),
		"pass":      method(pass),
		"fairies":   method(listFairies),
		"rules":     method(describeRules),
		"compare":   method(e.compare),
		"circles":   method(e.circles),
		"unmoves":   method(e.unmoves),
		"ancestor":  method(e.ancestor),
		"map":       method(e.resultMap),
		"read":      method(read),
		"edit":      method(edit),
		"catalogue": method(listCatalogue),
		"metrics":   method(describeMetrics),
		"random":    method(random),
		"longest":   method(e.longest),
		"offer":     method(e.offer),
	}
}

func join(sets ...methods) methods {
	all := methods{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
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
