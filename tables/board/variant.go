package board

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// MaxFairies is the most kinds of fairy men that one board can have.
const MaxFairies = 5

// MaxFairyBoards is the most sets of fairy men that one process can play with, since a board is never freed.
const MaxFairyBoards = 100

// customLetters are given, in order, to the fairy men that have no name.
const customLetters = "UYTJI"

// banPrefixes start the part of a board's name that lists a colour's banned promotions.
var banPrefixes = [2]string{"wno", "bno"}

// variants holds every board but Chess and Starchess by its name, so that there is one of each.
var variants = struct {
	sync.Mutex
	named map[string]*Board
	// sets counts those that have fairy men and no bans.
	sets int
}{named: map[string]*Board{}}

// Parse gives the board with a [Board.Name], in any letter case. A name is "chess" or "starchess", then
// any fairy men as [ParsePiece] reads them, then each colour's banned promotions, with hyphens between:
// in "chess-camel-wd-wnorbn-bnoq" there are camels and WDs, White may promote to no rook, bishop or
// knight, and Black to no queen.
func Parse(name string) (*Board, error) {
	parts := strings.Split(strings.TrimSpace(name), "-")
	var b *Board
	switch strings.ToLower(parts[0]) {
	case Chess.Name:
		b = Chess
	case Starchess.Name:
		b = Starchess
	default:
		return nil, fmt.Errorf("unknown variant %.40q: choose chess or starchess", name)
	}
	var pieces []Piece
	var banned [2][]Role
	for _, part := range parts[1:] {
		color := slices.IndexFunc(banPrefixes[:], func(prefix string) bool { return strings.HasPrefix(strings.ToLower(part), prefix) })
		if color < 0 {
			piece, err := ParsePiece(part)
			if err != nil {
				return nil, err
			}
			pieces = append(pieces, piece)
			continue
		}
		for _, letter := range strings.ToUpper(part)[len(banPrefixes[color]):] {
			role, ok := b.Lettered(letter)
			if !ok || !slices.Contains(b.Promotions, role) {
				return nil, fmt.Errorf("cannot ban a promotion to %q: choose from Q, R, B and N", letter)
			}
			banned[color] = append(banned[color], role)
		}
	}
	return b.Banning(banned).With(pieces...)
}

// Base gives the board without fairy men or bans: [Chess] or [Starchess].
func (b *Board) Base() *Board { return b.base }

// Fairies gives the pieces that follow the pawn. The result must not be changed.
func (b *Board) Fairies() []Piece { return b.Pieces[Pawn+1:] }

// With gives the board that also has some fairy men from [ParsePiece]. Those with a name come first, in
// the order of [NamedFairies]. The others follow as they were added, and are lettered U, Y, T, J and I.
// Pawns do not promote to fairy men. It is an error to go beyond [MaxFairies] or [MaxFairyBoards].
func (b *Board) With(pieces ...Piece) (*Board, error) {
	fairies := slices.Clone(b.Fairies())
	for _, given := range pieces {
		if b.base != Chess {
			return nil, fmt.Errorf("fairy men are for chess, not for %s", b.base.Name)
		}
		piece, err := ParsePiece(given.Betza)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(fairies, func(p Piece) bool { return p.Name == piece.Name }) {
			fairies = append(fairies, piece)
		}
		if len(fairies) > MaxFairies {
			return nil, fmt.Errorf("a board has at most %d kinds of fairy men", MaxFairies)
		}
	}
	slices.SortStableFunc(fairies, func(p, q Piece) int { return rankOf(p.Betza) - rankOf(q.Betza) })
	letters := customLetters
	for i := range fairies {
		if rankOf(fairies[i].Betza) == len(namedFairies) {
			fairies[i].Letter, letters = letters[0], letters[1:]
		}
	}
	variants.Lock()
	defer variants.Unlock()
	if len(fairies) > 0 && variants.named[b.base.nameWith(fairies)] == nil {
		if variants.sets == MaxFairyBoards {
			return nil, fmt.Errorf("one run can play with %d sets of fairy men at most: start afresh", MaxFairyBoards)
		}
		variants.sets++
	}
	return b.base.intern(fairies, b.Banned()), nil
}

func (b *Board) nameWith(fairies []Piece) string {
	parts := []string{b.Name}
	for _, piece := range fairies {
		parts = append(parts, strings.ToLower(piece.Name))
	}
	return strings.Join(parts, "-")
}

// Banning gives the board on which each colour may not promote to some roles. They replace b's own bans.
// A pawn with no promotion left cannot move to the last rank, though it still gives check there.
func (b *Board) Banning(banned [2][]Role) *Board {
	variants.Lock()
	defer variants.Unlock()
	return b.base.intern(b.Fairies(), banned)
}

// Unbanned gives the board on which every promotion is allowed.
func (b *Board) Unbanned() *Board { return b.unbanned }

// Banned gives, by colour, the promotions that are not allowed. The result must not be changed.
func (b *Board) Banned() [2][]Role { return b.banned }

// PromotionsOf gives the roles that a colour's pawn may become. The result must not be changed.
func (b *Board) PromotionsOf(c Color) []Role { return b.allowed[c] }

// SwapColors gives the board on which each colour has the other's bans. That is b itself if they are alike.
func (b *Board) SwapColors() *Board { return b.swapped }

// intern gives the one board that adds some fairy men and bans to a base board. The caller holds the lock.
func (b *Board) intern(fairies []Piece, banned [2][]Role) *Board {
	v := *b
	v.Name = b.nameWith(fairies)
	for color, prefix := range banPrefixes {
		v.allowed[color] = nil
		for _, role := range b.Promotions {
			if !slices.Contains(banned[color], role) {
				v.allowed[color] = append(v.allowed[color], role)
				continue
			}
			if v.banned[color] == nil {
				v.Name += "-" + prefix
			}
			v.banned[color] = append(v.banned[color], role)
			v.Name += strings.ToLower(string(b.Pieces[role].Letter))
		}
	}
	if v.Name == b.Name {
		return b
	}
	if known, ok := variants.named[v.Name]; ok {
		return known
	}
	variants.named[v.Name] = &v
	v.unbanned = b.intern(fairies, [2][]Role{})
	if plain := v.unbanned; plain != &v {
		v.Pieces, v.Army, v.pieceMoves = plain.Pieces, plain.Army, plain.pieceMoves
	} else {
		v.Pieces = slices.Concat(b.Pieces, fairies)
		// As with rooks, bishops and knights, two of a kind need no explaining.
		v.Army = slices.Concat(b.Army, slices.Repeat([]int{2}, len(fairies)))
		v.tabulatePieces()
	}
	v.swapped = b.intern(fairies, [2][]Role{banned[Black], banned[White]})
	return &v
}
