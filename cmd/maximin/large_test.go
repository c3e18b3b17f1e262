package main

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maximin/tables/build"
)

// smallSix is an ending of six men that takes a second or two.
const smallSix = "generate --variant starchess KBBBBvK --metric dtm --threads 1"

func TestSixMenSurviveRandomKills(t *testing.T) {
	calm, dir := t.TempDir(), t.TempDir()
	succeed(t, calm, "generate --variant starchess KBBBvK --metric dtm")
	if err := os.CopyFS(dir, os.DirFS(calm)); err != nil {
		t.Fatal(err)
	}
	start := time.Now()
	if output := succeed(t, calm, smallSix); !strings.Contains(output, "Expect about") || !strings.Contains(output, "White's longest win") {
		t.Errorf("got %s", output)
	}
	// Each run lives a little longer than the last, so the kills fall in the solve, the sort and the writing.
	rng, step, kills := rand.New(rand.NewPCG(8, 8)), time.Since(start)/24, 0
	for ; ; kills++ {
		cmd := process(t, "", append(strings.Fields(smallSix), "--tables", dir)...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		timer := time.AfterFunc(time.Duration((float64(kills)+2*rng.Float64())*float64(step)), func() { _ = cmd.Process.Kill() })
		err := cmd.Wait()
		if timer.Stop(); err == nil {
			break
		}
		if cmd.ProcessState.Exited() {
			t.Fatalf("after %d kills: %v", kills, err)
		}
	}
	for _, folder := range []string{calm, dir} {
		if err := os.Remove(build.Scratch(folder)); err != nil {
			t.Fatalf("the scratch folder is not empty: %v", err)
		}
	}
	if kills == 0 || !maps.Equal(contents(t, dir), contents(t, calm)) {
		t.Errorf("after %d kills the files are %v", kills, matching(dir, "*"))
	}
	if output := succeed(t, dir, "probe --variant starchess K21,B1,B4,B27,B34/K5 w"); !strings.Contains(output, "White mates in 5") {
		t.Errorf("got %s", output)
	}
}

func TestWhatCannotFitIsRefusedAtOnce(t *testing.T) {
	dir := t.TempDir()
	for args, cause := range map[string]string{
		"generate KRBvKBN --memory 2G": "of memory, and the budget is 2.0 GiB",
		"generate KRPvKBN":             "6 without pawns",
		"generate --men 6":             "add --pawnless",
	} {
		if _, stderr, code := maximin(t, "", append(strings.Fields(args), "--tables", dir)...); code == 0 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: exit %d with %s", args, code, stderr)
		}
	}
	if written := matching(dir, "*.mmx"); written != nil {
		t.Errorf("wrote %v", written)
	}
}

func TestAWorkflowHasAJobForEachEnding(t *testing.T) {
	text := succeed(t, filepath.Join(t.TempDir(), `a "b"`), "workflow KRBvKBN --metric dtc")
	for _, want := range []string{`a \"b\""`, `METRICS = "dtc"`, `"KRvK": {"needs":[],`, `"KRvKB": {"needs":["KBvK","KRvK"]`, `"KRBvKBN": {"needs":[`} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
}
