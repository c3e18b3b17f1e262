package board

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// namedFairies holds each named man's definition as [gait.String] writes it.
var namedFairies = [...]struct {
	letter      byte
	name, betza string
}{
	{'G', "amazon", "QN"},
	{'C', "chancellor", "RN"},
	{'A', "archbishop", "BN"},
	{'H', "nightrider", "NN"},
	{'M', "commoner", "WF"},
	{'L', "camel", "C"},
	{'Z', "zebra", "Z"},
	{'F', "ferz", "F"},
	{'W', "wazir", "W"},
}

// atomLetters are Betza's names for atomSteps. Each stands for its step in every direction.
const atomLetters = "WFDNAHCZG"

var atomSteps = [len(atomLetters)]Step{{1, 0}, {1, 1}, {2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3}}

// crossingRides reach the same cell by paths of which neither holds the other, which the solver cannot follow.
var crossingRides = [...]string{"DDHH", "AAGG"}

// A gait says which atoms a piece leaps and which it rides: bit n stands for atom n.
type gait struct{ leaps, rides uint }

// shorthands are the other capitals of Betza notation. L and J are older names for C and Z.
var shorthands = []struct {
	letter rune
	gait
}{{'Q', gait{rides: 3}}, {'R', gait{rides: 1}}, {'B', gait{rides: 2}}, {'K', gait{leaps: 3}}, {'L', gait{leaps: 1 << 6}}, {'J', gait{leaps: 1 << 7}}}

// modifiers names what Betza's small letters ask for, none of which is supported.
var modifiers = [...]struct{ letters, meaning string }{
	{"fblrvsh", "moves in some directions only"},
	{"m", "moves that cannot capture"},
	{"c", "moves that must capture"},
	{"n", "lame leaps"},
	{"jpg", "hopping moves"},
	{"i", "first moves"},
	{"e", "captures in passing"},
	{"o", "moves round a cylinder"},
	{"zq", "crooked and circular rides"},
	{"ayt", "moves of several legs"},
}

// NamedFairies lists the fairy men that have a name, the strongest first.
func NamedFairies() []Piece {
	pieces := make([]Piece, len(namedFairies))
	for i, named := range namedFairies {
		pieces[i], _ = ParsePiece(named.name)
	}
	return pieces
}

// ParsePiece reads a fairy man of the chess board: one of [NamedFairies], or leaps and rides in Betza
// notation, such as WD or BNN. A doubled letter, or one before a 0, rides. Text without a capital is read
// as if it were all capitals. Whatever else Betza notation can say is refused by name.
//
// A man that has no name is called by its definition, and gets its letter from [Board.With].
func ParsePiece(text string) (Piece, error) {
	definition := strings.Join(strings.Fields(text), "")
	for _, named := range namedFairies {
		if strings.EqualFold(definition, named.name) {
			definition = named.betza
		}
	}
	g, err := parseGait(definition)
	if err != nil {
		return Piece{}, fmt.Errorf("cannot add the man %.40q: %w", text, err)
	}
	piece := Piece{Name: g.String(), Betza: g.String(), Leaps: steps(g.leaps), Rides: steps(g.rides)}
	if slices.Contains([]string{"Q", "R", "B", "N"}, piece.Betza) {
		role, _ := Chess.Lettered(rune(piece.Betza[0]))
		return Piece{}, fmt.Errorf("cannot add the man %.40q: it is the %s, which the board has", text, Chess.Pieces[role].Name)
	}
	if i := rankOf(piece.Betza); i < len(namedFairies) {
		piece.Letter, piece.Name = namedFairies[i].letter, namedFairies[i].name
	}
	return piece, nil
}

// rankOf gives the index of a definition in namedFairies, or their number if it has no name.
func rankOf(betza string) int {
	for i, named := range namedFairies {
		if named.betza == betza {
			return i
		}
	}
	return len(namedFairies)
}

func parseGait(text string) (gait, error) {
	if text == strings.ToLower(text) {
		text = strings.ToUpper(text)
	}
	// A word such as Grasshopper ends in a small letter, which a modifier never does.
	if text == "" || unicode.IsLower(rune(text[len(text)-1])) {
		return gait{}, unknownMan()
	}
	var g, last gait
	var previous rune
	for _, letter := range text {
		next, ok := gaitOf(letter)
		switch {
		case letter == previous || letter == '0' && previous != 0:
			next, letter = gait{rides: last.leaps}, 0
		case !ok:
			return gait{}, unsupported(letter)
		}
		g.leaps, g.rides = g.leaps|next.leaps, g.rides|next.rides
		last, previous = next, letter
	}
	g.leaps &^= g.rides
	for _, pair := range crossingRides {
		if both := uint(1)<<strings.IndexByte(atomLetters, pair[0]) | 1<<strings.IndexByte(atomLetters, pair[2]); g.rides&both == both {
			return gait{}, fmt.Errorf("two rides that overtake each other along a line (%s) are not supported", pair)
		}
	}
	return g, nil
}

func gaitOf(letter rune) (gait, bool) {
	for _, s := range shorthands {
		if s.letter == letter {
			return s.gait, true
		}
	}
	if atom := strings.IndexRune(atomLetters, letter); atom >= 0 {
		return gait{leaps: 1 << atom}, true
	}
	return gait{}, false
}

func unsupported(letter rune) error {
	if unicode.IsDigit(letter) {
		return fmt.Errorf("rides of limited range (%c) are not supported", letter)
	}
	for _, m := range modifiers {
		if strings.ContainsRune(m.letters, letter) {
			return fmt.Errorf("%s (%c) are not supported", m.meaning, letter)
		}
	}
	return unknownMan()
}

func unknownMan() error {
	var names []string
	for _, named := range namedFairies {
		names = append(names, named.name)
	}
	return fmt.Errorf("write one of %s, or Betza notation from the letters %s and KQRB", strings.Join(names, ", "), atomLetters)
}

// String gives the one way in which we write a gait in Betza notation.
func (g gait) String() string {
	var text []rune
	for _, s := range shorthands {
		if s.rides != 0 && g.rides&s.rides == s.rides {
			text, g.rides = append(text, s.letter), g.rides&^s.rides
		}
	}
	for atom, letter := range atomLetters {
		if g.rides>>atom&1 != 0 {
			text = append(text, letter, letter)
		} else if g.leaps>>atom&1 != 0 {
			text = append(text, letter)
		}
	}
	return string(text)
}

// steps lists some atoms' steps in every direction.
func steps(atoms uint) []Step {
	var all []Step
	for atom, s := range atomSteps {
		if atoms>>atom&1 == 0 {
			continue
		}
		for range 4 {
			for _, step := range [...]Step{s, {s.Y, s.X}} {
				if !slices.Contains(all, step) {
					all = append(all, step)
				}
			}
			s = Step{-s.Y, s.X}
		}
	}
	return all
}
