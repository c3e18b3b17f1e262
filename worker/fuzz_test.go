package worker_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"maximin/tables/store"
	"maximin/worker"
)

func FuzzRequest(f *testing.F) {
	dir := f.TempDir()
	file := generate(f, dir, "KRvK")[0].Name
	h := worker.New(store.Dir(dir), worker.Options{Log: quiet, CacheBytes: 1 << 20})
	for _, target := range []string{
		rookMate, rookMate + "_b_-_-_99_1&dtc=always", "/standard/mainline?fen=8/8/8/3k4/8/8/8/R3K3_w_Q", "/standard?fen=%zz;fen",
		"/starchess?fen=K14,L18/K21_w", "/chess-wd?fen=8", "/tables/manifest.json", "/tables/../" + file, "/tables/" + file,
	} {
		path, query, _ := strings.Cut(target, "?")
		f.Add(path, query, "bytes=5-9", "*/*")
		f.Add(path, query, "bytes=-0", "application/cbor;q=0.5")
	}
	f.Fuzz(func(t *testing.T, path, query, span, accept string) {
		r, w := httptest.NewRequest(http.MethodGet, "/", http.NoBody), httptest.NewRecorder()
		r.URL, r.Header = &url.URL{Path: path, RawQuery: query}, http.Header{"Range": {span}, "Accept": {accept}}
		h.ServeHTTP(w, r)
		if w.Code >= http.StatusInternalServerError ||
			w.Code == http.StatusOK && w.Header().Get("Content-Type") == "application/json" && !json.Valid(w.Body.Bytes()) {
			t.Errorf("got %d %.200q", w.Code, w.Body)
		}
	})
}
