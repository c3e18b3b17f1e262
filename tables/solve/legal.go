package solve

import (
	"maximin/tables/board"
	"maximin/tables/solve/internal/row"
)

// legalOpen sets x to the positions of a placement that are legal with the attacker to move, and also
// those that the defender reaches by a capture: his king or a man of his on an attacker's cell has taken
// that attacker. So the defender's captures need no code of their own in the passes.
func (l *layout) legalOpen(w *worker, p placement, x *row.Row) {
	attackers, defenders := l.side(p, true, noMan), l.side(p, false, noMan)
	occupied := attackers | defenders
	keep := ^defenders
	for _, m := range l.fixed() {
		if m.attacks && m.role == board.Pawn && !defenders.Has(m.cell) {
			keep &^= l.geo.PawnCaptures(board.White, m.cell)
		}
	}
	w.Merge(x, &l.geo.apart, &l.geo.apart, uint64(keep))
	for i, m := range l.men[:l.count] {
		if c := l.cellOf(p, i); m.attacks && m.role != board.Pawn && !defenders.Has(c) {
			w.Remove(x, &l.geo.movers[m.role]().seen[c], uint64(l.geo.Attacks(m.role, c, occupied)))
		}
	}
	clearWords(x, occupied)
}

// legalHolding sets x to the positions of a placement that are legal with the defender to move.
// The men must be on different cells.
func (l *layout) legalHolding(w *worker, p placement, x *row.Row) {
	occupied, _ := l.occupied(p, noMan)
	w.Merge(x, &l.geo.apart, &l.geo.apart, uint64(^occupied))
	clearWords(x, occupied)
	for i, m := range l.men[:l.count] {
		switch c := l.cellOf(p, i); {
		case m.attacks:
		case m.role == board.Pawn:
			clearWords(x, l.geo.PawnCaptures(board.Black, c))
		default:
			between := &l.geo.movers[m.role]().between[c]
			for hit := l.geo.Attacks(m.role, c, occupied); hit != 0; hit &= hit - 1 {
				x[hit.First()&63] &= between[hit.First()&63]
			}
		}
	}
}

// clearWords takes out of x the positions with the attacker's king on any of some cells.
func clearWords(x *row.Row, cells board.Set) {
	for ; cells != 0; cells &= cells - 1 {
		x[cells.First()&63] = 0
	}
}
