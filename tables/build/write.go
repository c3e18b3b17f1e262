// Package build solves endings into table files.
package build

import (
	"context"
	"io"
	"sync"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/internal/crew"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// An output is one table and where its bytes go.
type output struct {
	*format.Table
	solutions [2]*solve.Solution // by winner
	to        io.WriterAt
	size      int64
}

// runBlocks is the number of blocks that are encoded before they are written.
const runBlocks = 256

// Write solves an ending, as [format.Filed] names it, and writes the file of each metric to the
// writer in the same place. Syzygy's DTZ must follow DTM, which guides it. The bytes depend on nothing but
// the ending and the metric. If progress is not nil, it is told the share done, from 0 to 1.
//
// Write holds all of the ending's tables whatever the solver's budget, up to about 2 GB for five men, and a few MB besides.
func Write(ctx context.Context, solver *solve.Solver, threads int, e rules.Ending, metrics []metric.Metric, to []io.WriterAt, progress func(float64)) error {
	w := &writer{threads: threads}
	defer w.release()
	for i, m := range metrics {
		t := format.NewTable(e, m)
		if t.Guided() && (i == 0 || metrics[i-1] != metric.DTM) {
			panic("build: a guided table must follow DTM")
		}
		o := &output{Table: t, to: to[i], size: t.Entries(t.Blocks(), 0).Offset}
		w.outputs = append(w.outputs, o)
		for winner := range board.Color(2) {
			solution, err := solver.Solve(ctx, m, winner, e)
			if err != nil {
				return err
			}
			o.solutions[winner] = solution
		}
	}
	w.sheets.New = func() any { return new(format.Sheet) }
	for first, all := 0, w.outputs[0].Blocks(); first < all; first += runBlocks {
		count := min(runBlocks, all-first)
		if err := w.writeRun(ctx, first, count); err != nil {
			return err
		}
		if progress != nil {
			progress(float64(first+count) / float64(all))
		}
	}
	for _, o := range w.outputs {
		if _, err := o.to.WriteAt(o.Header(), 0); err != nil {
			return err
		}
	}
	return nil
}

// A writer writes the files of one ending.
type writer struct {
	threads int
	outputs []*output
	sheets  sync.Pool
}

func (w *writer) release() {
	for _, o := range w.outputs {
		for _, solution := range o.solutions {
			if solution != nil {
				solution.Release()
			}
		}
	}
}

// writeRun writes some blocks, and their part of the directory.
func (w *writer) writeRun(ctx context.Context, first, count int) error {
	encoded := make([][][]byte, count)
	if err := crew.Do(ctx, w.threads, count, func(i int) (err error) {
		encoded[i], err = w.encode(first + i)
		return err
	}); err != nil {
		return err
	}
	for k, o := range w.outputs {
		var entries, run []byte
		for _, block := range encoded {
			var extent format.Extent
			if block != nil {
				extent = format.Extent{Offset: o.size + int64(len(run)), Length: int64(len(block[k]))}
				run = append(run, block[k]...)
			}
			entries = format.AppendEntry(entries, extent)
		}
		if _, err := o.to.WriteAt(entries, o.Entries(first, count).Offset); err != nil {
			return err
		}
		if _, err := o.to.WriteAt(run, o.size); err != nil {
			return err
		}
		o.size += int64(len(run))
	}
	return nil
}

// encode gives a block's bytes for each output, or nil if it holds no position.
func (w *writer) encode(block int) (encoded [][]byte, err error) {
	sheet, _ := w.sheets.Get().(*format.Sheet)
	defer w.sheets.Put(sheet)
	var held []int
	for n := range sheet.Planes {
		if w.outputs[0].Plane(block*format.BlockPlanes+n, &sheet.Planes[n]) {
			held = append(held, n)
		}
	}
	if held == nil {
		return nil, nil
	}
	var before *format.Block
	for _, o := range w.outputs {
		for _, n := range held {
			clear(sheet.Values[n][:])
			for _, solution := range o.solutions {
				if err := solution.Kings(sheet.Planes[n].Men, &sheet.Values[n]); err != nil {
					return nil, err
				}
			}
		}
		if !o.Guided() {
			before = nil
		}
		var data []byte
		data, before = o.Encode(block, sheet, before)
		encoded = append(encoded, data)
	}
	return encoded, nil
}
