package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/study"
)

// A valued is a position with its value for the side to move, in the keys and units of a probe.
type valued struct {
	FEN      string         `json:"fen"`
	Category probe.Category `json:"category"`
	DTM      *int           `json:"dtm"`
}

func newValued(p rules.Position, v probe.Value) valued {
	result := valued{FEN: p.FEN(), Category: v.Category}
	if plies, known := v.DTM().Signed(); known {
		result.DTM = &plies
	}
	return result
}

func verdict(p rules.Position, v probe.Value) string {
	return probe.Answer{Position: p, Value: v}.Verdict()
}

func runUnmoves(ctx context.Context, inv *invocation) error {
	return inv.ask(ctx, func(q question) error {
		// value gives the un-captures, or the other un-moves.
		value := func(captures bool) ([]probe.Unmove, error) {
			if captures && inv.noCaptures {
				return nil, nil
			}
			asked := func(u rules.Unmove) bool { return u.Move.Captures() == captures }
			list, err := q.source.tablebase().Unmoves(ctx, q.position, asked)
			return slices.DeleteFunc(list, func(u probe.Unmove) bool { return !asked(u.Unmove) }), err
		}
		quiet, err := value(false)
		if err != nil {
			return err
		}
		if !inv.json {
			// The un-captures may need larger tables, so a person gets the rest first.
			writeUnmoves(clearing{inv}, "Un-moves", quiet)
		}
		captures, err := value(true)
		if err != nil {
			return err
		}
		return inv.report(unmovesObject(append(quiet, captures...)), func(w io.Writer) {
			if !inv.noCaptures {
				writeUnmoves(w, "\nUn-captures", captures)
			}
		})
	})
}

func unmovesObject(unmoves []probe.Unmove) any {
	type unmove struct {
		UCI string `json:"uci"`
		SAN string `json:"san"`
		valued
		Best     bool `json:"best"`
		OnlyBest bool `json:"only_best"`
		Only     bool `json:"only"`
	}
	list := make([]unmove, len(unmoves))
	for i, u := range unmoves {
		list[i] = unmove{u.UCI, u.SAN, newValued(u.Before, u.Value), u.Best, u.OnlyBest, u.Only}
	}
	return map[string]any{"unmoves": list}
}

func writeUnmoves(out io.Writer, title string, unmoves []probe.Unmove) {
	fmt.Fprintf(out, "%s (%d)\n", title, len(unmoves))
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, u := range unmoves {
		var mark string
		switch {
		case u.Only:
			mark = ", and this is the only move"
		case u.OnlyBest:
			mark = ", and this is the best move"
		case u.Best:
			mark = ", and this is among the best moves"
		}
		fmt.Fprintf(w, "  %s\t%s\t%s%s\n", u.SAN, u.Before.FEN(), verdict(u.Before, u.Value), mark)
	}
	w.Flush()
}

func runAncestor(ctx context.Context, inv *invocation) error {
	return inv.ask(ctx, func(q question) error {
		tb := probe.New(q.source.hearing(), probe.Options{})
		found, err := tb.Ancestor(ctx, q.position, 0)
		if err != nil {
			return err
		}
		values, err := tb.Values(ctx, []rules.Position{found.Start})
		if err != nil {
			return err
		}
		line := study.Line{Start: found.Start, Moves: found.Moves}
		return inv.report(struct {
			valued
			Plies int    `json:"plies"`
			Exact bool   `json:"exact"`
			PGN   string `json:"pgn"`
		}{newValued(found.Start, values[0]), len(found.Moves), found.Exact, line.Game().String()}, func(w io.Writer) {
			fmt.Fprintf(w, "%s\n%s\n", found.Start.FEN(), verdict(found.Start, values[0]))
			switch {
			case !values[0].DTM().Depth.Wins():
				fmt.Fprintln(w, "Only a known win or loss has ancestors by best play.")
			case len(found.Moves) == 0:
				fmt.Fprintln(w, "No best move within its ending leads here.")
			case found.Exact:
				fmt.Fprintf(w, "From this, the deepest ancestor: %v\n", line)
			default:
				fmt.Fprintf(w, "From this, the deepest ancestor found among too many to follow: %v\n", line)
			}
		})
	})
}
