package worker_test

import (
	"net/http"
	"strings"
	"testing"

	"maximin/tables/store"
	"maximin/worker"
)

// BenchmarkStandard times the handler alone on a warm position with many moves.
func BenchmarkStandard(b *testing.B) {
	dir := b.TempDir()
	generate(b, dir, "KQRvK")
	h := worker.New(store.Dir(dir), worker.Options{})
	const target = "/standard?fen=8/8/2k5/8/5Q2/8/7R/2K5"
	if w := get(h, target); w.Code != http.StatusOK || strings.Contains(w.Body.String(), "unknown") {
		b.Fatalf("got %d %s", w.Code, w.Body)
	}
	b.ReportAllocs()
	for b.Loop() {
		get(h, target)
	}
}
