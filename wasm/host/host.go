//go:build js

// Package host connects package program to the JavaScript of a worker: the global "maximin" that
// site/engine/run-go.ts sets up.
package host

import "syscall/js"

var bridge = js.Global().Get("maximin")

// Send posts a packet.
func Send(text string) { bridge.Call("send", text) }

// Serve passes every incoming packet to receive, and never returns.
func Serve(receive func(text string)) {
	bridge.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		receive(args[0].String())
		return nil
	}))
	select {}
}

// Await calls a method of the host, and waits for its promise, which must not be rejected. Control
// returns to JavaScript only while every goroutine is blocked.
func Await(method string, args ...any) js.Value {
	results := make(chan js.Value, 1)
	resume := js.FuncOf(func(_ js.Value, args []js.Value) any {
		results <- args[0]
		return nil
	})
	defer resume.Release()
	bridge.Call(method, args...).Call("then", resume)
	return <-results
}
