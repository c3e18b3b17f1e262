package verify

import (
	"context"
	"slices"
	"sync/atomic"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/internal/crew"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// leastBlocks is the fewest blocks that are checked together, so that all threads have work.
const leastBlocks = 256

// An audit is the check of one ending's values.
type audit struct {
	files  []*file
	tables *store.Store
	atlas  *atlas
	// worths is [quietWorths] for each file.
	worths             []*[1 << 16]rank
	checked, unchecked atomic.Int64
}

func (v *verifier) checkValues(ctx context.Context, r *Result) error {
	a := &audit{tables: v.tables, atlas: newAtlas(r.Ending, len(r.Files))}
	for _, listed := range r.Files {
		f, err := open(ctx, v.folder, listed)
		if err != nil {
			return err
		}
		a.files, a.worths = append(a.files, f), append(a.worths, quietWorths(f.Metric))
	}
	defer func() { r.Checked, r.Unchecked = a.checked.Load(), a.unchecked.Load() }()
	half, step := a.files[0].Blocks()/2, max(leastBlocks, a.atlas.slice/format.BlockLines)
	for mover := range board.Color(2) {
		for first := 0; first < half; first += step {
			count := min(step, half-first)
			a.atlas.reset(mover, first*format.BlockLines, count*format.BlockLines)
			if err := crew.Do(ctx, v.Threads, count, func(i int) error {
				return a.eachLine(int(mover.Other())*half+first+i, func(n int, line *format.Line, blocks []*format.Block) error {
					a.atlas.enter(n, line, blocks, a.worths)
					return nil
				})
			}); err != nil {
				return err
			}
			if err := crew.Do(ctx, v.Threads, count, func(i int) error {
				defer v.advance(true, 1)
				return a.eachLine(int(mover)*half+first+i, func(n int, line *format.Line, blocks []*format.Block) error {
					return a.checkLine(ctx, n, line, blocks)
				})
			}); err != nil {
				return err
			}
		}
	}
	return nil
}

// eachLine calls f with each line of a block that holds a position, and with that block of each file.
func (a *audit) eachLine(block int, f func(n int, line *format.Line, blocks []*format.Block) error) (err error) {
	turn, first := a.files[0].Lines(block)
	index := a.files[0].Index(turn)
	var line format.Line
	var blocks []*format.Block
	for n := first; n < min(first+format.BlockLines, index.Lines()) && err == nil; n++ {
		if index.Line(n, &line); line.Stored != 0 && blocks == nil {
			blocks, err = decode(a.files, block)
		}
		if line.Stored != 0 && err == nil {
			err = f(n, &line, blocks)
		}
	}
	return err
}

func (a *audit) checkLine(ctx context.Context, n int, line *format.Line, blocks []*format.Block) error {
	mover := a.atlas.mover
	men := append(slices.Clip(line.Men), rules.Man{Color: mover, Cell: line.King}, rules.Man{Color: mover.Other()})
	setup := rules.Setup{Board: a.atlas.board, Turn: mover, Men: men}
	var manAt [64]uint8
	for i, man := range men[:len(men)-1] {
		manAt[man.Cell] = uint8(i)
	}
	// known numbers the views from 1, by the man and where he goes.
	var known [maxPieces + 1][64]uint8
	var checked, unchecked int64
	views, moves := make([]view, 1, 64), make([]rules.Move, 0, 96)
	best := make([]rank, len(blocks))
	for waiting := range line.Stored.All() {
		men[len(men)-1].Cell = waiting
		p, err := setup.Position()
		if err != nil {
			return a.files[0].corrupt("line %d holds an %v", n, err)
		}
		clear(best)
		moves = p.AppendMoves(moves[:0])
		for _, move := range moves {
			if move.Zeroing() {
				if err := a.follow(ctx, p.Play(move), move, best); err != nil {
					return err
				}
				continue
			}
			number := &known[manAt[move.From&63]][move.To&63]
			if *number == 0 {
				*number, views = uint8(len(views)), append(views, a.atlas.view(n, line, move))
			}
			view := &views[*number]
			cell := view.image[waiting] & 63
			for i := range view.rows {
				best[i] = max(best[i], view.rows[i][cell])
			}
		}
		for i, b := range blocks {
			want, got := best[i], rankOf(b.Value(n, waiting))
			if len(moves) == 0 {
				if want = drawn; p.InCheck() {
					want = rankOf(-1)
				}
			}
			switch {
			case want == unknown || a.files[i].Metric.Kind == metric.Rule:
				unchecked++
			case got != want:
				return a.files[i].corrupt("it calls %s %v, and the moves there make it %v", p.FEN(), got, want)
			default:
				checked++
			}
		}
	}
	a.checked.Add(checked)
	a.unchecked.Add(unchecked)
	return nil
}

// follow raises the best ranks to those of a capture or a pawn move, which is looked up like any position.
func (a *audit) follow(ctx context.Context, after rules.Position, move rules.Move, best []rank) error {
	for i, f := range a.files {
		d, err := a.tables.Distance(ctx, after, f.Metric)
		switch {
		case err != nil:
			return err
		case d.Depth == metric.Unknown:
			best[i] = unknown
		default:
			best[i] = max(best[i], worth(move, d))
		}
	}
	return nil
}
