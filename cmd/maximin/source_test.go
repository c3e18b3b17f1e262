package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASmallTableIsSolvedOnceAndThenRead(t *testing.T) {
	const pawn = "8/4P3/8/8/8/k7/8/7K w"
	for _, first := range []string{"probe " + pawn, "line " + pawn, "stats KvKP"} {
		dir := filepath.Join(t.TempDir(), "tables")
		if out := succeed(t, dir, first); strings.HasPrefix(first, "probe") && !strings.Contains(out, "\nSolved here\n") {
			t.Errorf("got %s", out)
		}
		for args, want := range map[string]string{
			pawn: "Read from " + dir, pawn + " --metric dtc": "Partly read from " + dir, "4k3/8/8/8/8/8/8/R3K3 w Q": "Partly read",
		} {
			if out := succeed(t, dir, "probe "+args); !strings.Contains(out, "\n"+want) {
				t.Errorf("after %s, %s gave %s", first, args, out)
			}
		}
	}
}

func TestTheDefaultFolderIsInTheUsersCache(t *testing.T) {
	for _, name := range cacheVariables {
		t.Setenv(name, t.TempDir())
	}
	maximin(t, "", "probe", rook)
	cache, _ := os.UserCacheDir()
	succeed(t, filepath.Join(cache, "maximin", "tables"), "verify KRvK")
	for _, name := range cacheVariables {
		t.Setenv(name, "")
	}
	if stdout, stderr, code := maximin(t, "", "probe", rook); code != 0 || stderr != "" || !strings.Contains(stdout, "Solved here") {
		t.Errorf("with no cache folder, exit %d with %s%s", code, stdout, stderr)
	}
}

func TestFilesThatFailAreSolvedAroundAndMended(t *testing.T) {
	dir := t.TempDir()
	want := succeed(t, dir, "probe --json "+rook)
	host := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer host.Close()
	if got := succeed(t, host.URL, "probe "+rook); !strings.Contains(got, "Read from "+host.URL) {
		t.Errorf("got %s", got)
	}
	succeed(t, host.URL, "verify")
	rewrite(t, dir, "*KRvK.dtm*", flipAll)
	for _, c := range [][2]string{{host.URL, "damaged"}, {host.URL + "/other", "no tables at"}, {dir, "damaged"}, {dir, ""}} {
		stdout, stderr, code := maximin(t, "", "probe", "--json", rook, "--tables", c[0])
		if code != 0 || stdout != want || !strings.Contains(stderr, c[1]) || c[1] == "" && stderr != "" {
			t.Errorf("%s: exit %d with %s%s", c[0], code, stdout, stderr)
		}
	}
}

func TestFiveMenAreKeptOnlyByGenerate(t *testing.T) {
	dir := t.TempDir()
	var out, screen strings.Builder
	const mated = "k1R5/8/K7/8/8/8/8/6RR b\n"
	code := run(t.Context(), []string{"probe", "-", "--tables", dir}, streams{strings.NewReader(mated + mated), &out, &screen, true})
	if code != 0 || strings.Count(screen.String(), "maximin generate KRRRvK\n") != 1 || matching(dir, "*") != nil {
		t.Errorf("exit %d with %q, and %v", code, screen.String(), matching(dir, "*"))
	}
}

func TestASearchOfFewMenReadsNoDistantFile(t *testing.T) {
	dir := t.TempDir()
	succeed(t, dir, "generate KRvK")
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".mmx") {
			t.Errorf("%s was read", r.URL.Path)
		}
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}))
	defer host.Close()
	if got, want := succeed(t, host.URL, "vital "+rook), succeed(t, dir, "vital "+rook); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
