package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// subject gives the ending and the one metric that stats and bench work on.
func (inv *invocation) subject() (rules.Ending, metric.Metric, error) {
	m := metric.DTM
	if len(inv.metrics) > 1 {
		return rules.Ending{}, m, usageError{errors.New(inv.command.name + " takes one metric at a time")}
	}
	if len(inv.metrics) == 1 {
		m = inv.metrics[0]
	}
	ending, err := inv.wholeEnding(inv.operand)
	return ending, m, err
}

func runStats(ctx context.Context, inv *invocation) error {
	ending, m, err := inv.subject()
	if err != nil {
		return err
	}
	source, err := inv.newSource(ctx, 1)
	if err != nil {
		return err
	}
	defer source.close(ctx)
	// Solving a whole ending is quicker than decoding all its blocks.
	stats, err := probe.Stats(ctx, source.solver, ending, m)
	if err != nil {
		return err
	}
	source.about(ending)
	return inv.report(stats, func(w io.Writer) {
		fmt.Fprintf(w, "%s by %s\n%s\n", ending, probe.Label(m), probe.Explain(m))
		for turn, side := range []probe.SideStatistics{stats.WhiteToMove, stats.BlackToMove} {
			writeSide(w, board.Color(turn), side)
		}
		writeHistogram(w, stats)
	})
}

func writeSide(out io.Writer, turn board.Color, s probe.SideStatistics) {
	legal := s.Wins + s.Draws + s.Losses
	share := func(n int64) float64 { return 100 * float64(n) / float64(legal) }
	mean := func(depth *float64) string {
		if depth == nil {
			return "-"
		}
		return fmt.Sprintf("%.2f", *depth)
	}
	fmt.Fprintf(out, "\n%s to move: %s positions\n", turn, grouped(legal))
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(w, "\twins\tdraws\tlosses\t\n")
	fmt.Fprintf(w, "positions\t%s\t%s\t%s\t\n", grouped(s.Wins), grouped(s.Draws), grouped(s.Losses))
	fmt.Fprintf(w, "share\t%.2f%%\t%.2f%%\t%.2f%%\t\n", share(s.Wins), share(s.Draws), share(s.Losses))
	fmt.Fprintf(w, "mean depth in moves\t%s\t\t%s\t\n", mean(s.MeanDepth.Wins), mean(s.MeanDepth.Losses))
	fmt.Fprintf(w, "Win-Presence\t%.2f\t\t%.2f\t\n", s.WinPresence.Wins, s.WinPresence.Losses)
	fmt.Fprintf(w, "drawn by the 50-move rule\t%s\t\t%s\t\n", grouped(s.Spoilt.Wins), grouped(s.Spoilt.Losses))
	fmt.Fprintf(w, "delayed by it\t%s\t\t%s\t\n", grouped(s.Delayed.Wins), grouped(s.Delayed.Losses))
	w.Flush()
	writeExtremes(out, s.Extremes)
}

func writeExtremes(w io.Writer, e probe.Extremes) {
	write := func(result string, longest *probe.Extreme) {
		if longest == nil {
			fmt.Fprintf(w, "  No %s\n", result)
			return
		}
		depth := probe.Distance{Metric: metric.DTM, Depth: metric.Depth(longest.Moves)}
		fmt.Fprintf(w, "  Longest %s: %s, %s\n", result, depth, longest.FEN)
	}
	write("win", e.LongestWin)
	write("loss", e.LongestLoss)
}

func writeHistogram(out io.Writer, stats probe.Statistics) {
	white, black := stats.WhiteToMove.Histogram, stats.BlackToMove.Histogram
	columns := [][]int64{white.Wins, white.Losses, black.Wins, black.Losses}
	rows := max(len(white.Wins), len(white.Losses), len(black.Wins), len(black.Losses))
	if rows == 0 {
		return
	}
	fmt.Fprintln(out, "\nPositions by depth, for the side to move")
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(w, "moves\tWhite wins\tWhite loses\tBlack wins\tBlack loses\t\n")
	for depth := range rows {
		fmt.Fprintf(w, "%d\t", depth)
		for _, column := range columns {
			if depth < len(column) && column[depth] > 0 {
				fmt.Fprint(w, grouped(column[depth]))
			}
			fmt.Fprint(w, "\t")
		}
		fmt.Fprintln(w)
	}
	w.Flush()
}

// grouped writes a count with commas between its thousands.
func grouped(n int64) string {
	const thousand = 1000
	if n < thousand {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/thousand), n%thousand)
}
