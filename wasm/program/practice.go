package program

// practiceMethods serves practice and lessons. site/teach/protocol.ts documents each method.
func (e *engineRole) practiceMethods() methods { return methods{} }

// practiceMethods are the solver's part in that.
func (s *solverRole) practiceMethods() methods { return methods{} }
