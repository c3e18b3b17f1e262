package rules

import (
	"cmp"
	"slices"

	"maximin/tables/board"
)

// Order sorts normal endings so that a solver has to keep few tables: the smaller come first, and an
// ending with pawns comes soon after those that they promote into. It drops repeats.
func Order(endings []Ending) []Ending {
	var ordered []Ending
	seen := map[Ending]bool{}
	var visit func(e Ending)
	visit = func(e Ending) {
		if seen[e] {
			return
		}
		seen[e] = true
		for _, next := range e.promoted() {
			visit(next.Normal())
		}
		if slices.Contains(endings, e) {
			ordered = append(ordered, e)
		}
	}
	for _, e := range slices.SortedStableFunc(slices.Values(endings), func(a, b Ending) int {
		return cmp.Or(a.Men()-b.Men(), b.Pawns()-a.Pawns())
	}) {
		visit(e)
	}
	return ordered
}

// Conversions lists the other normal endings, of three men or more, that some normal endings can turn into.
func Conversions(endings []Ending) []Ending {
	all := slices.Clone(endings)
	for i := 0; i < len(all); i++ {
		for _, next := range append(all[i].promoted(), all[i].captured()...) {
			if next.Men() > 2 && !slices.Contains(all, next.Normal()) {
				all = append(all, next.Normal())
			}
		}
	}
	return all[len(endings):]
}

// promoted lists the endings that one promotion without a capture turns an ending into.
func (e Ending) promoted() (all []Ending) {
	for color := range board.Color(2) {
		for _, piece := range e.board.PromotionsOf(color) {
			if next := e; next.counts[color][board.Pawn] > 0 {
				next.counts[color][board.Pawn]--
				next.counts[color][piece]++
				all = append(all, next)
			}
		}
	}
	return all
}

// captured lists the endings that one capture turns an ending into.
func (e Ending) captured() (all []Ending) {
	for color := range board.Color(2) {
		for _, role := range e.Roles(color) {
			next := e
			next.counts[color][role]--
			all = append(all, next)
		}
	}
	return all
}
