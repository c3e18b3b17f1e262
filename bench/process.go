package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"maximin/tables/probe"
	"maximin/tables/rules"
)

const megabyte = 1e6

// A result is what a timed program prints, and its peak memory.
type result struct {
	Seconds        float64 `json:"seconds"`
	VerdictSeconds float64 `json:"verdict_seconds,omitempty"`
	Verdict        string  `json:"verdict,omitempty"`
	Browser        string  `json:"browser,omitempty"`
	PeakBytes      float64 `json:"peak_bytes,omitempty"`
	// White and Black are the longest wins and losses, by the side to move.
	White probe.Extremes `json:"white_to_move"`
	Black probe.Extremes `json:"black_to_move"`
}

// passes gives the number of depths that the two colours' solves went through.
func (r result) passes() (sum int) {
	for _, side := range []probe.Extremes{r.White, r.Black} {
		if side.LongestWin != nil {
			sum += side.LongestWin.Moves
		}
	}
	return sum
}

func (r result) megabytes() float64 { return r.PeakBytes / megabyte }

// measure runs a program that prints one result. Unless the program reports its peak memory, that is its
// largest resident set.
func measure(program string, args ...string) (result, error) {
	cmd := exec.Command(program, args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	var r result
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(output, &r)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	if usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage); ok && r.PeakBytes == 0 {
		r.PeakBytes = float64(usage.Maxrss)
		if runtime.GOOS != "darwin" { // the others count kibibytes
			r.PeakBytes *= 1024
		}
	}
	return r, nil
}

// quickest repeats a measurement, and gives the least time with the most memory.
func (b *bench) quickest(take func() (result, error)) (result, error) {
	best, err := take()
	for i := 1; i < b.repeat && err == nil; i++ {
		var r result
		r, err = take()
		best.Seconds, best.PeakBytes = min(best.Seconds, r.Seconds), max(best.PeakBytes, r.PeakBytes)
	}
	return best, err
}

// native times the command line on one ending, from nothing.
func (b *bench) native(e rules.Ending, threads int) (result, error) {
	return b.nativeOn(e.Board().Name, e.String(), threads)
}

func (b *bench) nativeOn(variant, ending string, threads int) (result, error) {
	return b.quickest(func() (result, error) {
		return measure("dist/maximin", "bench", "--json", "--threads", strconv.Itoa(threads), "--variant", variant, ending)
	})
}

// browser takes one measurement in a new Chromium.
func browser(args ...string) (result, error) {
	return measure("node", append([]string{"site/bench/browser.js"}, args...)...)
}

// child does a job in a new process, so that its memory is measured alone.
func child(job string, endings ...rules.Ending) (result, error) {
	self, err := os.Executable()
	if err != nil {
		return result{}, err
	}
	return measure(self, "--job", job, "--board", endings[0].Board().Name, "--endings", strings.Join(namesOf(endings), ","))
}

func namesOf(endings []rules.Ending) []string {
	var names []string
	for _, e := range endings {
		names = append(names, e.String())
	}
	return names
}
