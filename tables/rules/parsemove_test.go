package rules_test

import (
	"slices"
	"strings"
	"testing"
)

const busy = "6k1/2P5/8/3pP3/8/1Np2N2/1P1B4/R3K2R w KQ d6"

var moveSpellings = map[string]string{
	"bxc3": "bxc3", "Bxc3": "Bxc3", "Bc3": "Bxc3", "bc3": "bxc3", "B:c3": "Bxc3", "be3": "Be3", "BE3": "Be3", "♗e3": "Be3",
	"exd6": "exd6", "exd6 e.p.": "exd6", "ed6": "exd6", "E6": "e6", "Pe6": "e6", "e5-e6": "e6",
	"c8R": "c8=R+", "c8=q": "c8=Q+", "c8(N)": "c8=N", "c8/B": "c8=B", "c7c8b": "c8=B",
	"0-0": "O-O", "o-o-o": "O-O-O", "O–O": "O-O", "e1g1": "O-O",
	"Nbd4": "Nbd4", "nf3-d4!?": "Nfd4", "Ra8": "Ra8+", "Ra8#": "Ra8+", "Ra1a2": "Ra2",
}

func TestMoveSpellings(t *testing.T) {
	p := position(t, busy)
	for text, want := range moveSpellings {
		if m, err := p.ParseMove(text); err != nil || p.SAN(m) != want {
			t.Errorf("%q: got %v, %v, want %s", text, m, err, want)
		}
	}
}

func TestBadMovesSayWhy(t *testing.T) {
	p := position(t, busy)
	for text, want := range map[string]string{
		"c8": "write c8=Q+ or c8=R+ or c8=B or c8=N", "c7c8": "ambiguous", "Nd4": "Nbd4 or Nfd4", "N3d4": "ambiguous",
		"d6": "not a legal move", "Rxa2": "not a legal move", "e6=Q": "not a legal move", "Kg1": "not a legal move",
		"b2e3": "not a legal move", "c8=K": "not a move", "": "not a move", "hello": "not a move",
		strings.Repeat("e4", 99): "not a move",
	} {
		if m, err := p.ParseMove(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %q", text, m, err, want)
		}
	}
}

func TestSANTellsTwinsApart(t *testing.T) {
	for _, c := range [][3]string{
		{"7k/8/8/8/Q1Q5/8/Q7/7K w", "a4b3", "Qa4b3"},
		{"7k/8/8/8/Q1Q5/8/Q7/7K w", "a2b3", "Q2b3"},
		{"7k/8/8/8/Q1Q5/8/Q7/7K w", "c4b3", "Qcb3"},
		{"7k/8/8/8/8/2N5/8/r5NK w", "c3e2", "Ne2"}, // the other knight is pinned
	} {
		p := position(t, c[0])
		if m, err := p.ParseMove(c[1]); err != nil || p.SAN(m) != c[2] {
			t.Errorf("%s: %s is %s, %v, want %s", c[0], c[1], p.SAN(m), err, c[2])
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for text := range moveSpellings {
		f.Add(text)
	}
	p := position(f, busy)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := p.ParseMove(text); err == nil && !slices.Contains(p.Moves(), m) {
			t.Errorf("%q reads as the illegal %v", text, m)
		}
	})
}
