package proof

import (
	"fmt"
	"io"
	"strings"
	"time"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Summary counts what a run compared and found.
type Summary struct {
	Figures   int64 // published figures
	Depths    int64 // depths compared with the slow solver's
	Explained int64 // differences that are known misprints or conventions
	Faults    int64 // all other differences
}

func (s Summary) String() string {
	return fmt.Sprintf("%d figures, %d depths, %d explained, %d unexplained", s.Figures, s.Depths, s.Explained, s.Faults)
}

var (
	results = [2]string{"1-0", "0-1"}
	turns   = [2]string{"wtm", "btm"}
)

type report struct {
	out io.Writer
	Summary
}

func (r *report) printf(format string, args ...any) { fmt.Fprintf(r.out, format+"\n", args...) }

// progress says what has been compared since before, if anything.
func (r *report) progress(subject string, before Summary, start time.Time) {
	added := Summary{r.Figures - before.Figures, r.Depths - before.Depths, r.Explained - before.Explained, r.Faults - before.Faults}
	if added != (Summary{}) {
		r.printf("checked    %s: %s (%.1f s)", subject, added, time.Since(start).Seconds())
	}
}

// compare holds one of our figures against the published one.
func (r *report) compare(f facts.Figure, published, ours int64) {
	r.Figures++
	erratum, listed := facts.Errata()[f]
	line := fmt.Sprintf("%s %s %s %s: published %d, ours %d", f.Subject, f.Result, f.Metric, f.Name, published, ours)
	switch {
	case listed && erratum.Published == published && erratum.Ours == ours:
		r.Explained++
		r.printf("explained  %s. %s", line, erratum.Evidence)
	case listed:
		r.Faults++
		r.printf("DIFFERS    %s, but the errata expect %d", line, erratum.Ours)
	case published != ours:
		r.Faults++
		r.printf("DIFFERS    %s", line)
	}
}

func (t table) figure(name string) facts.Figure {
	return facts.Figure{Subject: title(t.ending), Result: results[t.winner], Metric: t.metric.String(), Name: name}
}

// sided names a figure for one colour to move.
func (t table) sided(name string, turn board.Color) facts.Figure {
	return t.figure(name + " " + turns[turn])
}

// agree holds the solver's depths against those of a witness, and shows the first few that differ.
func (r *report) agree(witness string, t table, positions []rules.Position, want, got []metric.Depth) {
	const shown = 3
	r.Depths += int64(len(positions))
	wrong := int64(0)
	for i := range positions {
		if got[i] == want[i] {
			continue
		}
		if wrong++; wrong <= shown {
			r.printf("DIFFERS    %s %s %s: %s %d, ours %d", describe(positions[i]), results[t.winner], t.metric, witness, want[i], got[i])
		}
	}
	if wrong > shown {
		r.printf("DIFFERS    %s: %d more of these %d positions", t, wrong-shown, len(positions))
	}
	r.Faults += wrong
}

// describe gives a FEN without its counters.
func describe(p rules.Position) string { return strings.TrimSuffix(p.Key().FEN(), " 0 1") }
