package probe

import (
	"cmp"
	"math"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// An Answer is the value of a position and of each of its moves. As JSON it is the /standard object
// of the Lichess API.
type Answer struct {
	Position rules.Position
	Value
	// Moves holds all legal moves, best first.
	Moves []Move
	// Pending says that the source has more to tell.
	Pending bool
}

// A Move is a legal move with the value of the position after it, which is the opponent's: a
// winning move is a [Loss].
type Move struct {
	rules.Move
	UCI, SAN string
	Value
}

// Cost gives the distance by way of the move, counted from before it and for the side that plays it.
// That of a best move is the position's own. DTR alone stays that of the position after the move.
func (m Move) Cost(in metric.Metric) Distance { return m.Distance(in).before(m.Move) }

// answer reads one root's rows.
func (s *sheet) answer(root int) Answer {
	p := s.roots[root]
	moves := p.Moves()
	distances := make([]Distance, 0, (1+len(moves))*len(s.metrics))
	value := func(i int, q rules.Position, before int) Value {
		start := len(distances)
		distances = s.distances(distances, s.first[root]+i, q.Turn())
		return s.value(q, before, slices.Clip(distances[start:]))
	}
	// A draw can be claimed at clock 100, unless the move that got there was mate.
	claimable := p.Clock()
	if len(moves) == 0 {
		claimable--
	}
	a := Answer{Position: p, Value: value(0, p, claimable), Moves: make([]Move, len(moves))}
	for i, m := range moves {
		a.Moves[i] = Move{m, p.UCI(m), p.SAN(m), value(1+i, p.Play(m), p.Clock())}
	}
	a.Pending = slices.ContainsFunc(distances, func(d Distance) bool { return d.Depth == metric.Pending })

	sortMoves(a.Moves)
	// A position of SP is drawn whatever its moves are worth.
	if drawn := s.sp && a.Category == Draw; !drawn && len(a.Moves) > 0 && (!a.Pending || a.Moves[0].Category == Loss) {
		a.Category = a.Moves[0].Category.Opposite()
	}
	return a
}

// sortMoves puts moves in the Lichess API's order, and full ties in that of their UCI text.
func sortMoves(moves []Move) {
	type ranked struct {
		rank [11]int32
		move Move
	}
	list := make([]*ranked, len(moves))
	all := make([]ranked, len(moves))
	for i, m := range moves {
		all[i] = ranked{m.rank(), m}
		list[i] = &all[i]
	}
	slices.SortFunc(list, func(a, b *ranked) int {
		if order := slices.Compare(a.rank[:], b.rank[:]); order != 0 {
			return order
		}
		return cmp.Compare(a.move.UCI, b.move.UCI)
	})
	for i, r := range list {
		moves[i] = r.move
	}
}

// solving stands, in the order of moves, for those that are unknown only for now. They cannot mate
// sooner than the ones already found, so they follow those.
const solving Category = "solving"

var moveOrder = []Category{Loss, Unknown, MaybeLoss, BlessedLoss, solving, Draw, CursedWin, MaybeWin, Win}

// first gives a key that sorts the moves of which something is true before the others.
func first(is bool) int32 {
	if is {
		return 0
	}
	return 1
}

// rank gives the keys by which moves are sorted, the lowest first.
func (m *Move) rank() [11]int32 {
	// The quickest win comes first, then draws and nulls, then the slowest loss.
	soonest := func(d Distance) int32 {
		n, _ := d.Signed()
		return int32(cmp.Compare(n, 0)*math.MaxUint16 - n)
	}
	strongest := func(r board.Role) int32 {
		if r == board.King {
			return board.MaxRoles
		}
		return int32(r)
	}
	category := m.Category
	if m.Solving() {
		category = solving
	}
	dtz, known := m.DTZ().Signed()
	if !known {
		dtz = math.MaxInt32
	}
	// A side that is losing puts off what a winning one hurries to do.
	losing := m.Category.Winning()
	return [...]int32{
		int32(slices.Index(moveOrder, category)),
		first(m.Checkmate),
		first(m.Stalemate),
		first(m.InsufficientMaterial),
		soonest(m.DTM()),
		first(m.Conversion() != losing),
		soonest(m.Distance(metric.DTC)),
		first(m.Zeroing() != losing),
		int32(-dtz),
		strongest(m.Capture),
		strongest(m.Promotion),
	}
}
