package worker_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"maximin/tables/board"
	"maximin/tables/build"
	"maximin/tables/format"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
	"maximin/worker"
)

// The contract of the API is tested in the folder test, with Lichess's clients and on both hosts.

const rookMate = "/standard?fen=8/8/8/3k4/8/8/8/R3K3"

var quiet = log.New(io.Discard, "", 0)

// generate writes an ending's tables to a directory, and gives all the files there.
func generate(t testing.TB, dir, name string) []format.File {
	t.Helper()
	e, err := rules.ParseEnding(name)
	must(t, err)
	solver := solve.New(solve.Options{})
	defer solver.Close()
	must(t, build.Generate(t.Context(), solver, dir, []rules.Ending{e}, build.Options{}))
	files, err := store.List(t.Context(), store.Dir(dir))
	must(t, err)
	return files
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// get sends a request whose headers are given as names and values in turn.
func get(h http.Handler, target string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, target, http.NoBody), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Add(headers[i], headers[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func expect(t *testing.T, w *httptest.ResponseRecorder, status int, text string) {
	t.Helper()
	if w.Code != status || !strings.Contains(w.Body.String(), text) || w.Header().Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("got %d %v %.300q, want %d with %q", w.Code, w.Header(), w.Body, status, text)
	}
	if keep := w.Header().Get("Cache-Control"); w.Code >= http.StatusBadRequest && keep != "no-store" {
		t.Errorf("an error may be kept: %q", keep)
	}
}

func TestOnlyQuickEndingsAreSolved(t *testing.T) {
	h := worker.New(store.Dir(t.TempDir()), worker.Options{})
	for fen, status := range map[string]int{
		"8/8/8/5P2/4K3/8/8/k7":         http.StatusOK,
		"8/8/2k5/1r6/8/8/8/2KQ4_b":     http.StatusOK,
		"r3k3/8/8/8/8/8/8/4K2R_w_Kq":   http.StatusOK,
		"4k3/3p4/8/8/8/8/4P3/4K3":      http.StatusNotFound,
		"8/3B4/8/1R6/5r2/8/3K4/5k2":    http.StatusNotFound,
		"4k3/8/8/2p1p3/2P1P3/8/8/4K3":  http.StatusNotFound,
		"r3k3/8/8/8/8/8/8/R3K2R_w_KQq": http.StatusNotFound,
	} {
		expect(t, get(h, "/standard/mainline?fen="+fen), status, "")
		w := get(h, "/standard?fen="+fen)
		root, _, _ := strings.Cut(w.Body.String(), `"moves"`)
		unknown, brief := strings.Contains(root, `"dtm":null`), strings.HasSuffix(w.Header().Get("Cache-Control"), "=60")
		if w.Code != http.StatusOK || unknown != (status == http.StatusNotFound) || brief != unknown {
			t.Errorf("%s gives %d %v %s", fen, w.Code, w.Header(), root)
		}
	}
}

func TestOtherBoardsHavePathsOfTheirOwn(t *testing.T) {
	const banned, pawn = "/chess-wnoqr?fen=", "8/4P3/8/8/8/k7/8/7K"
	dir := t.TempDir()
	h := worker.New(store.Dir(dir), worker.Options{Refresh: time.Nanosecond})
	// Haworth and Rusz's position SC14 is a win in 16 moves with a limping pawn, and in 14 without.
	expect(t, get(h, "/starchess/mainline?fen=K14,L18,P20/K21_w"), http.StatusNotFound, "missing table: KPPvK")
	expect(t, get(h, banned+pawn), http.StatusBadRequest, "unknown variant")
	solver := solve.New(solve.Options{})
	defer solver.Close()
	for name, men := range map[string]string{"starchess": "KPPvK", "chess-wnoqr": "KPvK"} {
		b, err := board.Parse(name)
		must(t, err)
		e, err := rules.ParseEndingOn(b, men)
		must(t, err)
		must(t, build.Generate(t.Context(), solver, dir, []rules.Ending{e}, build.Options{}))
	}
	for target, text := range map[string]string{
		"/starchess?fen=K14,L18,P20/K21_w":       `"dtm":31,`,
		"/starchess?fen=K14,P18,P20/K21_w":       `"dtm":27,`,
		banned + pawn:                            `"category":"draw","moves"`,
		"/chess-bnoqr?fen=7k/8/K7/8/8/8/4p3/8_b": `"category":"draw","moves"`,
		"/chess-bnoqr?fen=" + pawn:               `"category":"win","moves"`,
		"/standard?fen=" + pawn:                  `"category":"win","moves"`,
	} {
		w := get(h, target)
		if root, _, _ := strings.Cut(w.Body.String(), "[{"); !strings.Contains(root, text) {
			t.Errorf("%s gives %d %.300s, want %s", target, w.Code, w.Body, text)
		}
	}
	expect(t, get(h, "/starchess?fen="+pawn), http.StatusBadRequest, "")
}

func TestNewTablesAreTakenUp(t *testing.T) {
	const mainline = "/standard/mainline?fen=8/8/8/8/8/1k6/1P6/KN6"
	dir := filepath.Join(t.TempDir(), "not yet")
	h := worker.New(store.Dir(dir), worker.Options{Refresh: time.Nanosecond, Log: quiet})
	expect(t, get(h, mainline), http.StatusNotFound, "missing table: KNPvK")
	probe := strings.Replace(mainline, "/mainline", "", 1)
	expect(t, get(h, probe), http.StatusOK, `"category":"unknown","moves"`)
	empty := get(h, "/tables/manifest.json")
	expect(t, empty, http.StatusOK, `"files":[]`)

	generate(t, dir, "KNPvK")
	expect(t, get(h, probe), http.StatusOK, `"category":"win","moves"`)
	expect(t, get(h, mainline), http.StatusOK, `"winner":"w"`)
	expect(t, get(h, "/tables/manifest.json", "If-None-Match", empty.Header().Get("ETag")), http.StatusOK, "KNPvK")

	must(t, os.WriteFile(filepath.Join(dir, format.ManifestName), []byte("{"), 0o600))
	expect(t, get(h, mainline), http.StatusOK, `"winner":"w"`)
	expect(t, get(worker.New(store.Dir(dir), worker.Options{Log: quiet}), mainline), http.StatusInternalServerError, "")
}

func TestAnUnlistedFileHasTheManifestReadSooner(t *testing.T) {
	dir := t.TempDir()
	name := generate(t, dir, "KRvK")[0].Name
	manifest := filepath.Join(dir, format.ManifestName)
	must(t, os.Rename(manifest, manifest+".new"))
	synctest.Test(t, func(t *testing.T) {
		h := worker.New(store.Dir(dir), worker.Options{Refresh: time.Hour})
		expect(t, get(h, "/tables/"+name), http.StatusNotFound, "")
		must(t, os.Rename(manifest+".new", manifest))
		time.Sleep(time.Second)
		expect(t, get(h, "/tables/"+name), http.StatusOK, "maximin")
	})
}

func TestNothingOutsideTheListIsServed(t *testing.T) {
	outside := t.TempDir()
	dir, secret := filepath.Join(outside, "tables"), filepath.Join(outside, "secret")
	linked := generate(t, dir, "KRvK")[0]
	const unlisted = "chess.KQvK.dtm.0123456789abcdef.mmx"
	for _, path := range []string{secret, filepath.Join(dir, "notes.txt"), filepath.Join(dir, unlisted)} {
		must(t, os.WriteFile(path, bytes.Repeat([]byte("private"), int(linked.Size)), 0o600))
	}
	must(t, os.Remove(filepath.Join(dir, linked.Name)))
	must(t, os.Symlink(secret, filepath.Join(dir, linked.Name)))
	must(t, os.Mkdir(filepath.Join(outside, "site"), 0o700))
	must(t, os.Symlink(secret, filepath.Join(outside, "site", "link.txt")))
	site, err := worker.NewSite(os.DirFS(filepath.Join(outside, "site")))
	must(t, err)

	h := worker.New(store.Dir(dir), worker.Options{Site: site, Log: quiet})
	for _, path := range []string{
		"/tables", "/tables/", "/tables/notes.txt", "/tables/" + unlisted, "/tables/../secret", "/tables/%2e%2e%2fsecret",
		"/tables/" + secret, "/tables/..%5csecret", "/tables/manifest.json/", "/../secret", "/link.txt",
	} {
		expect(t, get(h, path), http.StatusNotFound, "not found")
	}
	w := get(h, "/tables/"+linked.Name)
	if expect(t, w, http.StatusInternalServerError, ""); strings.Contains(w.Body.String(), "private") {
		t.Error("a link led out of the folder")
	}
}

func TestDamageIsAnErrorUntilItIsMended(t *testing.T) {
	dir := t.TempDir()
	file := generate(t, dir, "KRvK")[0]
	path := filepath.Join(dir, file.Name)
	whole, err := os.ReadFile(path)
	must(t, err)
	flipped := bytes.Clone(whole)
	for i := len(flipped) / 8; i < len(flipped); i += 100 {
		flipped[i] ^= 1
	}
	var logged bytes.Buffer
	h := worker.New(store.Dir(dir), worker.Options{Log: log.New(&logged, "", 0)})
	for _, damaged := range [][]byte{flipped, whole[:200]} {
		must(t, os.WriteFile(path, damaged, 0o600))
		expect(t, get(h, rookMate), http.StatusInternalServerError, "the dtm table of KRvK is damaged")
	}
	expect(t, get(h, "/tables/"+file.Name, "Range", "bytes=150-250"), http.StatusInternalServerError, "")

	must(t, os.Remove(path))
	w := get(h, rookMate)
	if expect(t, w, http.StatusInternalServerError, ""); strings.Contains(w.Body.String(), file.Name) || !strings.Contains(logged.String(), file.Name) {
		t.Errorf("the client is told %q, and the log %q", w.Body, &logged)
	}
	must(t, os.WriteFile(path, whole, 0o600))
	expect(t, get(h, rookMate), http.StatusOK, `"dtm":27`)
}

func TestTheLatestRepliesAreKept(t *testing.T) {
	dir := t.TempDir()
	files := generate(t, dir, "KRvK")
	// There is room for a few replies and for no block.
	h := worker.New(store.Dir(dir), worker.Options{CacheBytes: 64 << 10, Log: quiet})
	const clocks = 20
	at := func(clock, move int) string { return fmt.Sprintf("%s_w_-_-_%d_%d", rookMate, clock, move) }
	for clock := range clocks {
		expect(t, get(h, at(clock, 1)), http.StatusOK, `"dtm":27`)
	}
	must(t, os.Remove(filepath.Join(dir, files[0].Name)))
	expect(t, get(h, at(clocks-1, 50)), http.StatusOK, `"dtm":27`)
	expect(t, get(h, at(0, 1)), http.StatusInternalServerError, "")
}

// A stalled folder lists every five-man ending, and counts the reads that it has left hanging.
type stalled struct{ waiting atomic.Int32 }

func (*stalled) Manifest(context.Context) ([]byte, error) {
	var files []format.File
	for _, e := range rules.Endings(5, 5) {
		files = append(files, format.File{Name: fmt.Sprintf("chess.%v.dtm.0123456789abcdef.mmx", e), Size: 1 << 30})
	}
	return format.MarshalManifest(files)
}

func (s *stalled) Open(ctx context.Context, _ format.File) (io.ReaderAt, error) {
	s.waiting.Add(1)
	defer s.waiting.Add(-1)
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestStalledWorkIsBoundedAndTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := new(stalled)
		h := worker.New(folder, worker.Options{})
		var requests sync.WaitGroup
		for _, e := range rules.Endings(5, 5) {
			fen := strings.ReplaceAll(e.Random(rand.New(rand.NewPCG(1, 2)), 0).FEN(), " ", "_")
			requests.Go(func() {
				if w := get(h, "/standard/mainline?fen="+fen); w.Code != http.StatusOK { // a dead draw needs no table
					expect(t, w, http.StatusServiceUnavailable, "try again")
				}
			})
		}
		synctest.Wait()
		if n := folder.waiting.Load(); n == 0 || n > 40 {
			t.Errorf("%d reads are under way for 110 requests", n)
		}
		expect(t, get(h, rookMate), http.StatusOK, `"dtm":27`)
		requests.Wait()
	})
}

func TestTheSiteTravelsCompressed(t *testing.T) {
	site, err := worker.NewSite(fstest.MapFS{
		"a.wasm": {Data: []byte("plain")}, "a.wasm.br": {Data: []byte("br")}, "a.wasm.gz": {Data: []byte("gzip")},
	})
	must(t, err)
	h := worker.New(store.Dir(t.TempDir()), worker.Options{Site: site})
	for accepted, want := range map[string]string{
		"": "plain", "gzip, deflate, br, zstd": "br", "GZIP": "gzip", "br;q=0, gzip; q=0.5": "gzip", "identity": "plain",
	} {
		w := get(h, "/a.wasm", "Accept-Encoding", accepted)
		expect(t, w, http.StatusOK, want)
		header := w.Header()
		if header.Get("Content-Encoding") != strings.TrimPrefix(want, "plain") ||
			header.Get("Content-Type") != "application/wasm" || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q gives %v", accepted, header)
		}
		expect(t, get(h, "/a.wasm", "Accept-Encoding", accepted, "If-None-Match", header.Get("ETag")), http.StatusNotModified, "")
	}
}
