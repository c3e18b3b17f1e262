package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

// eachGame calls judge with every game of the files that the command line names. A game that cannot be read
// or judged is reported in its place, and does not stop the rest.
func (inv *invocation) eachGame(ctx context.Context, judge func(*source, *pgn.Game) error) error {
	texts := make([]string, len(inv.words))
	for i, name := range inv.words {
		var err error
		if texts[i], err = inv.readFile(name); err != nil {
			return err
		}
		if strings.ContainsRune(texts[i], utf8.RuneError) {
			fmt.Fprintf(inv.err, "maximin: some letters of %s are unreadable: if ChessBase wrote it, add --encoding windows-1252\n", name)
		}
	}
	source, err := inv.newSource(ctx, severalTables)
	if err != nil {
		return err
	}
	defer source.close(ctx)
	games, bad := 0, 0
	for i, text := range texts {
		number := 0
		for game, err := range pgn.GamesOn(inv.board, text) {
			if games, number = games+1, number+1; games > 1 && !inv.json {
				fmt.Fprintln(clearing{inv})
			}
			if err == nil {
				err = judge(source, game)
			}
			if _, unwritten := errors.AsType[outputError](err); unwritten || ctx.Err() != nil {
				return err
			}
			if err != nil {
				bad++
				inv.reportBadGame(inv.words[i], fmt.Errorf("game %d: %w", number, err))
			}
		}
	}
	switch {
	case games == 0:
		return fmt.Errorf("there is no game in %s", inv.operand)
	case bad > 0:
		return fmt.Errorf("%d of %d games could not be judged", bad, games)
	}
	return nil
}

// reportBadGame keeps the failure out of any PGN.
func (inv *invocation) reportBadGame(file string, err error) {
	if len(inv.words) > 1 {
		err = fmt.Errorf("%s, %w", file, err)
	}
	if inv.progress.clear(); inv.annotate && !inv.json {
		fmt.Fprintln(inv.err, "maximin:", explain(err))
	} else {
		writeFailure(inv.out, err, inv.json)
	}
}

func runStudy(ctx context.Context, inv *invocation) error {
	if inv.annotate && inv.json {
		return usageError{errors.New("choose one of --pgn and --json")}
	}
	return inv.eachGame(ctx, func(source *source, game *pgn.Game) error {
		var from probe.Source = source
		if inv.fiveMen {
			from = withinFive{source}
		} else if slices.ContainsFunc(append(game.MainLine(), game.Root), func(n *pgn.Node) bool { return source.isLarge(n.Position) && solve.Check(n.Position) == nil }) {
			inv.progress.clear()
			fmt.Fprintf(inv.err, "maximin: %.60q has more than five men and may take minutes; --five-men leaves such moves out\n", study.Title(game))
		}
		report, err := source.analystOver(from).Check(ctx, game)
		if err != nil {
			return err
		}
		return inv.report(report, func(w io.Writer) {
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
type withinFive struct{ *source }

func (s withinFive) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	small := slices.DeleteFunc(slices.Clone(positions), s.isLarge)
	found, err := s.source.Depths(ctx, m, winner, small)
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
	return inv.eachGame(ctx, func(source *source, game *pgn.Game) error {
		positions := []rules.Position{game.Root.Position}
		for _, node := range game.MainLine() {
			positions = append(positions, node.Position)
		}
		last := positions[len(positions)-1]
		answer, err := source.tablebase().Probe(ctx, last)
		if err != nil {
			return err
		}
		circular, err := source.analyst().Circles(ctx, positions)
		if err != nil {
			return err
		}
		circles, progress := []string{}, []string{}
		for _, m := range answer.Moves {
			if slices.Contains(circular, m.Move) {
				circles = append(circles, m.SAN)
			} else if m.Category.Losing() {
				progress = append(progress, m.SAN)
			}
		}
		return inv.report(struct {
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
