package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"maximin/tables/board"
	"maximin/tables/probe"
)

func runBench(ctx context.Context, inv *invocation) error {
	ending, m, err := inv.subject()
	if err != nil {
		return err
	}
	start := time.Now()
	solver := inv.newSolver(1)
	defer solver.Close()
	extremes, err := probe.Longest(ctx, solver, ending, m)
	if err != nil {
		return err
	}
	seconds := time.Since(start).Seconds()
	result := struct {
		Ending      string         `json:"ending"`
		Metric      string         `json:"metric"`
		WhiteToMove probe.Extremes `json:"white_to_move"`
		BlackToMove probe.Extremes `json:"black_to_move"`
		Seconds     float64        `json:"seconds"`
	}{ending.String(), m.String(), extremes[board.White], extremes[board.Black], seconds}
	return inv.report(result, func(w io.Writer) {
		fmt.Fprintf(w, "Solved %s by %s in %.3f seconds\n", ending, probe.Label(m), seconds)
		for turn := range board.Color(2) {
			fmt.Fprintf(w, "%s to move\n", turn)
			writeExtremes(w, extremes[turn])
		}
	})
}
