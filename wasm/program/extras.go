package program

// The lean engine is built without this file and those of the screens: see site/build/wasm.sh.

// NewExtras is [NewEngine] for the methods that are loaded on demand. Their errors are sentences.
func NewExtras(send Port) (receive Port) {
	e := newEngineRole(send)
	all := join(e.explorerMethods(), e.studyMethods(), e.reportMethods(), e.practiceMethods())
	for name, handle := range all {
		all[name] = forPeople(handle)
	}
	return e.peer.serving(all)
}

// explorerMethods serves the explorer's tools.
func (e *engineRole) explorerMethods() methods {
	return methods{
		"pgn":       method(writePGN),
		"prepend":   method(prepend),
		"pass":      method(pass),
		"fairies":   method(listFairies),
		"rules":     method(describeRules),
		"compare":   method(e.compare),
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
