// Package census repeats the census of Starchess in section 5 of Haworth & Rusz, "Position criticality in
// chess endgames" (2012): its positions, its B1-M zugzwangs and the vital ones among those.
//
// It counts one position for each symmetry class, tells limping pawns from others, and leaves out
// positions with a rook on an outer column. Where both sides have the same men, Black's zugzwangs are
// White's with the colours swapped, and only White's count. docs/starchess.md has the results.
package census

import (
	"context"
	"fmt"

	"maximin/tables/board"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

// A Row is the census of one ending.
type Row struct {
	Ending    rules.Ending
	Positions int64
	// Depths counts the B1-M zugzwangs by their zug depth.
	Depths map[int]int64
	Vital  []study.Zugzwang
}

// Take solves an ending of Starchess, and tests each of its B1-M zugzwangs.
func Take(ctx context.Context, solver *solve.Solver, e rules.Ending) (Row, error) {
	row := Row{Ending: e, Depths: map[int]int64{}}
	outer, level := ^rookCells(e.Board()), e == e.SwapColors()
	err := study.Zugzwangs(ctx, solver, e, study.B1|study.Vital, func(z study.Zugzwang) bool {
		p := z.Position
		if (p.Cells(board.White, board.Rook)|p.Cells(board.Black, board.Rook))&outer != 0 || level && p.Turn() == board.Black {
			return true
		}
		if row.Depths[z.Depth()]++; z.Transit != nil {
			row.Vital = append(row.Vital, z)
		}
		return true
	})
	if err != nil {
		return Row{}, fmt.Errorf("%v: %w", e, err)
	}
	row.Positions = Positions(e)
	return row, nil
}

// Totals are the figures that the paper gives, for any number of endings.
type Totals struct {
	Positions int64 `json:"positions"`
	Zugzwangs int64 `json:"zugzwangs"`
	// Depths counts the zugzwangs by their zug depth.
	Depths map[int]int64 `json:"zug_depths"`
	// ShallowWithPawns counts those with pawns and a zug depth below 3, which cannot be vital.
	ShallowWithPawns int64 `json:"shallow_with_pawns"`
	Vital            int   `json:"vital"`
	VitalFourMen     int   `json:"vital_four_men"`
	// VitalFivePawnless counts those of five men without pawns.
	VitalFivePawnless int `json:"vital_five_pawnless"`
}

// Sum adds up some rows.
func Sum(rows ...Row) Totals {
	t := Totals{Depths: map[int]int64{}}
	for _, row := range rows {
		t.Positions += row.Positions
		for depth, n := range row.Depths {
			t.Zugzwangs += n
			t.Depths[depth] += n
		}
		t.Vital += len(row.Vital)
		men, pawns := row.Ending.Men(), row.Ending.Pawns()
		if pawns > 0 {
			t.ShallowWithPawns += row.Depths[1] + row.Depths[2]
		}
		if men == 4 {
			t.VitalFourMen += len(row.Vital)
		}
		if men == 5 && pawns == 0 {
			t.VitalFivePawnless += len(row.Vital)
		}
	}
	return t
}
