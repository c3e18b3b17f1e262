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
