package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files, err := stampAll("..")
	if err != nil || len(files) == 0 {
		t.Fatalf("stamped %d files: %v", len(files), err)
	}
	for path, want := range files {
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./... (%v)", path, err)
		}
	}
}
