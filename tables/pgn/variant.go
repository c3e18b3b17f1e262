package pgn

import (
	"strings"
	"unicode/utf8"

	"maximin/tables/board"
)

// isChess reports whether a variant's name is one that programs give to orthodox chess.
func isChess(variant string) bool {
	switch strings.ToLower(strings.NewReplacer(" ", "", "-", "").Replace(variant)) {
	case "", "?", "standard", "chess", "normal", "classical", "fromposition":
		return true
	}
	return false
}

// parseVariant reads the value of a Variant tag or of a link's variant parameter.
func parseVariant(variant string) (*board.Board, error) {
	if isChess(variant) {
		return board.Chess, nil
	}
	return board.Parse(strings.ReplaceAll(variant, " ", ""))
}

// boardFor gives the board of a position that names none: b, unless the notation is plainly another's.
func boardFor(b *board.Board, position string) *board.Board {
	switch {
	case !b.Numbered && isNumbered(position):
		return board.Starchess
	case b.Numbered && strings.Count(position, "/") >= ranks-1:
		return board.Chess
	}
	return b
}

// isNumbered reports whether a text has one slash, with a man and his cell's number on each side of it.
func isNumbered(text string) bool {
	sides := strings.Split(text, "/")
	for _, side := range sides {
		side = strings.TrimLeftFunc(side, isBlank)
		man, size := utf8.DecodeRuneInString(side)
		if number, _ := utf8.DecodeRuneInString(side[size:]); isDigit(man) || !isDigit(number) {
			return false
		}
	}
	return len(sides) == 2
}
