package main

import (
	"strings"
	"testing"
)

func TestTextIsReadInItsEncoding(t *testing.T) {
	for text, flags := range map[string]string{
		"R\xe9ti":                         "--encoding Windows-1252",
		"Réti":                            "",
		"\xef\xbb\xbfRéti":                "--encoding latin1",
		"\xff\xfeR\x00\xe9\x00t\x00i\x00": "",
	} {
		inv, err := parse(strings.Fields("study - " + flags))
		if err != nil {
			t.Fatal(err)
		}
		inv.in = strings.NewReader(text)
		if got, err := inv.readFile("-"); got != "Réti" || err != nil {
			t.Errorf("%q reads as %q: %v", text, got, err)
		}
	}
}

func TestAStudyCanBeJudgedWithinFiveMen(t *testing.T) {
	var out, notes strings.Builder
	in := strings.NewReader(`[FEN "8/2k5/8/1pP5/1P6/1K5p/7P/8 w"] 1. Kc3 1-0 [FEN "8/8/8/8/8/k7/P7/K7 w"] 1. Kb1 *`)
	code := run(t.Context(), []string{"study", "-", "--five-men", "--tables", t.TempDir()}, streams{in: in, out: &out, err: &notes})
	if code != 0 || notes.Len() > 0 || !strings.Contains(out.String(), "Kc3  outside the tables") || !strings.Contains(out.String(), "Kb1  the only move to draw") {
		t.Errorf("exit code %d, with\n%s%s", code, &out, &notes)
	}
}
