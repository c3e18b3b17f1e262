//go:build js

// Command solver is the module that a page loads when something must be solved.
package main

import (
	"io"
	"syscall/js"

	"maximin/tables/rules"
	"maximin/wasm/host"
	"maximin/wasm/program"
)

func main() { host.Serve(program.NewSolver(host.Send, func() { host.Await("nextTask") }, shelf{})) }

// A shelf is site/engine/shelf.ts, which streams a table in pieces so that it is never in memory twice.
type shelf struct{}

func (shelf) Open(name string) io.Reader {
	if host.Await("openSaved", name).Bool() {
		return shelf{}
	}
	return nil
}

func (shelf) Read(p []byte) (int, error) {
	if n := js.CopyBytesToGo(p, host.Await("readSaved", len(p))); n > 0 {
		return n, nil
	}
	return 0, io.EOF
}

func (shelf) Put(name string, ending rules.Ending, write func(io.Writer) bool) bool {
	return host.Await("closeSaved", name, ending.Board().Name, ending.String(), write(shelf{})).Bool()
}

func (shelf) Write(p []byte) (int, error) {
	host.Await("writeSaved", host.Bytes(p))
	return len(p), nil
}

func (shelf) Remove(name string) { host.Await("removeSaved", name) }
