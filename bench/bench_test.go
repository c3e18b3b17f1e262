package main

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"
)

// A script gives one chunk of output at each tick of its clock.
type script struct {
	chunks []string
	ticks  int64
}

func (s *script) Read(p []byte) (int, error) {
	if int(s.ticks) == len(s.chunks) {
		return 0, io.EOF
	}
	s.ticks++
	return copy(p, s.chunks[s.ticks-1]), nil
}

func TestSolvingTimeLeavesOutStartUpAndStatistics(t *testing.T) {
	const start, stats = "Initialising broken positions.\n", "########## KRvKP ##########\n\nWhite to move:\n"
	file := start + "|time taken =   0:00.001\n|a2 |a7 |\n|" + stats
	for _, c := range []struct {
		output  string
		seconds time.Duration
	}{
		{"Found 33 tablebases.\n|" + start + "|Iteration 1 ... |done.\n|\n" + stats, 2},
		{start + "|Iteration 1 ... |done.\n|Iteration 2 ... |\n" + stats, 3},
		{file + "|Generating the b-file.\n|" + file, 8},
		{file + "|" + start + "|Missing table\n", 0},
		{"", 0},
	} {
		s := &script{chunks: strings.Split(c.output, "|")}
		got, err := solvingTime(s, func() time.Time { return time.Unix(s.ticks, 0) })
		if got != c.seconds*time.Second || (err != nil) != (c.seconds == 0) {
			t.Errorf("%q took %v (%v), want %d s", c.output, got, err, c.seconds)
		}
	}
}

func TestSummaries(t *testing.T) {
	var out strings.Builder
	var c column
	for _, x := range []float64{1, 0, 400, 4, 100} {
		c.add(x)
	}
	(&bench{out: &out}).summaries(c, nil)
	want := "| *least* | 1.00 |  |\n| *median* | 52.0 |  |\n| *geometric mean* | 20.0 |  |\n| *most* | 400 |  |\n"
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestEndings(t *testing.T) {
	sorted := func(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
	if ten := sorted(namesOf((&bench{seed: 1}).ten())); len(ten) != 10 || len(sixty()) != 60 {
		t.Errorf("the ten are %v, of %d", ten, len(sixty()))
	}
}
