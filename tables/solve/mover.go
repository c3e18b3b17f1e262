package solve

import (
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// A mover is a piece's leaps and rides, arranged for sweeping and for finding checks.
type mover struct {
	headings []*heading
	// leaps and reach are the cells that the piece gets to on an empty board, by a leap and in any way.
	leaps, reach [64]board.Set
	// leaper says whether it has any leap, and cells is the whole board.
	leaper bool
	cells  board.Set
	// For the piece on cell c, word t of seen[c] is what it reaches past a king on t,
	// and word t of between[c] is the cells on which a king shields t from it.
	seen, between [64]row.Row
}

// A heading is one direction of a ride.
type heading struct {
	// tracks holds the lines of cells that cross the whole board this way.
	tracks []board.Set
	// next gives the cell after each cell, and ahead all the cells after it.
	next  [64]uint8
	ahead [64]board.Set
	// rising says whether the cells' numbers grow along a track.
	rising bool
}

// first gives the first of some cells of a track, or the last if not forwards.
func (h *heading) first(cells board.Set, forwards bool) int {
	low, high := bits.TrailingZeros64(uint64(cells)), 63-bits.LeadingZeros64(uint64(cells))
	if h.rising != forwards {
		low = high
	}
	return low & 63
}

func newMover(b *board.Board, role board.Role) *mover {
	piece := b.Pieces[role]
	m := &mover{leaper: len(piece.Leaps) > 0, cells: b.Cells()}
	for c := range board.Cell(b.Size) {
		m.reach[c] = b.Reach(role, c)
		for _, leap := range piece.Leaps {
			if to, ok := b.Neighbor(c, leap); ok {
				m.leaps[c] |= to.Set()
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
	for _, ride := range piece.Rides {
		m.headings = append(m.headings, newHeading(b, ride))
	}
	return m
}

func newHeading(b *board.Board, ride board.Step) *heading {
	h := new(heading)
	for c := range board.Cell(b.Size) {
		next, ok := b.Neighbor(c, ride)
		if !ok {
			continue
		}
		for h.next[c], h.rising = uint8(next), next > c; ok; next, ok = b.Neighbor(next, ride) {
			h.ahead[c] |= next.Set()
		}
		if _, inside := b.Neighbor(c, board.Step{X: -ride.X, Y: -ride.Y}); !inside {
			h.tracks = append(h.tracks, c.Set()|h.ahead[c])
		}
	}
	return h
}

// around gives the cells that the piece reaches from any of the given ones, or more.
func (m *mover) around(from board.Set) (to board.Set) {
	if from.Count() > 24 {
		return m.cells
	}
	for ; from != 0; from &= from - 1 {
		to |= m.reach[from.First()&63]
	}
	return to
}
