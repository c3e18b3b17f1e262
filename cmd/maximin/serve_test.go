package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
)

func TestServe(t *testing.T) {
	site := fstest.MapFS{"index.html": {Data: []byte("<p>page")}, "engine.wasm": {Data: []byte("\x00asm")}}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	start := func(addr string) error {
		s := streams{out: stdout}
		return serve(ctx, &invocation{addr: addr, streams: s, progress: newProgress(s)}, site)
	}
	ended := make(chan error)
	go func() { ended <- start("127.0.0.1:0") }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	url := strings.TrimSpace(line)
	if err != nil || !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("it printed %q, %v", line, err)
	}

	for _, c := range []struct {
		method, path, contentType string
		status                    int
	}{
		{http.MethodGet, "?fen=8/8", "text/html", http.StatusOK},
		{http.MethodHead, "engine.wasm", "application/wasm", http.StatusOK},
		{http.MethodGet, "missing.js", "text/plain", http.StatusNotFound},
		{http.MethodGet, "../serve.go", "text/plain", http.StatusNotFound},
		{http.MethodPost, "", "text/plain", http.StatusMethodNotAllowed},
	} {
		request, err := http.NewRequestWithContext(ctx, c.method, url+c.path, http.NoBody)
		if err != nil {
			t.Fatal(err)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != c.status || !strings.HasPrefix(response.Header.Get("Content-Type"), c.contentType) {
			t.Errorf("%s /%s: got %s, %s", c.method, c.path, response.Status, response.Header.Get("Content-Type"))
		}
	}

	if err := start(strings.Trim(strings.TrimPrefix(url, "http:"), "/")); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("a second server on the same address gives %v", err)
	}
	stop()
	if err := <-ended; err != nil {
		t.Errorf("the shutdown gives %v", err)
	}
}
