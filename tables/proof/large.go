package proof

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// checkLarge compares a six-man ending with its published maxima, and then frees the disk.
func (r *run) checkLarge(e rules.Ending, metrics []metric.Metric) error {
	var err error
	for _, m := range metrics {
		for winner := board.White; winner <= board.Black && err == nil && (m == metric.DTZ || m == dtz50); winner++ {
			start, before, t := time.Now(), r.Summary, table{e, winner, m}
			if err = errors.Join(r.maxima(t), r.record(t)); err != nil {
				err = fmt.Errorf("%s: %w", t, err)
			}
			r.progress(t.String(), before, start)
		}
	}
	return errors.Join(err, r.solver.Discard(e, metrics))
}

// record checks a published longest win, and the depth of its position. Without pawns DTZ is DTC.
func (r *run) record(t table) error {
	record, ok := facts.LargeRecords()[t.ending.String()]
	if !ok || t.winner != board.White || t.metric != metric.DTZ {
		return nil
	}
	if len(record.Positions) > 0 {
		if err := r.recordPositions(t, record); err != nil {
			return err
		}
	}
	longest, err := r.solver.Longest(r.ctx, t.metric, t.winner, t.ending)
	if err == nil {
		r.compare(t.sided("longest", board.White), int64(record.Depth), int64(longest[board.White].Depth))
	}
	return err
}

func (r *run) recordPositions(t table, record facts.LargeRecord) error {
	solution, err := r.solver.Solve(r.ctx, t.metric, t.winner, t.ending)
	if err != nil {
		return err
	}
	defer solution.Release()
	for _, p := range record.Positions {
		depths := new([2][64][64]int16)
		if err := solution.Kings(slices.DeleteFunc(p.Men(), func(m rules.Man) bool { return m.Role == board.King }), depths); err != nil {
			return err
		}
		ours := depths[board.White][p.Cells(board.White, board.King).First()][p.Cells(board.Black, board.King).First()] - 1
		r.compare(facts.Figure{Subject: describe(p), Result: results[t.winner], Metric: t.metric.String(), Name: "longest"}, int64(record.Depth), int64(ours))
	}
	return nil
}
