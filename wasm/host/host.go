//go:build js

// Package host connects package program to the JavaScript of a worker: the global "maximin" that
// site/engine/run-go.ts sets up.
package host

import "syscall/js"

var bridge = js.Global().Get("maximin")

// Send posts a packet.
func Send(text string, data []byte) {
	if data == nil {
		bridge.Call("send", text)
	} else {
		bridge.Call("send", text, Bytes(data))
	}
}

// Bytes gives a copy of some bytes as a Uint8Array.
func Bytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Serve passes every incoming packet to receive, and never returns.
func Serve(receive func(text string, data []byte)) {
	bridge.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var data []byte
		if args[1].Truthy() {
			data = make([]byte, args[1].Length())
			js.CopyBytesToGo(data, args[1])
		}
		receive(args[0].String(), data)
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
