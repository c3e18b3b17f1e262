package study

import (
	"maximin/tables/board"
	"maximin/tables/rules"
)

// A phase is what only a capture or a pawn's move can change.
type phase struct {
	ending rules.Ending
	pawns  [2]board.Set
}

func pawnsOf(p *rules.Position) [2]board.Set {
	return [2]board.Set{p.Cells(board.White, board.Pawn), p.Cells(board.Black, board.Pawn)}
}

func phaseOf(p *rules.Position) phase { return phase{p.Ending(), pawnsOf(p)} }

// leadsTo reports whether play may lead from one phase to another or to a mirror image of it. It goes by
// the numbers of men and by where each pawn could walk, so it errs only towards true.
func (f phase) leadsTo(to phase) bool {
	b := f.ending.Board()
	var lost [2]int
	for c := range board.Color(2) {
		promoted := 0
		for role := board.Role(1); int(role) < len(b.Pieces); role++ {
			gain := to.ending.Count(c, role) - f.ending.Count(c, role)
			if lost[c] -= gain; role != board.Pawn {
				promoted += max(gain, 0)
			}
		}
		if to.pawns[c].Count()+promoted > f.pawns[c].Count() {
			return false
		}
	}
	white := walks(b, board.White, f.pawns[board.White], lost[board.Black])
	black := walks(b, board.Black, f.pawns[board.Black], lost[board.White])
	within := func(image []board.Cell) bool {
		return to.pawns[board.White].Map(image)&^white|to.pawns[board.Black].Map(image)&^black == 0
	}
	return within(b.Symmetries[0]) || within(b.Mirror)
}

// walks gives the cells that some pawns can reach with at most so many captures.
func walks(b *board.Board, c board.Color, pawns board.Set, captures int) board.Set {
	for ; ; captures-- {
		for before := board.Set(0); before != pawns; {
			before = pawns
			for cell := range (pawns & b.PawnCells).All() {
				for _, to := range b.PawnSteps(c, cell) {
					pawns |= to.Set()
				}
			}
		}
		if captures <= 0 {
			return pawns
		}
		for cell := range (pawns & b.PawnCells).All() {
			pawns |= b.PawnCaptures(c, cell)
		}
	}
}
