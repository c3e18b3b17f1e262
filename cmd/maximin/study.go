package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

func runStudy(ctx context.Context, inv *invocation) error {
	if inv.annotate && inv.json {
		return usageError{errors.New("choose one of --pgn and --json")}
	}
	return inv.eachGame(ctx, func(ctx context.Context, source *hearing, game *pgn.Game) ([]byte, error) {
		var from probe.Source = source
		if inv.fiveMen {
			from = withinFive{source}
		} else if source.mustSolve(game.Root, solve.CoveredMen+1) {
			inv.progress.say(fmt.Sprintf("maximin: %.60q has more than five men and may take minutes; --five-men leaves such moves out", study.Title(game)))
		}
		report, err := source.analystOver(from).Check(ctx, game)
		if err != nil {
			return nil, err
		}
		return inv.render(report, func(w io.Writer) {
			if inv.annotate {
				fmt.Fprint(w, report.Annotated())
			} else {
				fmt.Fprint(w, report)
			}
		})
	})
}

// isLarge reports whether a position has more than five men, and no file.
func (s *source) isLarge(p rules.Position) bool {
	return p.Occupied().Count() > solve.CoveredMen && !s.Covers(p, metric.DTM)
}

// withinFive is a source to which the large positions are unknown.
type withinFive struct{ *hearing }

func (s withinFive) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	small := slices.DeleteFunc(slices.Clone(positions), s.isLarge)
	found, err := s.hearing.Depths(ctx, m, winner, small)
	if err != nil {
		return nil, err
	}
	depths := make([]metric.Depth, len(positions))
	for i, p := range positions {
		if depths[i] = metric.Unknown; len(small) > 0 && small[0] == p {
			depths[i], found, small = found[0], found[1:], small[1:]
		}
	}
	return depths, nil
}

func runCircles(ctx context.Context, inv *invocation) error {
	return inv.eachGame(ctx, func(ctx context.Context, source *hearing, game *pgn.Game) ([]byte, error) {
		positions := []rules.Position{game.Root.Position}
		for _, node := range game.MainLine() {
			positions = append(positions, node.Position)
		}
		last := positions[len(positions)-1]
		answer, err := source.tablebase().Probe(ctx, last)
		if err != nil {
			return nil, err
		}
		circular, err := source.analystOver(source).Circles(ctx, positions)
		if err != nil {
			return nil, err
		}
		circles, progress := []string{}, []string{}
		for _, m := range answer.Moves {
			if slices.Contains(circular, m.Move) {
				circles = append(circles, m.SAN)
			} else if m.Category.Losing() {
				progress = append(progress, m.SAN)
			}
		}
		return inv.render(struct {
			valued
			Circles  []string `json:"circles"`
			Progress []string `json:"progress"`
		}{newValued(last, answer.Value), circles, progress}, func(w io.Writer) {
			fmt.Fprintf(w, "%s\n%s\n", last.FEN(), answer.Verdict())
			if !answer.Category.Winning() {
				fmt.Fprintf(w, "%v has no known win, so no move goes round in a circle.\n", last.Turn())
				return
			}
			fmt.Fprintf(w, "Winning without repeating (%d): %s\n", len(progress), strings.Join(progress, " "))
			fmt.Fprintf(w, "Going round in a circle (%d): %s\n", len(circles), strings.Join(circles, " "))
		})
	})
}
