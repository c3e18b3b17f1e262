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

// An audit is the check of one ending's values.
type audit struct {
	listed []format.File
	files  []*file
	tables *store.Store
	// worths is [quietWorths] for each file.
	worths             []*[1 << 16]rank
	checked, unchecked atomic.Int64
}

func (v *verifier) checkValues(ctx context.Context, r *Result) error {
	a := &audit{listed: r.Files, tables: v.tables}
	for _, listed := range r.Files {
		f := &file{Table: tableOf(listed)}
		a.files, a.worths = append(a.files, f), append(a.worths, quietWorths(f.Metric))
	}
	defer func() { r.Checked, r.Unchecked = a.checked.Load(), a.unchecked.Load() }()
	return crew.Do(ctx, v.Threads, a.files[0].Blocks(), func(block int) error {
		defer v.advance(true, 1)
		for n := range format.BlockPlanes {
			if err := a.checkPlane(ctx, block*format.BlockPlanes+n); err != nil {
				return err
			}
		}
		return nil
	})
}

// A view is the positions that differ only in their kings, with their block of each file.
type view struct {
	format.View
	blocks []*format.Block
}

func (a *audit) view(ctx context.Context, men []rules.Man) (*view, error) {
	v := &view{View: a.files[0].View(men)}
	for _, listed := range a.listed {
		b, err := a.tables.Block(ctx, listed, format.Place{Plane: v.Plane}.Block())
		if err != nil {
			return nil, err
		}
		v.blocks = append(v.blocks, b)
	}
	return v, nil
}

// A planeCheck is the check of one plane of the index.
//
// Finding the position after each move in its file would take most of the time. But a king's quiet move
// stays in the plane, and a piece's leads to the same other plane wherever the kings stand.
type planeCheck struct {
	*audit
	format.Plane
	own *view
	// after holds the views after pieces' quiet moves that have been met, by the man and where he goes.
	after [format.MaxMen - 2][64]*view
	manAt [64]uint8

	moves              []rules.Move
	best               []rank
	checked, unchecked int64
}

func (a *audit) checkPlane(ctx context.Context, n int) (err error) {
	c := &planeCheck{audit: a, best: make([]rank, len(a.files))}
	if !a.files[0].Plane(n, &c.Plane) {
		return nil
	}
	if c.own, err = a.view(ctx, c.Men); err != nil {
		return err
	}
	for i, man := range c.Men {
		c.manAt[man.Cell] = uint8(i)
	}
	setup := rules.Setup{Board: a.files[0].Ending.Board(), Men: append(slices.Clip(c.Men), rules.Man{}, rules.Man{})}
	for turn := range board.Color(2) {
		for moving := range board.Cell(64) {
			for waiting := range c.Stored[turn][moving].All() {
				kings := setup.Men[len(c.Men):]
				setup.Turn, kings[0], kings[1] = turn, rules.Man{Color: turn, Cell: moving}, rules.Man{Color: turn.Other(), Cell: waiting}
				p, err := setup.Position()
				if err != nil {
					return a.files[0].corrupt("plane %d holds an %v", n, err)
				}
				if err := c.check(ctx, &p, format.Place{Plane: n, Turn: turn, Moving: moving, Waiting: waiting}); err != nil {
					return err
				}
			}
		}
	}
	a.checked.Add(c.checked)
	a.unchecked.Add(c.unchecked)
	return nil
}

// check compares a position's values with those after its moves.
func (c *planeCheck) check(ctx context.Context, p *rules.Position, at format.Place) error {
	clear(c.best)
	c.moves = p.AppendMoves(c.moves[:0])
	for _, move := range c.moves {
		var err error
		if move.Zeroing() {
			err = c.follow(ctx, p.Play(move), move)
		} else {
			err = c.followQuiet(ctx, at, move)
		}
		if err != nil {
			return err
		}
	}
	for i, b := range c.own.blocks {
		want, got := c.best[i], rankOf(b.Value(at))
		if len(c.moves) == 0 {
			if want = drawn; p.InCheck() {
				want = rankOf(-1)
			}
		}
		switch {
		case want == unknown || c.files[i].Metric.Kind == metric.Rule:
			c.unchecked++
		case got != want:
			return c.files[i].corrupt("it calls %s %v, and the moves there make it %v", p.FEN(), got, want)
		default:
			c.checked++
		}
	}
	return nil
}

// followQuiet raises the best ranks to those of a move that is no capture or pawn move.
func (c *planeCheck) followQuiet(ctx context.Context, from format.Place, move rules.Move) (err error) {
	v, king := c.own, move.To
	if move.Role != board.King {
		man := c.manAt[move.From&63]
		if v, king = c.after[man][move.To&63], from.Moving; v == nil {
			men := slices.Clone(c.Men)
			men[man].Cell = move.To
			if v, err = c.view(ctx, men); err != nil {
				return err
			}
			c.after[man][move.To&63] = v
		}
	}
	at := v.Place(from.Turn.Other(), from.Waiting, king)
	for i, b := range v.blocks {
		c.best[i] = max(c.best[i], c.worths[i][uint16(b.Value(at))])
	}
	return nil
}

// follow raises the best ranks to those of a capture or a pawn move, which is looked up like any position.
func (c *planeCheck) follow(ctx context.Context, after rules.Position, move rules.Move) error {
	for i, f := range c.files {
		d, err := c.tables.Distance(ctx, after, f.Metric)
		switch {
		case err != nil:
			return err
		case d.Depth == metric.Unknown:
			c.best[i] = unknown
		default:
			c.best[i] = max(c.best[i], worth(move, d))
		}
	}
	return nil
}
