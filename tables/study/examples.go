package study

import _ "embed" // for the examples

//go:embed examples.pgn
var examples string

// Examples gives the studies of Haworth & Rusz's paper as PGN, each with its composer. Those of six
// men take minutes to solve.
func Examples() string { return examples }
