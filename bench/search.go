package main

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// A search is a plain engine's: full-width alpha-beta, deepened a ply at a time, with captures tried first
// and material as its score. It ends a line where there is a table, and notes the position.
type search struct {
	// result gives 1, 0 or -1 for the side to move, or false if there is no table.
	result func(rules.Position) (int, bool)
	quota  int
	probed []rules.Position
}

const (
	mateScore  = 1000
	tableScore = 500
	maxPlies   = 12
)

var worth = [board.MaxRoles]int{board.Queen: 9, board.Rook: 5, board.Bishop: 3, board.Knight: 3, board.Pawn: 1}

// from searches until it has probed its quota more.
func (s *search) from(root rules.Position, quota int) {
	s.quota = len(s.probed) + quota
	for depth := 1; depth <= maxPlies && len(s.probed) < s.quota; depth++ {
		s.score(root, depth, -mateScore, mateScore)
	}
}

func (s *search) score(p rules.Position, depth, alpha, beta int) int {
	if len(s.probed) >= s.quota {
		return 0
	}
	if result, ok := s.result(p); ok {
		s.probed = append(s.probed, p)
		return result * tableScore
	}
	if depth == 0 {
		balance := 0
		for role := board.Queen; role <= board.Pawn; role++ {
			balance += worth[role] * (p.Cells(p.Turn(), role).Count() - p.Cells(p.Turn().Other(), role).Count())
		}
		return balance
	}
	moves := p.Moves()
	if len(moves) == 0 && !p.InCheck() {
		return 0
	}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return worth[b.Capture] - worth[a.Capture] })
	for _, move := range moves {
		if alpha = max(alpha, -s.score(p.Play(move), depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}
