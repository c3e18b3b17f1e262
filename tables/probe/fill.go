package probe

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// maxAsk is the most positions in one question to the source, which bounds the memory they take.
const maxAsk = 1 << 16

// A group is the roots that share their tables: those of one ending and of its colour swap.
type group struct {
	ending rules.Ending
	roots  [2][]int // by the stronger side
}

// groups sorts the roots by ending, each ending after those that it turns into, and within an
// ending by the pawns' cells, so that the tables needed next are the ones used last.
func (s *sheet) groups() []*group {
	byEnding := map[rules.Ending]*group{}
	for root, p := range s.roots {
		normal, stronger := p.Ending().Normal(), p.Ending().Stronger()
		if byEnding[normal] == nil {
			byEnding[normal] = &group{ending: normal}
		}
		byEnding[normal].roots[stronger] = append(byEnding[normal].roots[stronger], root)
	}
	for _, g := range byEnding {
		for _, roots := range g.roots {
			slices.SortStableFunc(roots, func(a, b int) int {
				p, q := s.roots[a], s.roots[b]
				return cmp.Or(
					cmp.Compare(q.Cells(board.White, board.Pawn), p.Cells(board.White, board.Pawn)),
					cmp.Compare(p.Cells(board.Black, board.Pawn), q.Cells(board.Black, board.Pawn)))
			})
		}
	}
	return slices.SortedFunc(maps.Values(byEnding), func(a, b *group) int {
		return cmp.Or(a.ending.Men()-b.ending.Men(), a.ending.Pawns()-b.ending.Pawns(),
			cmp.Compare(a.ending.String(), b.ending.String()))
	})
}

// fill lays out a sheet and asks the source for all that it lacks. A side, here, is a colour of the normal ending.
func (t *Tablebase) fill(ctx context.Context, s *sheet) error {
	t.rule(s)
	for _, g := range s.groups() {
		if t.options.Concurrent {
			if err := t.fillBothSides(ctx, s, g); err != nil {
				return err
			}
			continue
		}
		for side := range board.Color(2) {
			if err := t.fillSide(ctx, s, g, side, func() {}); err != nil {
				return err
			}
		}
	}
	return nil
}

// errNeedless ends one side's solve when the other side has turned out to win every position.
var errNeedless = errors.New("the other side wins")

func (t *Tablebase) fillBothSides(ctx context.Context, s *sheet, g *group) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var contexts [2]context.Context
	var stops [2]context.CancelCauseFunc
	for side := range contexts {
		contexts[side], stops[side] = context.WithCancelCause(ctx)
	}
	var running sync.WaitGroup
	for side := range board.Color(2) {
		running.Go(func() {
			err := t.fillSide(contexts[side], s, g, side, func() { stops[side.Other()](errNeedless) })
			if err != nil && !errors.Is(context.Cause(contexts[side]), errNeedless) {
				fail(err)
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

// fillSide fills one side's columns in turn, and stops at one that the source leaves pending. It
// calls winsAll if DTM shows that the other side has nothing to add.
func (t *Tablebase) fillSide(ctx context.Context, s *sheet, g *group, side board.Color, winsAll func()) error {
	for column := range s.metrics {
		var total tally
		for stronger, roots := range g.roots {
			if err := t.fillColumn(ctx, s, roots, side^board.Color(stronger), column, &total); err != nil {
				return err
			}
		}
		if total.pending {
			break
		}
		if column == dtmColumn && total.asked > 0 && total.wins == total.asked && !total.bare {
			winsAll()
		}
	}
	return nil
}

// A tally sums up the source's replies.
type tally struct {
	asked, wins int
	pending     bool
	bare        bool // a position was not asked about, since the colour has only its king there
}

func (t *Tablebase) fillColumn(ctx context.Context, s *sheet, roots []int, winner board.Color, column int, total *tally) error {
	depths := s.columns[winner][column]
	var rows []int
	var positions []rules.Position
	ask := func() error {
		replies, err := t.depths(ctx, s.metrics[column], winner, positions)
		for i, depth := range replies {
			depths[rows[i]] = depth
			total.asked++
			total.pending = total.pending || depth == metric.Pending
			if depth.Wins() {
				total.wins++
			}
		}
		rows, positions = rows[:0], positions[:0]
		return err
	}
	for _, root := range roots {
		if column != dtmColumn && !slices.ContainsFunc(s.span(root, winner, dtmColumn), func(d metric.Depth) bool { return follows(column, d) }) {
			continue
		}
		for row, p := range s.rows(root) {
			total.bare = total.bare || p.Side(winner).Count() == 1
			if depths[row] == metric.Pending && t.matters(s, row, winner, column) {
				rows, positions = append(rows, row), append(positions, p.Key())
			}
		}
		if len(rows) >= maxAsk {
			if err := ask(); err != nil {
				return err
			}
		}
	}
	return ask()
}

// follows reports whether a colour's depth in another column is worth asking for, given its DTM. It is where
// that colour mates. Where DTM is unknown, six men may still have a file of a further metric.
func follows(column int, dtm metric.Depth) bool {
	return dtm.Wins() || dtm == metric.Unknown && column > dtzColumn
}

// matters reports whether a depth can change an answer. A colour's DTM matters only where the other colour has no mate.
func (t *Tablebase) matters(s *sheet, row int, winner board.Color, column int) bool {
	if column != dtmColumn {
		return follows(column, s.columns[winner][dtmColumn][row])
	}
	return t.options.Concurrent || !s.columns[winner.Other()][dtmColumn][row].Wins()
}
