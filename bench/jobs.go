package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// The jobs that the command line has no verb for.
const (
	jobAlone    = "alone"    // solve endings on one thread, with all that they turn into at hand
	jobTogether = "together" // solve endings from nothing, on two threads
)

// work does a job and prints its result.
func work(job string, endings []rules.Ending, out io.Writer) error {
	var options solve.Options
	var given []rules.Ending
	switch job {
	case jobAlone:
		options, given = solve.Options{Threads: 1, Memory: 16 << 30}, rules.Conversions(endings)
	case jobTogether:
		// The rest of 4 GB is for the passes' own bitmaps.
		options = solve.Options{Threads: 2, Memory: 3e9}
	default:
		return fmt.Errorf("there is no job %q", job)
	}
	solver := solve.New(options)
	defer solver.Close()
	if err := solveAll(solver, given); err != nil {
		return err
	}
	start := time.Now()
	if err := solveAll(solver, endings); err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(result{Seconds: time.Since(start).Seconds()})
}

// solveAll solves DTM for both colours.
func solveAll(solver *solve.Solver, endings []rules.Ending) error {
	for winner := range board.Color(2) {
		for _, e := range rules.Order(endings) {
			if _, err := solver.Longest(context.Background(), metric.DTM, winner, e); err != nil {
				return fmt.Errorf("%s: %w", e, err)
			}
		}
	}
	return nil
}
