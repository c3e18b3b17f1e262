//go:build js

// Command edge is the Go half of the Cloudflare Worker: it connects package worker to program.ts.
package main

import (
	"bytes"
	"context"
	"log"
	"net/http"
	"net/url"
	"runtime/debug"
	"syscall/js"
	"time"

	"maximin/tables/format"
	"maximin/worker"
)

// An isolate has 128 MB for JavaScript and WebAssembly together, and WebAssembly's memory never shrinks.
const (
	cacheBytes  = 24 << 20
	memoryLimit = 72 << 20
)

// refresh is long because each reading of the manifest is paid for.
const refresh = time.Minute

// main adds its functions to the object that program.ts has set up as the global "maximin".
func main() {
	debug.SetMemoryLimit(memoryLimit)
	log.SetFlags(0)
	host := js.Global().Get("maximin")
	handler := worker.New(bucket{}, worker.Options{
		CacheBytes: cacheBytes, Refresh: refresh, Timeout: time.Duration(host.Get("timeout").Int()) * time.Millisecond,
	})
	host.Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(handler, args[0], args[1])
		return nil
	}))
	// Any call runs the timers that are due.
	host.Set("tick", js.FuncOf(func(js.Value, []js.Value) any { return nil }))
	select {}
}

// serve answers a Question of program.ts. It posts the reads that it needs, and last the reply.
func serve(handler http.Handler, question, post js.Value) {
	w := &response{header: http.Header{}}
	target := &url.URL{Path: question.Get("path").String(), RawQuery: question.Get("query").String()}
	if path, err := url.PathUnescape(target.Path); err == nil {
		target.Path = path
	}
	r := &http.Request{Method: question.Get("method").String(), URL: target, Header: http.Header{}}
	headers := question.Get("headers")
	for i := range headers.Length() {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	handler.ServeHTTP(w, r.WithContext(context.WithValue(context.Background(), postKey{}, post)))
	post.Invoke(w.reply())
}

// A response collects a Reply of program.ts.
type response struct {
	status int
	header http.Header
	body   bytes.Buffer
	part   any
}

func (w *response) Header() http.Header { return w.header }

func (w *response) WriteHeader(status int) { w.status = status }

func (w *response) Write(p []byte) (int, error) { return w.body.Write(p) }

func (w *response) SendFile(status int, file format.File, part format.Extent) {
	w.status, w.part = status, partOf(file.Name, part)
}

func (w *response) reply() map[string]any {
	var headers []any
	for name, values := range w.header {
		for _, value := range values {
			headers = append(headers, []any{name, value})
		}
	}
	var body any
	if w.body.Len() > 0 {
		array := js.Global().Get("Uint8Array").New(w.body.Len())
		js.CopyBytesToJS(array, w.body.Bytes())
		body = array
	}
	return map[string]any{"status": max(w.status, http.StatusOK), "headers": headers, "body": body, "part": w.part}
}
