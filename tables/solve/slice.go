package solve

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

const (
	// maxMen is the most men, besides the kings, that a slice can name.
	maxMen = 8
	// maxFree is the most of them that can be free in a slice that is solved.
	maxFree = 4
	// anywhere is the cell of a free man.
	anywhere board.Cell = 64
)

// A man is a piece or pawn of a slice. The attacker, whose wins are sought, always plays as White.
type man struct {
	role    board.Role
	attacks bool
	cell    board.Cell
	// limps says that a pawn has lost his double step, and banned has a bit for each role that he may not become.
	limps  bool
	banned uint16
}

// newMan gives a free man of a board as a winner sees him.
func newMan(b *board.Board, c board.Color, role board.Role, winner board.Color) man {
	m := man{role: role, attacks: c == winner, cell: anywhere}
	if plain := b.Unbanned(); role == board.Pawn && plain != b {
		for _, to := range plain.PromotionsOf(c) {
			if !slices.Contains(b.PromotionsOf(c), to) {
				m.banned |= 1 << to
			}
		}
	}
	return m
}

func (m man) color() board.Color {
	if m.attacks {
		return board.White
	}
	return board.Black
}

// rank orders the men of a slice: free before fixed, and the defender's first among each.
func (m man) rank() int {
	rank := (1-int(m.cell>>6))<<14 | int(m.color().Other())<<13 | int(m.role)<<8 | int(m.cell)<<1
	if m.limps {
		rank++
	}
	return rank
}

// A slice is the positions among which play can go back and forth. Its kings and its free men stand
// anywhere. Its fixed men, which are the pawns and the rooks that may still castle, stay on their cells:
// a move of one, like a capture, is an exit to another slice. A pawnless ending is a single slice.
type slice struct {
	geo *geometry
	men [maxMen]man
	// count is the number of men, free that of the free ones and defenders that of the defender's free ones.
	count, free, defenders uint8
	// passant holds the cell on which a pawn can be taken in passing, if there is one.
	passant board.Set
}

// A placement gives the cell of each free man.
type placement [maxFree]board.Cell

// A tagged man carries a number of the caller's through the sorting in [classify].
type tagged struct {
	man
	tag uint8
}

// classify finds the slice of some men, and the symmetry that takes them into it: of a slice and its
// mirror image only one is solved. It leaves men in the slice's order.
func classify(g *geometry, men []tagged, passant board.Set) (s slice, symmetry int) {
	s = arrange(g, men, passant)
	if s.symmetric() || s.rights() != 0 {
		return s, 0
	}
	image := s.mirrored()
	for i := s.free; i < s.count; i++ {
		if a, b := image.men[i].rank(), s.men[i].rank(); a < b {
			return image, g.mirror
		} else if a > b {
			break
		}
	}
	return s, 0
}

// mirrored gives the slice with left and right exchanged.
func (s *slice) mirrored() slice {
	var buffer [maxMen]tagged
	men := buffer[:s.count]
	for i := range men {
		if men[i].man = s.men[i]; i >= int(s.free) {
			men[i].cell = s.geo.Mirror[men[i].cell]
		}
	}
	return arrange(s.geo, men, s.passant.Map(s.geo.Mirror))
}

func arrange(g *geometry, men []tagged, passant board.Set) slice {
	for i := 1; i < len(men); i++ {
		for j := i; j > 0 && men[j].rank() < men[j-1].rank(); j-- {
			men[j], men[j-1] = men[j-1], men[j]
		}
	}
	s := slice{geo: g, count: uint8(len(men)), passant: passant}
	for i, m := range men {
		s.men[i] = m.man
		if m.cell == anywhere {
			s.free++
			if !m.attacks {
				s.defenders++
			}
		}
	}
	return s
}

// fixed lists the men that are not free.
func (s *slice) fixed() []man { return s.men[s.free:s.count] }

// symmetric reports whether every symmetry of the board maps the slice to itself.
func (s *slice) symmetric() bool { return s.free == s.count }

// big reports whether the slice is worth several threads, and pauses between ticks.
func (s *slice) big() bool { return s.free > 2 || s.free == 2 && !s.symmetric() }

// large reports whether the slice's table goes to disk. Such a slice has no fixed men, and no exit leads to it.
func (s *slice) large() bool { return s.free > CoveredMen-2 }

// partial reports whether the slice is worth keeping only in part. Small pawnless endings are few,
// and nearly every solve reads all of them.
func (s *slice) partial() bool { return s.big() || s.free > 0 && !s.symmetric() }

// rights gives the cells of the rooks that may still castle.
func (s *slice) rights() (rooks board.Set) {
	for _, m := range s.fixed() {
		if m.role != board.Pawn {
			rooks |= m.cell.Set()
		}
	}
	return rooks
}

// pawns gives the number of pawns.
func (s *slice) pawns() int { return len(s.fixed()) - s.rights().Count() }

// home gives the cells on which a colour's king may stand: only one while it may castle.
func (s *slice) home(c board.Color) board.Set {
	rooks := s.rights()
	for _, castling := range s.geo.Castlings {
		if castling.Color == c && rooks.Has(castling.Rook) {
			return castling.King.Set()
		}
	}
	return everywhere
}

// hopeless reports whether the attacker has only his king, and so needs no table.
func (s *slice) hopeless() bool {
	for _, m := range s.men[:s.count] {
		if m.attacks {
			return false
		}
	}
	return true
}

// ending gives the slice's material, with the attacker playing a given colour, on the board without bans.
func (s *slice) ending(attacker board.Color) rules.Ending {
	var roles [2][]board.Role
	for _, m := range s.men[:s.count] {
		roles[m.color()^attacker] = append(roles[m.color()^attacker], m.role)
	}
	return rules.NewEnding(s.geo.Board, roles[board.White], roles[board.Black])
}
