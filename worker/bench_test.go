package worker_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"maximin/tables/store"
	"maximin/worker"
)

// BenchmarkStandard times the handler alone on a position with many moves, whose blocks are decoded.
// Each request has a clock of its own, so that no reply is remembered.
func BenchmarkStandard(b *testing.B) {
	dir := b.TempDir()
	generate(b, dir, "KQRvK")
	h := worker.New(store.Dir(dir), worker.Options{})
	const target = "/standard?fen=8/8/2k5/8/5Q2/8/7R/2K5"
	if w := get(h, target); w.Code != http.StatusOK || strings.Contains(w.Body.String(), "unknown") {
		b.Fatalf("got %d %s", w.Code, w.Body)
	}
	b.ReportAllocs()
	for clock := 1; b.Loop(); clock++ {
		get(h, target+"_w_-_-_"+strconv.Itoa(clock))
	}
}
