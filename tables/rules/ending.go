package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"maximin/tables/board"
)

// An Ending is the material of both colours. Endings are comparable.
type Ending struct {
	board  *board.Board
	counts [2][board.MaxRoles]uint8 // by colour and role, kings left out
}

// NewEnding gives the ending in which each colour has a king and the given other men.
func NewEnding(b *board.Board, white, black []board.Role) Ending {
	e := Ending{board: b}
	for color, roles := range [2][]board.Role{white, black} {
		for _, r := range roles {
			e.counts[color][r]++
		}
	}
	return e
}

// Ending gives the position's material.
func (p Position) Ending() Ending {
	e := Ending{board: p.board}
	others := p.occupied() &^ p.having(board.King)
	for color, cells := range p.colors {
		for c := range (cells & others).All() {
			e.counts[color][p.role(c)]++
		}
	}
	return e
}

// ParseEnding reads the name of a chess ending. White has the men on the left. KRBvKR, KRBKR, krbkr,
// KRB-KR and "K+B+R vs K+R" all mean the same.
func ParseEnding(name string) (Ending, error) { return ParseEndingOn(board.Chess, name) }

// ParseEndingOn is [ParseEnding] for any board. Fairy men go by their letters, and a limping pawn is a pawn.
func ParseEndingOn(b *board.Board, name string) (Ending, error) {
	const shown = 40 // runes of a bad name
	fail := func(reason string) (Ending, error) {
		return Ending{}, fmt.Errorf("invalid ending %.*q: %s", shown, name, reason)
	}
	text := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '+' {
			return -1
		}
		return unicode.ToUpper(r)
	}, name)
	sides := strings.Split(text, "K")
	if len(sides) != 3 || sides[0] != "" {
		return fail("write each side's king and then its other men, as in KRBvKR")
	}
	for _, divider := range []string{"VS.", "VS", "V.", "V", "-", "–", "_", "/"} {
		if white, ok := strings.CutSuffix(sides[1], divider); ok {
			sides[1] = white
			break
		}
	}
	e := Ending{board: b}
	for color, letters := range sides[1:] {
		pawnsUsed := 0
		for _, letter := range letters {
			role, ok := roleOf(b, letter)
			if !ok {
				men := strings.Split(b.Letters(), "")
				return fail(fmt.Sprintf("%q is not one of the men %s and %s", letter, strings.Join(men[:len(men)-1], ", "), men[len(men)-1]))
			}
			e.counts[color][role]++
			if role == board.Pawn || int(e.counts[color][role]) > b.Army[role] {
				pawnsUsed++
			}
			if pawnsUsed > b.Army[board.Pawn] {
				return fail(Fault{Kind: TooMuchMaterial, color: board.Color(color)}.String())
			}
		}
	}
	return e, nil
}

// String gives the ending's name, such as KRBvKR.
func (e Ending) String() string {
	var sides [2]string
	for color := range board.Color(2) {
		sides[color] = "K"
		for _, r := range e.Roles(color) {
			sides[color] += string(e.board.Pieces[r].Letter)
		}
	}
	return sides[board.White] + "v" + sides[board.Black]
}

// Board gives the board that the ending is played on.
func (e Ending) Board() *board.Board { return e.board }

// Roles lists a colour's men other than its king, in the order of their roles but with pawns last.
func (e Ending) Roles(c board.Color) []board.Role {
	var roles []board.Role
	for _, r := range roleOrder {
		for range e.counts[c][r] {
			roles = append(roles, r)
		}
	}
	return roles
}

// roleOrder lists the roles other than the king's, with the pawn after the fairy men.
var roleOrder = [...]board.Role{board.Queen, board.Rook, board.Bishop, board.Knight, 6, 7, 8, 9, 10, board.Pawn}

var _ = roleOrder[int(board.Pawn)+board.MaxFairies-1] // every role is listed

func compareRoles(a, b board.Role) int {
	return slices.Index(roleOrder[:], a) - slices.Index(roleOrder[:], b)
}

// On gives the same men on a board with the same pieces, such as one with other bans.
func (e Ending) On(b *board.Board) Ending {
	e.board = b
	return e
}

