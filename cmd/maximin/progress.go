package main

import (
	"fmt"
	"io"
	"sync"
	"time"

	"maximin/tables/probe"
	"maximin/tables/solve"
)

// progressPeriod is the time between updates, and before the first: a quick solve shows none.
const progressPeriod = 150 * time.Millisecond

// progress keeps one line of a terminal up to date with the work in hand. It is safe for concurrent use.
type progress struct {
	mu       sync.Mutex
	w        io.Writer
	terminal bool
	last     time.Time
	width    int // of the line on show
	// job is the long job in hand, and began when it was first shown.
	job   string
	began time.Time
}

func newProgress(s streams) *progress {
	return &progress{w: s.err, terminal: s.terminal, last: time.Now()}
}

func (p *progress) show(state solve.Progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.last) < progressPeriod {
		return
	}
	line := fmt.Sprintf("Solving %s, %s's wins by %s: depth %d", state.Ending, state.Winner, probe.Label(state.Metric), state.Depth)
	if state.Total > 1 {
		line += fmt.Sprintf(", %d of %d slices done", state.Done, state.Total)
	}
	p.write(line)
}

// showShare shows how much of a long job is done, from 0 to 1, and how long the rest will take at that rate.
func (p *progress) showShare(job, detail string, share float64) {
	if !p.terminal {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if job != p.job {
		p.job, p.began = job, time.Now()
	}
	line := fmt.Sprintf("%s%s: %.1f%% of all done", job, detail, 100*share)
	if spent := time.Since(p.began); share > 0 && spent > time.Second {
		line += fmt.Sprintf(", about %v left", time.Duration(float64(spent)*(1-share)/share).Round(time.Second))
	}
	if p.width == 0 || time.Since(p.last) >= progressPeriod {
		p.write(line)
	}
}

func (p *progress) write(line string) {
	fmt.Fprintf(p.w, "\r%-*s", p.width, line)
	p.last, p.width = time.Now(), len(line)
}

// clear takes the line away, before anything else is written.
func (p *progress) clear() { p.say("") }

// say writes some lines that stay, in place of the one on show.
func (p *progress) say(lines string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width, "")
	}
	if lines != "" {
		fmt.Fprintln(p.w, lines)
	}
	p.last, p.width = time.Now(), 0
}
