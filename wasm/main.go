//go:build js

// Command wasm connects package program to the JavaScript of a worker.
package main

import (
	"syscall/js"

	"maximin/wasm/program"
)

// main serves the host that site/engine/run-go.ts has set up as the global "maximin".
func main() {
	host := js.Global().Get("maximin")
	resumed := make(chan struct{}, 1)
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	})
	// Control returns to JavaScript only while every goroutine is blocked.
	yield := func() {
		host.Call("nextTask", resume)
		<-resumed
	}
	receive := program.New(func(text string) { host.Call("send", text) }, yield)
	host.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		receive(args[0].String())
		return nil
	}))
	select {}
}
