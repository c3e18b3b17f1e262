package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// The jobs that the command line has no verb for.
const (
	jobAlone    = "alone"
	jobTogether = "together"
	jobWhite    = "white"
	jobLikePeer = "like-peer"
)

// A job is a way to solve some endings.
type job struct {
	solve.Options
	metric  metric.Metric
	winners board.Color // how many, from White
	// given says that all which the endings turn into is solved first, untimed.
	given bool
}

// These budgets leave room in 4 and 8 GB for what lies outside them.
var jobs = map[string]job{
	jobAlone:    {solve.Options{Threads: 1, Memory: 16 << 30}, metric.DTM, 2, true},
	jobTogether: {solve.Options{Threads: 2, Memory: 3e9}, metric.DTM, 2, false},
	jobWhite:    {solve.Options{Threads: 2, Memory: 7e9}, metric.DTC, 1, false},
	jobLikePeer: {solve.Options{Threads: 1, Memory: 7e9}, metric.Syzygy, 2, false},
}

// work does a job and prints its result.
func work(name string, endings []rules.Ending, out io.Writer) (err error) {
	j, ok := jobs[name]
	if !ok {
		return fmt.Errorf("there is no job %q", name)
	}
	if j.Scratch, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer os.RemoveAll(j.Scratch)
	solver := solve.New(j.Options)
	defer solver.Close()
	if j.given {
		if _, err := j.solveAll(solver, rules.Conversions(endings)); err != nil {
			return err
		}
	}
	start := time.Now()
	longest, err := j.solveAll(solver, endings)
	if err != nil {
		return err
	}
	r := result{Seconds: time.Since(start).Seconds()}
	r.White.LongestWin = &probe.Extreme{Moves: int(longest)}
	return json.NewEncoder(out).Encode(r)
}

// solveAll gives the longest win of all.
func (j job) solveAll(solver *solve.Solver, endings []rules.Ending) (longest metric.Depth, err error) {
	for winner := range j.winners {
		for _, e := range rules.Order(endings) {
			wins, err := solver.Longest(context.Background(), j.metric, winner, e)
			if err != nil {
				return 0, fmt.Errorf("%s: %w", e, err)
			}
			longest = max(longest, wins[winner].Depth)
		}
	}
	return longest, nil
}
