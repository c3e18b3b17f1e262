package main

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// The numbers of random positions that each interface is asked about, and of those whose lines are.
const interfacePositions, interfaceLines = 1000, 100

// interfaces puts the same five-man positions to each interface, starting cold.
func (b *bench) interfaces() error {
	return b.withServer(func(s *server, draw func() string) error {
		var queries, fens []string
		for range interfacePositions {
			query := draw()
			queries, fens = append(queries, query), append(fens, strings.TrimPrefix(query, "?fen="))
		}
		ask := func(path string, queries []string) (err error) {
			for _, query := range queries {
				err = cmp.Or(err, s.ask(path+query, new(bytes.Buffer)))
			}
			return err
		}
		input := strings.Join(fens, "\n")
		b.table("Each interface", "Interface", "Positions", "Each, ms")
		for _, job := range []struct {
			name      string
			positions int
			run       func() error
		}{
			{"Go, `Tablebase.Probe`", len(fens), func() error { return probeEach(b.tables, fens) }},
			{"`maximin probe -`", len(fens), feed(input, "dist/maximin", "probe", "-", "--json", "--tables", b.tables).Run},
			{"HTTP, `/standard`", len(fens), func() error { return ask("", queries) }},
			{"HTTP, `/standard/mainline`", interfaceLines, func() error { return ask("/mainline", queries[:interfaceLines]) }},
			{"JavaScript in Node, `Tablebase.probe`", len(fens), feed(input, "node", "site/bench/stream.js", b.tables).Run},
		} {
			start := time.Now()
			if err := job.run(); err != nil {
				return err
			}
			b.row(job.name, strconv.Itoa(job.positions), number(1000*time.Since(start).Seconds()/float64(job.positions)))
		}
		return nil
	})
}

// feed gives a command that reads some input, and whose output is dropped.
func feed(input, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), os.Stderr
	return cmd
}

func probeEach(folder string, fens []string) error {
	ctx := context.Background()
	tables, err := store.Open(ctx, store.Dir(folder), store.Options{})
	for i := 0; i < len(fens) && err == nil; i++ {
		var p rules.Position
		if p, err = rules.ParsePosition(fens[i]); err == nil {
			_, err = probe.New(tables, probe.Options{}).Probe(ctx, p)
		}
	}
	return err
}
