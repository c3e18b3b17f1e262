package program

// studyMethods serves the screen of studies. site/study/protocol.ts documents each method.
func (e *engineRole) studyMethods() methods { return methods{} }

// studyMethods are the solver's part in that.
func (s *solverRole) studyMethods() methods { return methods{} }
