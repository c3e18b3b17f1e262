package main

import (
	"os"
	"os/exec"
	"testing"
)

// asProgram, set in the environment, makes the test binary act as maximin.
const asProgram = "MAXIMIN_TEST_AS_PROGRAM"

// TestMain keeps every test away from the user's cache folder.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	home, err := os.MkdirTemp("", "maximin")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	for _, name := range cacheVariables {
		os.Setenv(name, home)
	}
	m.Run()
}

var cacheVariables = []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"}

// process prepares a real run of maximin, after some commands of the shell.
func process(t *testing.T, before string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", before + "\n" + `exec "$0" "$@"`, self}, args...)...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}
