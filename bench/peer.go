package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"maximin/tables/rules"
)

// A peer is Ronald de Man's Syzygy generator: the folders of its programs and of its tables.
type peer struct{ programs, tables string }

// locate checks the folders and makes them absolute. Having no peer is no error.
func (p *peer) locate() (err error) {
	if p.programs == "" {
		return nil
	}
	if p.tables == "" {
		return errors.New("the peer needs its smaller tables: name their folder with --peer-tables")
	}
	for _, folder := range []*string{&p.programs, &p.tables} {
		if *folder, err = filepath.Abs(*folder); err != nil {
			return err
		}
		if _, err := os.ReadDir(*folder); err != nil {
			return err
		}
	}
	return nil
}

// solve times the peer's solving of an ending on one thread. With no peer it gives no time.
func (p peer) solve(e rules.Ending) (result, error) {
	if p.programs == "" {
		return result{}, nil
	}
	program := "rtbgen"
	if e.Pawns() > 0 {
		program = "rtbgenp"
	}
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		return result{}, err
	}
	defer os.RemoveAll(scratch)
	// The peer does not time its iterations, so its output is unbuffered and timed as it arrives.
	cmd := exec.Command("stdbuf", "-o0", filepath.Join(p.programs, program), "-t", "1", "-g", e.Normal().String())
	var stderr bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = scratch, append(os.Environ(), "RTBPATH="+p.tables), &stderr
	output, err := cmd.StdoutPipe()
	if err != nil {
		return result{}, err
	}
	if err := cmd.Start(); err != nil {
		return result{}, err
	}
	took, err := solvingTime(output, time.Now)
	if err := cmp.Or(cmd.Wait(), err); err != nil {
		return result{}, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return result{Seconds: took.Seconds()}, nil
}

// solvingTime reads the peer's output to its end, and adds up the time from the start of each solve to
// its last sign of life before the statistics. With pawns there is one solve for each of four files,
// which ends a line when it is done. Without, the last sign may be the start of the last iteration, so
// the peer is at worst let off half an iteration.
func solvingTime(output io.Reader, now func() time.Time) (time.Duration, error) {
	var total time.Duration
	var start, end time.Time
	var line string
	for reader := bufio.NewReader(output); ; {
		c, err := reader.ReadByte()
		if err != nil {
			break
		}
		line += string(c)
		iteration := strings.HasPrefix(line, "Iteration ")
		switch {
		case line == "Initialising broken positions.":
			start = now()
		case iteration && (strings.HasSuffix(line, " ... ") || strings.HasSuffix(line, "done.")),
			!iteration && strings.HasSuffix(line, " \n"):
			end = now()
		case line == "##########" && !start.IsZero() && end.After(start):
			total, start = total+end.Sub(start), time.Time{}
		}
		if c == '\n' {
			line = ""
		}
	}
	if total == 0 || !start.IsZero() {
		return 0, errors.New("the output shows no finished solve")
	}
	return total, nil
}
