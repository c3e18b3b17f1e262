package proof

import (
	"cmp"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// Order sorts endings so that a solver has to keep few tables: the smaller come first, and an ending
// with pawns comes soon after those that they promote into. It drops repeats.
func Order(endings []rules.Ending) []rules.Ending {
	var ordered []rules.Ending
	seen := map[rules.Ending]bool{}
	var visit func(e rules.Ending)
	visit = func(e rules.Ending) {
		if seen[e] {
			return
		}
		seen[e] = true
		for _, next := range Promoted(e) {
			visit(next.Normal())
		}
		if slices.Contains(endings, e) {
			ordered = append(ordered, e)
		}
	}
	for _, e := range slices.SortedStableFunc(slices.Values(endings), func(a, b rules.Ending) int {
		return cmp.Or(a.Men()-b.Men(), b.Pawns()-a.Pawns())
	}) {
		visit(e)
	}
	return ordered
}

// Promoted lists the endings that one promotion without a capture turns an ending into.
func Promoted(e rules.Ending) []rules.Ending {
	var all []rules.Ending
	for color := range board.Color(2) {
		for _, piece := range e.Board().Promotions {
			roles := [2][]board.Role{e.Roles(board.White), e.Roles(board.Black)}
			if i := slices.Index(roles[color], board.Pawn); i >= 0 {
				roles[color][i] = piece
				all = append(all, rules.NewEnding(e.Board(), roles[board.White], roles[board.Black]))
			}
		}
	}
	return all
}
