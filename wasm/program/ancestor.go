package program

import (
	"context"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// ancestorWidth is the number of positions that are followed at each ply, which takes a second or two in all.
const ancestorWidth = 256

type ancestry struct {
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
	Words string   `json:"words"`
}

// ancestor walks back along best play. It looks at too many positions to send about, so the winner's solver does it.
func (e *engineRole) ancestor(r request, params gameParams) (ancestry, error) {
	p, sp, err := params.parse(r)
	if err != nil {
		return ancestry{}, err
	}
	source := e.remote(r.reportSolving)
	values, err := source.game(sp).Values(r, []rules.Position{p.Key()})
	if err != nil {
		return ancestry{}, err
	}
	dtm, winner := values[0].DTM(), p.Turn()
	if !dtm.Depth.Wins() {
		return ancestry{p.FEN(), []string{}, "Only a position that is known to be won has best play to walk back along."}, nil
	}
	if dtm.Losing {
		winner = winner.Other()
	}
	return solveCall[ancestry](r, source, "ancestor", winner, depthsParams{newSubject(metric.DTM, winner, p.Ending()), []string{p.FEN()}, params.Drawn})
}

func (s *solverRole) ancestor(r request, params depthsParams) (ancestry, error) {
	q, err := s.prepare(r, params)
	if err != nil || len(q.positions) == 0 {
		return ancestry{}, err
	}
	found, err := probe.New(oneColor{s, q}, probe.Options{SP: len(params.Drawn) > 0}).Ancestor(r, q.positions[0], ancestorWidth)
	if err != nil {
		return ancestry{}, err
	}
	p := found.Start
	out := ancestry{FEN: p.FEN()}
	out.Moves = each(found.Moves, func(m rules.Move) string {
		uci := p.UCI(m)
		p = p.Play(m)
		return uci
	})
	plies := fmt.Sprintf("%d plies", len(out.Moves))
	if len(out.Moves) == 1 {
		plies = "1 ply"
	}
	switch {
	case len(out.Moves) == 0:
		out.Words = "No best move within this ending leads here."
	case found.Exact:
		out.Words = "The deepest ancestor: best play leads from here to your position in " + plies + "."
	default:
		out.Words = "The deepest ancestor found, among too many to follow: best play leads from here to your position in " + plies + "."
	}
	return out, nil
}

// oneColor is a source that solves only the wins of a query's colour, and lets packets in between its answers.
type oneColor struct {
	role *solverRole
	query
}

func (o oneColor) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if winner != o.winner {
		return slices.Repeat([]metric.Depth{metric.NoWin}, len(positions)), nil
	}
	o.role.collect(o.role.reserved)
	o.role.yield()
	return o.solver.Depths(ctx, m, winner, positions)
}
