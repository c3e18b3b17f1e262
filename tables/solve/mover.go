package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A mover is a piece's leaps and rides, arranged for sweeping and for finding checks.
type mover struct {
	tracks []track
	// leaps and reach are the cells that the piece gets to on an empty board, by a leap and in any way.
	leaps, reach [64]board.Set
	// For the piece on cell c, word t of seen[c] is what it reaches past a king on t,
	// and word t of between[c] is the cells on which a king shields t from it.
	seen, between [64]row.Row
}

// A track is the cells along which a ride crosses the whole board in one direction.
type track struct {
	cells board.Set
	stops []stop
}

// A stop is a cell of a track, with the cells that come after it.
type stop struct {
	ahead board.Set
	cell  board.Cell
}

func newMover(b *board.Board, role board.Role) *mover {
	m := new(mover)
	piece := b.Pieces[role]
	for c := range board.Cell(b.Size) {
		m.reach[c] = b.Reach(role, c)
		for _, leap := range piece.Leaps {
			if to, ok := b.Neighbor(c, leap); ok {
				m.leaps[c] |= to.Set()
			}
		}
		for _, ride := range piece.Rides {
			if _, inside := b.Neighbor(c, board.Step{X: -ride.X, Y: -ride.Y}); !inside {
				m.addTrack(b, c, ride)
			}
		}
		for king := range board.Cell(b.Size) {
			seen := b.Attacks(role, c, king.Set())
			m.seen[c][king] = uint64(seen)
			for hidden := range (m.reach[c] &^ seen).All() {
				m.between[c][hidden] |= uint64(king.Set())
			}
		}
	}
	return m
}

func (m *mover) addTrack(b *board.Board, from board.Cell, ride board.Step) {
	var t track
	for c, ok := from, true; ok; c, ok = b.Neighbor(c, ride) {
		for i := range t.stops {
			t.stops[i].ahead |= c.Set()
		}
		t.cells, t.stops = t.cells|c.Set(), append(t.stops, stop{cell: c})
	}
	if len(t.stops) > 1 {
		m.tracks = append(m.tracks, t)
	}
}

// around gives the cells that the piece reaches from any of the given ones, or more.
func (m *mover) around(from board.Set) (to board.Set) {
	if from.Count() > 24 {
		return everywhere
	}
	for ; from != 0; from &= from - 1 {
		to |= m.reach[from.First()&63]
	}
	return to
}
