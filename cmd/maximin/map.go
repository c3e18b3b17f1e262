package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

func runMap(ctx context.Context, inv *invocation) error {
	if inv.cell == "" {
		return usageError{errors.New("map needs the --cell of the man to move about, as in: maximin " + inv.command.example)}
	}
	return inv.ask(ctx, func(q question) error {
		b := q.position.Board()
		cell, ok := b.Named(strings.ToLower(strings.TrimSpace(inv.cell)))
		if !ok {
			return fmt.Errorf("there is no cell %.40q: they run from %s to %s", inv.cell, b.Names[0], b.Names[b.Size-1])
		}
		spots, err := q.source.tablebase().ResultMap(ctx, q.position, cell)
		if err != nil {
			return err
		}
		type spot struct {
			Cell string `json:"cell"`
			valued
		}
		list := make([]spot, len(spots))
		for i, s := range spots {
			list[i] = spot{b.Names[s.Cell], newValued(s.Position, s.Value)}
		}
		return inv.report(map[string]any{"map": list}, func(w io.Writer) { writeMap(w, q.position, cell, spots) })
	})
}

// writeMap draws the board, with the results for the side of the man on a cell.
func writeMap(w io.Writer, p rules.Position, cell board.Cell, spots []probe.Spot) {
	b := p.Board()
	mapped, _ := p.At(cell)
	texts := slices.Repeat([]string{"."}, b.Size)
	for _, man := range p.Men() {
		if texts[man.Cell] = string(b.Pieces[man.Role].Letter); man.Color == board.Black {
			texts[man.Cell] = strings.ToLower(texts[man.Cell])
		}
	}
	for _, s := range spots {
		texts[s.Cell] = spotText(s, mapped.Color)
	}
	fmt.Fprintf(w, "%s\nThe result for %v with the %s on each cell, and %v to move\n\n", p.FEN(), mapped.Color, b.Pieces[mapped.Role].Name, p.Turn())
	writeBoard(w, b, texts)
	fmt.Fprintln(w, "\n+5 mates in 5, -5 is mated in 5, = draws, * the 50-move rule draws it, ? unknown, . illegal")
}

func spotText(s probe.Spot, side board.Color) string {
	category := s.Category
	if s.Position.Turn() != side {
		category = category.Opposite()
	}
	var rule string
	if category == probe.CursedWin || category == probe.BlessedLoss {
		rule = "*"
	}
	switch {
	case category.Winning():
		return fmt.Sprintf("+%d%s", s.DTM().Depth, rule)
	case category.Losing():
		return fmt.Sprintf("-%d%s", s.DTM().Depth, rule)
	case category == probe.Draw:
		return "="
	}
	return "?"
}

// writeBoard sets a text at the place of each cell. A numbered cell shows its number, and other boards
// have their coordinates at the edge.
func writeBoard(w io.Writer, b *board.Board, texts []string) {
	least, most := b.Points[0], b.Points[0]
	for _, point := range b.Points {
		least = board.Step{X: min(least.X, point.X), Y: min(least.Y, point.Y)}
		most = board.Step{X: max(most.X, point.X), Y: max(most.Y, point.Y)}
	}
	var files strings.Builder
	for y := most.Y; y >= least.Y; y-- {
		var rank, line string
		for x := least.X; x <= most.X; x++ {
			switch cell, ok := b.At(board.Step{X: x, Y: y}); {
			case !ok:
				line += fmt.Sprintf("%8s", "")
			case b.Numbered:
				line += fmt.Sprintf("%2s:%-5s", b.Names[cell], texts[cell])
			default:
				rank, line = b.Names[cell][1:], line+fmt.Sprintf("%6s", texts[cell])
				if y == least.Y {
					fmt.Fprintf(&files, "%6s", b.Names[cell][:1])
				}
			}
		}
		fmt.Fprintln(w, strings.TrimRight(rank+line, " "))
	}
	if files.Len() > 0 {
		fmt.Fprintln(w, " "+files.String())
	}
}