// Men gives the number of men, kings included.
func (e Ending) Men() int {
	men := 2
	for r := range board.MaxRoles {
		men += e.Count(board.White, board.Role(r)) + e.Count(board.Black, board.Role(r))
	}
	return men
}

// Count gives the number of a colour's men of a role other than the king's.
func (e Ending) Count(c board.Color, r board.Role) int { return int(e.counts[c][r]) }

// Pawns gives the number of pawns of both colours.
func (e Ending) Pawns() int {
	return e.Count(board.White, board.Pawn) + e.Count(board.Black, board.Pawn)
}

// SwapColors gives White's men to Black and Black's to White. Banned promotions go with them.
func (e Ending) SwapColors() Ending {
	slices.Reverse(e.counts[:])
	e.board = e.board.SwapColors()
	return e
}

// Normal gives the ending or its colour swap, whichever tables are named for: the one in which
// White has more men, or as many and the stronger ones.
func (e Ending) Normal() Ending {
	white, black := e.Roles(board.White), e.Roles(board.Black)
	if len(white) < len(black) || len(white) == len(black) && slices.CompareFunc(white, black, compareRoles) > 0 {
		return e.SwapColors()
	}
	return e
}

// Endings lists the normal chess endings with minMen to maxMen men, by their number of men and then
// of pawns, so that each follows all that it can turn into. There are 145 of three to five men.
func Endings(minMen, maxMen int) []Ending { return EndingsOn(board.Chess, minMen, maxMen) }

// EndingsOn is [Endings] for any board.
func EndingsOn(b *board.Board, minMen, maxMen int) []Ending {
	roles := slices.DeleteFunc(slices.Clone(roleOrder[:]), func(r board.Role) bool { return int(r) >= len(b.Pieces) })
	var all []Ending
	for men := max(minMen, 2); men <= maxMen; men++ {
		start := len(all)
		for blackMen := 0; 2*blackMen <= men-2; blackMen++ {
			for _, white := range armies(men-2-blackMen, roles) {
				for _, black := range armies(blackMen, roles) {
					if e := NewEnding(b, white, black); e == e.Normal() {
						all = append(all, e)
					}
				}
			}
		}
		slices.SortStableFunc(all[start:], func(a, b Ending) int { return a.Pawns() - b.Pawns() })
	}
	return all
}

// armies lists the ways to choose some men of some roles.
func armies(men int, roles []board.Role) [][]board.Role {
	if men == 0 {
		return [][]board.Role{nil}
	}
	var all [][]board.Role
	for i, r := range roles {
		for _, rest := range armies(men-1, roles[i:]) {
			all = append(all, append([]board.Role{r}, rest...))
		}
	}
	return all
}

// Random draws a legal position of the ending with a given side to move, every placement equally likely.
// It has no castling or en passant rights, and a pawn that may limp does so half the time. The ending must have a legal position, as every one
// from [ParseEnding], [Endings] or [Position.Ending] has.
func (e Ending) Random(rng *rand.Rand, turn board.Color) Position {
	s := Setup{Board: e.board, Turn: turn}
	for color := range board.Color(2) {
		for _, role := range append(e.Roles(color), board.King) {
			s.Men = append(s.Men, Man{Color: color, Role: role})
		}
	}
	for {
		var taken board.Set
		// Pawns go first, so that the other men always have the same number of cells to choose from.
		for _, pawns := range [...]bool{true, false} {
			for i := range s.Men {
				man := &s.Men[i]
				if (man.Role == board.Pawn) != pawns {
					continue
				}
				for free := false; !free; {
					man.Cell = board.Cell(rng.IntN(e.board.Size))
					free = !taken.Has(man.Cell) && (!pawns || e.board.PawnCells.Has(man.Cell))
				}
				taken |= man.Cell.Set()
				man.Limping = pawns && e.board.Limps(man.Color, man.Cell) && rng.IntN(2) == 0
			}
		}
		if p, err := s.Position(); err == nil {
			return p
		}
	}
}

// Stronger gives the colour that has the white men of the [Ending.Normal] form: the one with more or better men.
func (e Ending) Stronger() board.Color {
	if e == e.Normal() {
		return board.White
	}
	return board.Black
}
