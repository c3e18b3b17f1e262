package main

import (
	"context"
	"encoding/json"
	"fmt"

	"maximin/tables/probe"
)

func runLine(ctx context.Context, inv *invocation) error {
	start, err := inv.readSubject(inv.operand)
	if err != nil {
		return err
	}
	source, err := inv.newSource(ctx, inv.playing.Tables())
	if err != nil {
		return err
	}
	defer source.close(ctx)
	source.about(start.Ending())
	traced := &tracer{source: source}
	line, err := probe.New(traced, probe.Options{}).Line(ctx, start, inv.playing)
	inv.progress.clear()
	if err != nil {
		return err
	}
	game := line.Game()
	if !inv.json {
		_, err = fmt.Fprint(inv.out, game)
		inv.remark(source.describe(traced.all))
		return err
	}
	return json.NewEncoder(inv.out).Encode(struct {
		PGN     string    `json:"pgn"`
		Result  string    `json:"result"`
		End     probe.End `json:"end"`
		Plies   int       `json:"plies"`
		Summary string    `json:"summary"`
	}{game.String(), game.Result, line.End, len(line.Moves), line.Summary()})
}
