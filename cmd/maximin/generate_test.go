package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"maximin/tables/solve"
)

// succeed runs maximin on a folder, and gives its output.
func succeed(t *testing.T, dir, args string) string {
	t.Helper()
	stdout, stderr, code := maximin(t, "", append(strings.Fields(args), "--tables", dir)...)
	if code != 0 || stderr != "" {
		t.Fatalf("%s: exit %d with %s%s", args, code, stdout, stderr)
	}
	return stdout
}

// contents gives the bytes of every file of a folder.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, path := range matching(dir, "*") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(path)] = string(data)
	}
	return all
}

func matching(dir, pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(dir, pattern))
	return paths
}

// rewrite changes the one file that matches a pattern.
func rewrite(t *testing.T, dir, pattern string, change func([]byte) []byte) {
	t.Helper()
	path := matching(dir, pattern)[0]
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, change(data), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// flipAll damages every block of a small file.
func flipAll(data []byte) []byte {
	for i := 200; i < len(data); i += 20 {
		data[i] ^= 1
	}
	return data
}

// written lists the endings that generate --json says it wrote.
func written(t *testing.T, output string) (endings []string) {
	t.Helper()
	for line := range strings.Lines(output) {
		var r struct {
			Ending  string
			Written bool
		}
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		if r.Written {
			endings = append(endings, r.Ending)
		}
	}
	return endings
}

const someEndings = "generate KPvK KQQvK"

var undisturbed struct {
	sync.Once
	files map[string]string
}

// expectUndisturbed holds a folder against that of a plain run of someEndings.
func expectUndisturbed(t *testing.T, dir string) {
	t.Helper()
	undisturbed.Do(func() {
		dir := t.TempDir()
		succeed(t, dir, someEndings+" --threads 2")
		undisturbed.files = contents(t, dir)
	})
	if got := contents(t, dir); len(got) != 14 || !maps.Equal(got, undisturbed.files) {
		t.Errorf("got %v, want %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(undisturbed.files)))
	}
}

func TestGenerateGivesTheSameBytesOnOneThreadAndEveryKernel(t *testing.T) {
	for _, kernel := range solve.Kernels() {
		dir := t.TempDir()
		succeed(t, dir, someEndings+" --threads 1 --kernel "+kernel)
		expectUndisturbed(t, dir)
	}
}

func TestGenerateWritesOnlyWhatIsNotWhole(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder", "tables")
	expect := func(args, want string) {
		t.Helper()
		if got := fmt.Sprint(written(t, succeed(t, dir, "--json generate "+args))); got != want {
			t.Errorf("%s wrote %s, want %s", args, got, want)
		}
	}
	expect("k + r vs k, KKQ --metric dtm", "[KRvK KQvK]")
	expect("KRK --metric dtm", "[]")
	expect("--men 3 --pawnless --metric dtz", "[KQvK KRvK KBvK KNvK]")
	expect("KPvK", "[KPvK]")
	before := contents(t, dir)
	rewrite(t, dir, "*KRvK.dtm*", flipAll)
	rewrite(t, dir, "*KQvK.syzygy*", func(data []byte) []byte { return data[:len(data)-1] })
	for _, pattern := range []string{"*KNvK.dtm*", "manifest.json"} {
		os.Remove(matching(dir, pattern)[0])
	}
	if expect("--men 3", "[KQvK KRvK KNvK]"); !maps.Equal(contents(t, dir), before) {
		t.Error("the folder is not as it was")
	}
}

func TestGenerateKeepsWhatItDoesNotKnow(t *testing.T) {
	const later = `{"name":"hexagon.KRvK.dtm.0123456789abcdef.mmx","size":1}`
	for manifest, code := range map[string]int{`{"version":1,"files":[` + later + `]}`: 0, `{"version":2}`: 1, `{"name":"app"}`: 1, "<html>": 1} {
		dir := t.TempDir()
		for name, text := range map[string]string{"manifest.json": manifest, "notes.tmp": "mine"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		_, stderr, got := maximin(t, "", "generate", "KRvK", "--tables", dir)
		files := contents(t, dir)
		if got != code || files["notes.tmp"] != "mine" || files["manifest.json"] != manifest && !strings.Contains(files["manifest.json"], later) {
			t.Errorf("%s: exit %d with %s, and left %s", manifest, got, stderr, files["manifest.json"])
		}
	}
}

func TestGenerateResumesAfterAKill(t *testing.T) {
	dir := t.TempDir()
	for _, sign := range []string{"*KPvK.dtm*", "*KQQvK.syzygy*"} {
		cmd := process(t, "", append(strings.Fields(someEndings), "--threads", "1", "--tables", dir)...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); matching(dir, sign) == nil && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		if err := cmd.Process.Kill(); err != nil || cmd.Wait() == nil && matching(dir, sign) == nil {
			t.Fatalf("the run ended by itself: %v", err)
		}
		succeed(t, dir, "verify --checksums")
	}
	if again := written(t, succeed(t, dir, someEndings+" --json")); len(again) > 1 {
		t.Errorf("the last run wrote %v", again)
	}
	expectUndisturbed(t, dir)
}

func TestGenerateLeavesNothingHalfWrittenWhenTheDiskIsFull(t *testing.T) {
	dir := t.TempDir()
	output, err := process(t, "ulimit -f 60", append(strings.Fields(someEndings), "--tables", dir)...).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "maximin: KQQvK: write") || matching(dir, "*KQQvK*") != nil {
		t.Errorf("got %v with %s, and %v", err, output, matching(dir, "*KQQvK*"))
	}
	succeed(t, dir, "verify --checksums --men 3")
	succeed(t, dir, someEndings)
	expectUndisturbed(t, dir)
}

func TestRunsOnOneFolderShareTheWork(t *testing.T) {
	dir := t.TempDir()
	runs := []string{someEndings, someEndings, "generate KQQvK", "generate --men 3"}
	outputs := make([][]byte, len(runs))
	var group sync.WaitGroup
	for i, args := range runs {
		cmd := process(t, "", append(strings.Fields(args), "--json", "--tables", dir)...)
		group.Go(func() {
			var err error
			if outputs[i], err = cmd.CombinedOutput(); err != nil {
				t.Errorf("%s: %v with %s", args, err, outputs[i])
			}
		})
	}
	group.Wait()
	if all := written(t, string(slices.Concat(outputs...))); len(all) != 6 {
		t.Errorf("the runs wrote %v", all)
	}
	expectUndisturbed(t, dir)
}

func TestVerify(t *testing.T) {
	dir := t.TempDir()
	succeed(t, dir, "generate KRvK KQvK")
	if out := succeed(t, dir, "verify"); !strings.Contains(out, "2 of 2 endings passed") || !strings.Contains(out, "192,304 values agree") {
		t.Errorf("got %s", out)
	}
	rewrite(t, dir, "*KRvK.dtm*", flipAll)
	stdout, stderr, code := maximin(t, "", "verify", "--json", "--checksums", "--tables", dir)
	if code != exitFailure || !strings.Contains(stdout, `"error":"the dtm table of KRvK is damaged`) || !strings.Contains(stderr, "1 of 2") {
		t.Errorf("exit %d with %s%s", code, stdout, stderr)
	}
	succeed(t, dir, "verify kkq")
}

func TestProgressTellsTheTimeLeft(t *testing.T) {
	var screen strings.Builder
	p := newProgress(streams{err: &screen, terminal: true})
	p.job, p.began = "Writing", time.Now().Add(-time.Hour)
	p.showShare("Writing", " KRvK", 0.75)
	if want := "\rWriting KRvK: 75.0% of all done, about 20m"; !strings.HasPrefix(screen.String(), want) {
		t.Errorf("got %q", screen.String())
	}
}
