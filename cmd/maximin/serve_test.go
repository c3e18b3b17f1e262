package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestServe(t *testing.T) {
	site := fstest.MapFS{"index.html": {Data: []byte("<p>page")}, "engine.wasm": {Data: []byte("\x00asm")}}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	tables := t.TempDir()
	start := func(addr string) error {
		s := streams{out: stdout, err: io.Discard}
		return serve(ctx, &invocation{addr: addr, tables: tables, streams: s, progress: newProgress(s)}, site)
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
		{http.MethodGet, "standard?fen=8/8/8/3k4/8/8/8/R3K3", "application/json", http.StatusOK},
		{http.MethodGet, "standard?fen=" + strings.Repeat("8", 2*maxHeaderBytes), "text/plain", http.StatusRequestHeaderFieldsTooLarge},
		{http.MethodGet, "tables/manifest.json", "application/json", http.StatusOK},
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
			t.Errorf("%s /%.40s: got %s, %s", c.method, c.path, response.Status, response.Header.Get("Content-Type"))
		}
	}

	if err := start(strings.Trim(strings.TrimPrefix(url, "http:"), "/")); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("a second server on the same address gives %v", err)
	}
	stop()
	if err := <-ended; err != nil {
		t.Errorf("the shutdown gives %v", err)
	}

	if err := os.WriteFile(filepath.Join(tables, "manifest.json"), []byte("<html>"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := start("127.0.0.1:0"); err == nil || !strings.Contains(err.Error(), "unreadable") {
		t.Errorf("a damaged manifest gives %v", err)
	}
}
