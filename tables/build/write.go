// Package build solves endings into table files.
package build

import (
	"context"
	"sync"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/internal/crew"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// An output is one table and its two colours' wins.
type output struct {
	*format.Table
	solutions [2]*solve.Solution // by winner
}

// runBlocks is the number of blocks that are encoded before they are written.
const runBlocks = 256

// write solves an ending, as [format.Filed] names it, and completes the draft of its files. Syzygy's DTZ must follow
// DTM, which guides it. The bytes depend on nothing but the ending and the metric. It tells progress the share done.
//
// It holds all of the ending's tables whatever the solver's budget, up to about 2 GB for five men, and a few MB besides.
func write(ctx context.Context, solver *solve.Solver, threads int, e rules.Ending, d *draft, progress func(float64)) (longest []Longest, err error) {
	w := &writer{threads: threads, draft: d}
	defer w.release()
	for _, m := range d.metrics {
		o := &output{Table: format.NewTable(e, m)}
		w.outputs, longest = append(w.outputs, o), append(longest, Longest{Metric: m})
		for winner := range board.Color(2) {
			if o.solutions[winner], err = solver.Solve(ctx, m, winner, e); err != nil {
				return nil, err
			}
			if longest[len(longest)-1].Wins[winner], err = solver.Longest(ctx, m, winner, e); err != nil {
				return nil, err
			}
		}
	}
	w.sheets.New = func() any { return new(format.Sheet) }
	for all := w.outputs[0].Blocks(); d.Blocks < all; progress(float64(d.Blocks) / float64(all)) {
		if err := w.writeRun(ctx, min(runBlocks, all-d.Blocks)); err != nil {
			return nil, err
		}
	}
	for k, o := range w.outputs {
		if _, err := d.files[k].WriteAt(o.Header(), 0); err != nil {
			return nil, err
		}
	}
	return longest, nil
}

// A writer writes the files of one ending.
type writer struct {
	*draft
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

// writeRun writes the next blocks, and their part of the directory.
func (w *writer) writeRun(ctx context.Context, count int) error {
	first, encoded := w.Blocks, make([][][]byte, count)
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
				extent = format.Extent{Offset: w.Sizes[k] + int64(len(run)), Length: int64(len(block[k]))}
				run = append(run, block[k]...)
			}
			entries = format.AppendEntry(entries, extent)
		}
		if _, err := w.files[k].WriteAt(entries, o.Entries(first, count).Offset); err != nil {
			return err
		}
		if _, err := w.files[k].WriteAt(run, w.Sizes[k]); err != nil {
			return err
		}
		w.Sizes[k] += int64(len(run))
	}
	w.Blocks += count
	return w.save()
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
