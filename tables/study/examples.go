package study

import _ "embed" // for the examples

//go:embed examples.pgn
var examples string

// Examples gives the studies of Haworth & Rusz's paper as PGN, each with its composer. One that takes
// minutes to solve says so in a tag named Cost.
func Examples() string { return examples }
