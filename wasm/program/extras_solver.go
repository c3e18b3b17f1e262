package program

import "maps"

// NewSolver is [NewEngine] for a solver's methods. It calls yield during a solve to let packets come in.
func NewSolver(send Port, yield func(), shelf Shelf) (receive Port) {
	s := &solverRole{yield: yield, shelf: shelf, due: map[string]question{}}
	own := methods{"depths": method(s.depths), "deepest": method(s.deepest), "ancestor": method(s.ancestor), "save": method(s.save)}
	return newPeer(send).serving(join(own, s.studyMethods(), s.reportMethods()))
}

func join(sets ...methods) methods {
	all := methods{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}
