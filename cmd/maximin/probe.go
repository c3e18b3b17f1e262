package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"

	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A query is a position to probe, or the reason why its text is none.
type query struct {
	position rules.Position
	err      error
}

func runProbe(ctx context.Context, inv *invocation) error {
	tables := 1
	if inv.operand == "-" {
		tables = severalTables
	}
	source, err := inv.newSource(ctx, tables)
	if err != nil {
		return err
	}
	defer source.close(ctx)
	// In a probe dtz is Syzygy's, which is always there.
	inv.metrics = slices.DeleteFunc(inv.metrics, func(m metric.Metric) bool { return m == metric.DTZ })
	if inv.operand == "-" {
		return probeStream(ctx, inv, source)
	}
	p, err := inv.readSubject(inv.operand)
	if err != nil && !inv.json {
		return err
	}
	if failure := probeBatch(ctx, inv, source, []query{{p, err}}); failure != nil {
		return failure
	}
	return err
}

// probeStream answers standard input line by line. It probes all the lines that have come in
// together, so a file costs each table once, and a person or a program that waits is answered at once.
func probeStream(ctx context.Context, inv *invocation, source *source) error {
	// The heap is mostly blocks of tables, which cost the collector nothing to keep, and would otherwise double.
	defer debug.SetGCPercent(debug.SetGCPercent(tightHeap))
	lines, bad := 0, 0
	for batch, err := range batches(queries(inv.decode(inv.in), inv.readSubject)) {
		if err != nil {
			return fmt.Errorf("reading standard input: %w", err)
		}
		lines += len(batch)
		for _, q := range batch {
			if q.err != nil {
				bad++
			}
		}
		if err := probeBatch(ctx, inv, source, batch); err != nil {
			return err
		}
	}
	if bad > 0 {
		return fmt.Errorf("no legal position on %d of %d lines", bad, lines)
	}
	return nil
}

// probeBatch writes an answer or an error for each query.
func probeBatch(ctx context.Context, inv *invocation, source *source, batch []query) error {
	positions := make([]rules.Position, 0, len(batch))
	for _, q := range batch {
		if q.err == nil {
			positions = append(positions, q.position)
			source.about(q.position.Ending())
		}
	}
	answers, err := source.probeAll(ctx, positions, inv.metrics)
	inv.progress.clear()
	if err != nil {
		return err
	}
	next, stop := iter.Pull2(answers)
	defer stop()
	const bufferSize = 1 << 16
	w := bufio.NewWriterSize(inv.out, bufferSize)
	var text []byte
	for _, q := range batch {
		var answer probe.Answer
		var from func() origin
		if q.err == nil {
			answer, from, _ = next()
		}
		switch {
		case answer.Pending:
			return fmt.Errorf("the solver left %s unfinished", answer.Position)
		case q.err != nil:
			writeFailure(w, q.err, inv.json)
		case inv.json:
			text = append(answer.AppendJSON(text[:0]), '\n')
			if _, err := w.Write(text); err != nil {
				return err
			}
		default:
			writeAnswer(w, answer, source.describe(from()))
		}
		if !inv.json && inv.operand == "-" {
			fmt.Fprintln(w)
		}
	}
	return w.Flush()
}

func writeFailure(w io.Writer, err error, asJSON bool) {
	if asJSON {
		_ = json.NewEncoder(w).Encode(map[string]string{"error": explain(err)})
	} else {
		fmt.Fprintln(w, "Error:", explain(err))
	}
}

// moveGroups names the groups of moves by their category, which is the opponent's.
var moveGroups = map[probe.Category]string{
	probe.Loss:        "Winning",
	probe.MaybeLoss:   "Mating, the 50-move rule unchecked",
	probe.BlessedLoss: "Drawn only by the 50-move rule",
	probe.Draw:        "Drawing",
	probe.CursedWin:   "Saved by the 50-move rule",
	probe.MaybeWin:    "Mated, the 50-move rule unchecked",
	probe.Win:         "Losing",
	probe.Unknown:     "Unknown",
}

// writeAnswer writes an answer for people.
func writeAnswer(out io.Writer, a probe.Answer, origin string) {
	lines := []string{a.Position.FEN(), a.Verdict(), distances(a.Value), a.Warning(), a.Reason(), origin}
	if d, ok := withoutDTM(a.Value); ok {
		lines = []string{a.Position.FEN(), "The side to move " + outcome(d), "Without its DTM file, the mate and the 50-move rule are unknown."}
	}
	for _, line := range lines {
		if line != "" {
			fmt.Fprintln(out, line)
		}
	}
	for rest := a.Moves; len(rest) > 0; {
		category := rest[0].Category
		n := slices.IndexFunc(rest, func(m probe.Move) bool { return m.Category != category })
		if n < 0 {
			n = len(rest)
		}
		fmt.Fprintf(out, "\n%s (%d)\n", moveGroups[category], n)
		writeMoves(out, rest[:n])
		rest = rest[n:]
	}
}

// writeMoves gives a line to each move that has more to say than its group, and one to all the others.
func writeMoves(out io.Writer, moves []probe.Move) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var plain []string
	for _, m := range moves {
		switch d, further := withoutDTM(m.Value); {
		case further && d.Metric.Kind != metric.Rule:
			fmt.Fprintf(w, "  %s\t%s\n", m.SAN, outcome(m.Cost(d.Metric)))
		case m.Checkmate || m.Stalemate || m.InsufficientMaterial:
			fmt.Fprintf(w, "  %s\t%s\n", m.SAN, m.Summary())
		case m.DTM().Depth.Wins():
			fmt.Fprintf(w, "  %s\t%s\t%s\n", m.SAN, m.Summary(), costs(m))
		default:
			plain = append(plain, m.SAN)
		}
	}
	const movesPerLine = 12
	for line := range slices.Chunk(plain, movesPerLine) {
		fmt.Fprintln(w, " ", strings.Join(line, " "))
	}
	w.Flush()
}

// costs gives a move's distances, the move included, in all metrics but DTM, which its summary has.
func costs(m probe.Move) string {
	var parts []string
	for _, d := range m.Distances {
		switch d.Metric.Kind {
		case metric.Mate:
		case metric.Rule:
			parts = append(parts, "then "+labeled(d))
		default:
			parts = append(parts, labeled(m.Cost(d.Metric)))
		}
	}
	return strings.Join(parts, "\t")
}

// distances gives a position's distances, or "" if neither side wins.
func distances(v probe.Value) string {
	if !v.DTM().Depth.Wins() || v.Checkmate {
		return ""
	}
	var parts []string
	for _, d := range v.Distances {
		parts = append(parts, labeled(d))
	}
	return strings.Join(parts, ", ")
}

// withoutDTM gives a distance that is known although DTM is not, as from the one file of a six-man ending.
func withoutDTM(v probe.Value) (probe.Distance, bool) {
	for _, d := range v.Distances {
		if v.DTM().Depth == metric.Unknown && d.Depth >= metric.NoWin {
			return d, true
		}
	}
	return probe.Distance{}, false
}

func outcome(d probe.Distance) string {
	switch {
	case !d.Depth.Wins():
		return "draws by " + probe.Label(d.Metric)
	case d.Losing:
		return "loses: " + labeled(d)
	}
	return "wins: " + labeled(d)
}

func labeled(d probe.Distance) string { return probe.Label(d.Metric) + " " + d.String() }
