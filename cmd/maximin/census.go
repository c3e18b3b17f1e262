package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"text/tabwriter"

	"maximin/tables/board"
	"maximin/tables/census"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// censusRow lays out an ending and its figures.
const censusRow = "%-8v %14s %11s %11s %8s %6s\n"

func runCensus(ctx context.Context, inv *invocation) error {
	if inv.board != board.Starchess {
		return usageError{errors.New("the census is that of plain Starchess: maximin " + inv.command.example)}
	}
	endings, err := inv.censusEndings()
	if err != nil {
		return err
	}
	if inv.gallery != "" {
		// A path that cannot be written is found out now, and a file that is there stays whole meanwhile.
		file, err := os.OpenFile(inv.gallery, os.O_WRONLY|os.O_CREATE, fileMode)
		if err != nil {
			return err
		}
		file.Close()
	}
	solver := inv.newSolver(severalTables)
	defer solver.Close()
	if !inv.json {
		fmt.Fprintf(inv.out, censusRow, "Ending", "Positions", "B1-M", "zd 1", "zd 2", "Vital")
	}
	var rows []census.Row
	for _, e := range endings {
		row, err := census.Take(ctx, solver, e)
		if err != nil {
			return err
		}
		rows = append(rows, row)
		if err := inv.reportCensus(e.String(), census.Sum(row), writeCensusRow); err != nil {
			return err
		}
	}
	if err := inv.reportCensus("total", census.Sum(rows...), writeCensusTotals); err != nil || inv.gallery == "" {
		return err
	}
	gallery, err := census.Gallery(rows)
	if err != nil {
		return err
	}
	return os.WriteFile(inv.gallery, gallery, fileMode)
}

// fileMode lets the user's umask decide.
const fileMode = 0o666

// censusEndings gives the endings that the command line names, or else all up to five men. Each comes once.
func (inv *invocation) censusEndings() ([]rules.Ending, error) {
	named, err := inv.endings()
	all := rules.EndingsOn(inv.board, 2, solve.CoveredMen)
	if err != nil || len(named) == 0 {
		return all, err
	}
	for _, e := range named {
		if err := checkWhole(e); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(all, func(e rules.Ending) bool { return !slices.Contains(named, e) }), nil
}

func (inv *invocation) reportCensus(name string, t census.Totals, write func(io.Writer, string, census.Totals)) error {
	return inv.report(struct {
		Ending string `json:"ending"`
		census.Totals
	}{name, t}, func(w io.Writer) { write(w, name, t) })
}

func writeCensusRow(w io.Writer, name string, t census.Totals) {
	fmt.Fprintf(w, censusRow, name, grouped(t.Positions), grouped(t.Zugzwangs), grouped(t.Depths[1]), grouped(t.Depths[2]), grouped(int64(t.Vital)))
}

func writeCensusTotals(out io.Writer, name string, t census.Totals) {
	writeCensusRow(out, name, t)
	fmt.Fprintf(out, "\nB1-M zugzwangs with pawns and a zug depth below 3: %s\n", grouped(t.ShallowWithPawns))
	fmt.Fprintf(out, "Vital with four men: %d; with five and no pawns: %d\n\n", t.VitalFourMen, t.VitalFivePawnless)
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(w, "zug depth\tB1-M\t\n")
	for _, depth := range slices.Sorted(maps.Keys(t.Depths)) {
		fmt.Fprintf(w, "%d\t%s\t\n", depth, grouped(t.Depths[depth]))
	}
	w.Flush()
}
