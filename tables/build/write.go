// Package build solves endings into table files.
package build

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// An output is one table and where its bytes go.
type output struct {
	*format.Table
	solutions [2]*solve.Solution // by winner
	to        io.WriterAt
	extents   []format.Extent
	size      int64
}

// runBlocks is the number of blocks of one side to move that are encoded together: those of one
// placement of a pawn among five men. Runs of White's and Black's blocks take turns in a file.
const runBlocks = 256

// Write solves an ending, as [rules.Ending.Normal] names it, and writes the file of each metric to the
// writer in the same place. Syzygy's DTZ must follow DTM, which guides it. The bytes depend on nothing but
// the ending and the metric. If progress is not nil, it is told the share done, from 0 to 1.
//
// Write holds all of the ending's tables, up to about 2 GB whatever the solver's budget, and takes up to 1 GB besides.
func Write(ctx context.Context, solver *solve.Solver, threads int, e rules.Ending, metrics []metric.Metric, to []io.WriterAt, progress func(float64)) error {
	w := &writer{threads: threads, ending: e}
	defer w.release()
	for i, m := range metrics {
		t := format.NewTable(e, m)
		if t.Guided() && (i == 0 || metrics[i-1] != metric.DTM) {
			panic("build: a guided table must follow DTM")
		}
		all := t.Entries(0, t.Blocks())
		o := &output{Table: t, to: to[i], extents: make([]format.Extent, t.Blocks()), size: all.Offset + all.Length}
		w.outputs = append(w.outputs, o)
		for winner := range board.Color(2) {
			solution, err := solver.Solve(ctx, m, winner, e)
			if err != nil {
				return err
			}
			o.solutions[winner] = solution
		}
	}
	half := w.outputs[0].Blocks() / 2
	for first := 0; first < half; first += runBlocks {
		var blocks []int
		for _, side := range []int{0, half} {
			for n := first; n < min(first+runBlocks, half); n++ {
				blocks = append(blocks, side+n)
			}
		}
		if err := w.writeRun(ctx, blocks); err != nil {
			return err
		}
		if progress != nil {
			progress(float64(min(first+runBlocks, half)) / float64(half))
		}
	}
	for _, o := range w.outputs {
		head := slices.Clone(o.Header())
		for _, extent := range o.extents {
			head = format.AppendEntry(head, extent)
		}
		if _, err := o.to.WriteAt(head, 0); err != nil {
			return err
		}
	}
	return nil
}

// A writer writes the files of one ending.
type writer struct {
	threads int
	ending  rules.Ending
	outputs []*output
	// grids holds the depths for the run in hand: by the pawns' cells, then by output and winner.
	grids map[pawns][][2]*solve.Grid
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

// pawns is the cells of a line's pawns.
type pawns [4]board.Cell

func (w *writer) pawnsOf(men []rules.Man) (p pawns) {
	for i, m := range men {
		if m.Role == board.Pawn {
			p[i] = m.Cell
		}
	}
	return p
}

func (w *writer) writeRun(ctx context.Context, blocks []int) error {
	w.spread(blocks)
	encoded := make([][][]byte, len(blocks))
	var next atomic.Int64
	var group sync.WaitGroup
	for range w.threads {
		group.Go(func() {
			sheets := make([]format.Sheet, len(w.outputs))
			for i := next.Add(1) - 1; int(i) < len(blocks) && ctx.Err() == nil; i = next.Add(1) - 1 {
				encoded[i] = w.encode(blocks[i], sheets)
			}
		})
	}
	if group.Wait(); ctx.Err() != nil {
		return ctx.Err()
	}
	for k, o := range w.outputs {
		var run []byte
		for i, block := range blocks {
			if encoded[i] != nil {
				o.extents[block] = format.Extent{Offset: o.size + int64(len(run)), Length: int64(len(encoded[i][k]))}
				run = append(run, encoded[i][k]...)
			}
		}
		if _, err := o.to.WriteAt(run, o.size); err != nil {
			return err
		}
		o.size += int64(len(run))
	}
	return nil
}

// eachLine calls f with the lines of a block that hold a value, and their places in the block, until it returns false.
func (w *writer) eachLine(block int, f func(n int, turn board.Color, line *format.Line) bool) {
	turn, first := w.outputs[0].Lines(block)
	index := w.outputs[0].Index(turn)
	var line format.Line
	for n := range min(format.BlockLines, index.Lines()-first) {
		if index.Line(first+n, &line); line.Stored != 0 && !f(n, turn, &line) {
			return
		}
	}
}

// spread replaces the grids with those that some blocks need.
func (w *writer) spread(blocks []int) {
	old := w.grids
	w.grids = map[pawns][][2]*solve.Grid{}
	for _, block := range blocks[:len(blocks)/2] { // both sides number their pawns alike
		w.eachLine(block, func(_ int, _ board.Color, line *format.Line) bool {
			if p := w.pawnsOf(line.Men); w.grids[p] == nil {
				w.grids[p] = old[p]
				for _, o := range w.outputs[len(old[p]):] {
					w.grids[p] = append(w.grids[p], [2]*solve.Grid{o.solutions[board.White].Grid(line.Men), o.solutions[board.Black].Grid(line.Men)})
				}
			}
			return w.ending.Men()-w.ending.Pawns() < 4 // otherwise a block has one placement of the pawns
		})
	}
}

// encode gives a block's bytes for each output, or nil if it holds no position.
func (w *writer) encode(block int, sheets []format.Sheet) (encoded [][]byte) {
	var stored [format.BlockLines]board.Set
	var grids [][2]*solve.Grid
	var last pawns
	w.eachLine(block, func(n int, turn board.Color, line *format.Line) bool {
		if p := w.pawnsOf(line.Men); grids == nil || p != last {
			grids, last = w.grids[p], p
		}
		stored[n] = line.Stored
		for k := range sheets {
			var wins, losses [64]uint8
			grids[k][turn].Line(&wins, line.Men, turn, line.King)
			grids[k][turn.Other()].Line(&losses, line.Men, turn, line.King)
			for c, values := 0, &sheets[k].Values[n]; c < len(values); c++ {
				values[c] = format.Value(wins[c]) - format.Value(losses[c])
			}
		}
		return true
	})
	if grids == nil {
		return nil
	}
	var before *format.Block
	for k, o := range w.outputs {
		if !o.Guided() {
			before = nil
		}
		var data []byte
		sheets[k].Stored = stored
		data, before = o.Encode(block, &sheets[k], before)
		encoded = append(encoded, data)
	}
	return encoded
}
