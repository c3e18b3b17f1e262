package program

import (
	"context"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A drawing is a [probe.Source] for Chess(SP). Only what SP can change goes to a solver.
type drawing struct {
	plain *remote
	sp    []rules.Position
}

// drawing gives the source of the game in which some positions count as drawn.
func (r *remote) drawing(sp []rules.Position) probe.Source {
	if len(sp) == 0 {
		return r
	}
	return drawing{r, sp}
}

func (d drawing) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	sp, least, err := d.bearing(ctx, winner, positions)
	if err != nil {
		return nil, err
	}
	depths, err := d.plain.Depths(ctx, m, winner, positions)
	if err != nil || len(sp) == 0 {
		return depths, err
	}
	// A mate that is nearer than any in SP does not pass through SP.
	var rows []int
	for i, depth := range depths {
		if depth.Wins() && (m != metric.DTM || depth >= least) {
			rows = append(rows, i)
		}
	}
	if rows == nil {
		return depths, nil
	}
	found, err := solveCall[[]metric.Depth](ctx, d.plain, "depths", winner, depthsParams{
		subject: newSubject(m, winner, positions[rows[0]].Ending()),
		FENs:    each(rows, func(i int) string { return positions[i].FEN() }),
		Drawn:   each(sp, rules.Position.FEN),
	})
	d.plain.origin.add(fromSolver)
	for n, depth := range found {
		depths[rows[n]] = depth
	}
	return depths, err
}

// bearing gives the part of SP that a colour wins and that some positions may reach, with its least DTM.
func (d drawing) bearing(ctx context.Context, winner board.Color, positions []rules.Position) (sp []rules.Position, least metric.Depth, _ error) {
	endings := slices.Compact(each(positions, rules.Position.Ending))
	near := slices.DeleteFunc(slices.Clone(d.sp), func(p rules.Position) bool {
		return p.Side(winner).Count() == 1 || !slices.ContainsFunc(endings, func(e rules.Ending) bool { return leadsTo(e, p.Ending()) })
	})
	depths, err := d.plain.Depths(ctx, metric.DTM, winner, near)
	for i, depth := range depths {
		if depth.Wins() {
			if sp = append(sp, near[i]); len(sp) == 1 || depth < least {
				least = depth
			}
		}
	}
	return sp, least, err
}

// view gives the solver for Chess(SP). It keeps the last one, since making one walks the slices.
func (s *solverRole) view(r request, winner board.Color, drawn []string) (*solve.Solver, error) {
	key := append([]string{r.board.Name, colorName(winner)}, drawn...)
	if !slices.Equal(key, s.viewKey) {
		sp, err := eachOrFail(drawn, r.position)
		if err != nil {
			return nil, err
		}
		if _, err := s.solver.Depths(r, metric.DTM, winner, sp); err != nil {
			return nil, err
		}
		s.lastView, s.viewKey = s.solver.Drawing(sp), key
	}
	return s.lastView, nil
}
