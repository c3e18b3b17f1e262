//go:build js

// Command engine is the module that a page needs first: the rules and the prober, without the solver.
package main

import (
	"maximin/wasm/host"
	"maximin/wasm/program"
)

func main() { host.Serve(program.NewEngine(host.Send)) }
