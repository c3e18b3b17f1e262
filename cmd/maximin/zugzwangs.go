package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"maximin/tables/study"
)

var zugzwangTypes = map[string]study.Selection{"mutual": study.Mutual, "b1": study.B1, "b1-m": study.B1, "vital": study.Vital}

func (inv *invocation) addTypes(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		which, ok := zugzwangTypes[strings.ToLower(strings.TrimSpace(name))]
		if !ok {
			return errors.New("use mutual, b1 or vital")
		}
		inv.types |= which
	}
	return nil
}

func runZugzwangs(ctx context.Context, inv *invocation) error {
	ending, err := inv.wholeEnding(inv.operand)
	if err != nil {
		return err
	}
	if inv.types == 0 {
		inv.types = study.Mutual
	}
	solver := inv.newSolver(severalTables)
	defer solver.Close()
	w := bufio.NewWriter(clearing{inv})
	encoder := json.NewEncoder(w)
	var count int64
	var failure error
	err = study.Zugzwangs(ctx, solver, ending, inv.types, func(z study.Zugzwang) bool {
		if count++; inv.json {
			failure = encoder.Encode(z)
		} else {
			_, failure = fmt.Fprintln(w, z)
		}
		if inv.terminal && failure == nil {
			failure = w.Flush() // so that the progress never cuts a line
		}
		return failure == nil && count != int64(inv.limit)
	})
	if err == nil && !inv.json && (count == 0 || count != int64(inv.limit)) {
		fmt.Fprintf(w, "%v has %s, mirror images counted once\n", ending, grouped(count))
	}
	return errors.Join(err, w.Flush())
}

func runVital(ctx context.Context, inv *invocation) error {
	return inv.ask(ctx, func(q question) error {
		z, err := q.source.analyst().Zugzwang(ctx, q.position)
		if err != nil {
			return err
		}
		return inv.report(z, func(w io.Writer) {
			fmt.Fprintf(w, "%s\n%s\n", q.position.FEN(), z.Summary())
			if z.Transit != nil {
				fmt.Fprintln(w, "The longest transit:", z.Transit.Line)
			}
		})
	})
}
