package main

import (
	"fmt"
	"io"
	"time"

	"maximin/tables/probe"
	"maximin/tables/solve"
)

// progressPeriod is the time between updates, and before the first: a quick solve shows none.
const progressPeriod = 150 * time.Millisecond

// progress keeps one line of a terminal up to date with the solver's work.
type progress struct {
	w     io.Writer
	last  time.Time
	width int // of the line on show
}

func newProgress(s streams) *progress { return &progress{w: s.err, last: time.Now()} }

func (p *progress) show(state solve.Progress) {
	if time.Since(p.last) < progressPeriod {
		return
	}
	line := fmt.Sprintf("Solving %s, %s's wins by %s: depth %d", state.Ending, state.Winner, probe.Label(state.Metric), state.Depth)
	if state.Total > 1 {
		line += fmt.Sprintf(", %d of %d slices done", state.Done, state.Total)
	}
	fmt.Fprintf(p.w, "\r%-*s", p.width, line)
	p.last, p.width = time.Now(), len(line)
}

// clear takes the line away, before anything else is written.
func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width, "")
	}
	p.last, p.width = time.Now(), 0
}
