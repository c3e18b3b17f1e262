package solve

import (
	"slices"

	"maximin/tables/solve/internal/row"
)

// In Chess(SP) a position of SP is spared: a pass decides it like any other, and the run then takes that
// back. The depth that it would have had is kept only for the position with a capture in passing
// besides, which has the same other moves but is not in SP.

// isDrawn reports whether a position is in SP.
func (t *table) isDrawn(at spot, o outcome) bool {
	_, found := slices.BinarySearchFunc(t.drawn, drawn{at, o}, drawn.compare)
	return found
}

// spareWins opens again the positions of SP that an attack has won.
func (r *run) spareWins() {
	for _, d := range r.drawn {
		if d.outcome != win {
			continue
		}
		word, bit := &r.open.at(d.at.row())[d.at.attacker()], uint64(d.at.defender().Set())
		if *word&bit == 0 {
			*word |= bit
			r.noteSpared(r.crew[0], d, r.tick)
		}
	}
}

// spareLosses takes the positions of SP out of x, the new losses of a row, and reports whether any remain.
func (r *run) spareLosses(w *worker, n, depth int, x *row.Row) bool {
	first, _ := slices.BinarySearchFunc(r.drawn, drawn{at: spotAt(n, 0, 0)}, drawn.compare)
	spared := false
	for _, d := range r.drawn[first:] {
		if d.at.row() != n {
			break
		}
		if word, bit := &x[d.at.attacker()], uint64(d.at.defender().Set()); d.outcome == loss && *word&bit != 0 {
			*word, spared = *word&^bit, true
			r.noteSpared(w, d, depth)
		}
	}
	return !spared || *x != w.None
}

func (r *run) noteSpared(w *worker, d drawn, depth int) {
	if j := r.spared[d.outcome]; j != nil && !j.depth(d.at).Wins() {
		var x row.Row
		x[d.at.attacker()] = uint64(d.at.defender().Set())
		j.add(w, &r.hands[w.seat].spared[d.outcome], d.at.row(), depth, &x)
	}
}
