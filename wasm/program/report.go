package program

// reportMethods serves the pages about endings. site/endings/protocol.ts documents each method.
func (e *engineRole) reportMethods() methods { return methods{} }

// reportMethods are the solver's part in that.
func (s *solverRole) reportMethods() methods { return methods{} }
