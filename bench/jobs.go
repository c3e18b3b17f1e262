package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/proof"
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
		options, given = solve.Options{Threads: 1, Memory: 16 << 30}, conversions(endings)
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
		for _, e := range proof.Order(endings) {
			if _, err := solver.Longest(context.Background(), metric.DTM, winner, e); err != nil {
				return fmt.Errorf("%s: %w", e, err)
			}
		}
	}
	return nil
}

// conversions lists the other endings, of three men or more, that some endings can turn into.
func conversions(endings []rules.Ending) []rules.Ending {
	all := slices.Clone(endings)
	for i := 0; i < len(all); i++ {
		e := all[i]
		next := proof.Promoted(e)
		for color := range board.Color(2) {
			for taken := range e.Roles(color) {
				roles := [2][]board.Role{e.Roles(board.White), e.Roles(board.Black)}
				roles[color] = slices.Delete(roles[color], taken, taken+1)
				next = append(next, rules.NewEnding(e.Board(), roles[board.White], roles[board.Black]))
			}
		}
		for _, n := range next {
			if n.Men() > 2 && !slices.Contains(all, n.Normal()) {
				all = append(all, n.Normal())
			}
		}
	}
	return all[len(endings):]
}
