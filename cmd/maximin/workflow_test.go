//go:build slow

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSnakemakeRunsAWorkflow(t *testing.T) {
	dir, snakefile := filepath.Join(t.TempDir(), "the {tables}"), filepath.Join(t.TempDir(), "Snakefile")
	text := succeed(t, dir, strings.Replace(someEndings, "generate", "workflow", 1))
	if err := os.WriteFile(snakefile, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	snakemake := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "snakemake", append([]string{"--snakefile", snakefile, "--cores", "4"}, args...)...)
		cmd.Dir, cmd.Env = filepath.Dir(snakefile), append(os.Environ(), asProgram+"=1")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}
	if output := snakemake(); strings.Count(output, "rule generate:") != 6 {
		t.Errorf("the first run did not have six jobs: %s", output)
	}
	if output := snakemake(); !strings.Contains(output, "Nothing to be done") {
		t.Errorf("the second run had jobs: %s", output)
	}
	if output := snakemake("--forceall"); strings.Count(output, "0 of ") != 6 {
		t.Errorf("jobs that ran again wrote files: %s", output)
	}
	for _, name := range []string{".snakemake", ".maximin.done"} {
		if err := os.RemoveAll(filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	expectUndisturbed(t, dir)
}
