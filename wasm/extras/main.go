//go:build js

// Command extras is the module that a page loads for whatever a first verdict does not need.
package main

import (
	"maximin/wasm/host"
	"maximin/wasm/program"
)

func main() { host.Serve(program.NewExtras(host.Send)) }
