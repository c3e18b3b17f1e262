package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
)

func runBans(ctx context.Context, inv *invocation) error {
	return inv.ask(ctx, func(q question) error {
		b := q.position.Board()
		if b == b.Unbanned() {
			return usageError{errors.New("bans needs --ban, as in: maximin " + inv.command.example)}
		}
		effect, err := q.source.analyst().Ban(ctx, q.position, b.Banned())
		if err != nil {
			return err
		}
		return inv.report(effect, func(out io.Writer) {
			fmt.Fprintln(out, q.position.FEN())
			fmt.Fprintf(out, "With every promotion, %v %v: %v\n", q.position.Turn(), effect.Plain, effect.PlainLine)
			fmt.Fprintf(out, "With the ban, %v %v: %v\n", q.position.Turn(), effect.Banned, effect.BannedLine)
			fmt.Fprintf(out, "\nMoves that change (%d)\n", len(effect.Moves))
			w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
			for _, m := range effect.Moves {
				now := m.Banned.String()
				if m.Forbidden {
					now = "is forbidden"
				}
				fmt.Fprintf(w, "  %s\t%v,\tbut now %s\n", m.SAN, m.Plain, now)
			}
			w.Flush()
		})
	})
}
