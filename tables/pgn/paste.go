package pgn

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// MaxPaste is the length in bytes of the longest text that [Paste] reads.
const MaxPaste = 16 << 20

// Pasted is what a pasted text holds.
type Pasted struct {
	// Setup is the position, or the game's first. It may be illegal, for an editor to mend.
	Setup rules.Setup
	// Game is set if the text is PGN that starts from a legal position.
	Game *Game
	// More says that further games or positions follow, which were not read.
	More bool
}

// Paste reads the first thing in a text: a position in any form that [ReadPosition] takes, or a game.
// Numbered moves on the lines after a position are a game from there.
func Paste(text string) (Pasted, error) { return PasteOn(board.Chess, text) }

// PasteOn is [Paste] for any board. As in [ReadPositionOn] and [GamesOn], the text may name another.
func PasteOn(b *board.Board, text string) (Pasted, error) {
	if len(text) > MaxPaste {
		return Pasted{}, fmt.Errorf("the text is longer than %d MB: paste one game or position", MaxPaste>>20)
	}
	lines := strings.FieldsFunc(strings.TrimFunc(text, isBlank), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		return Pasted{}, errors.New("the text is empty: paste a FEN, an EPD record, a link or PGN")
	}
	if !isPosition(b, lines[0]) {
		return pasteGame(GamesOn(b, text))
	}
	// What follows is more positions, the rest of one that was wrapped, or moves from it.
	for i, line := range lines[1:] {
		if isPosition(b, line) {
			setup, err := ReadPositionOn(b, strings.Join(lines[:1+i], " "))
			return Pasted{Setup: setup, More: true}, err
		}
	}
	first, firstErr := ReadPositionOn(b, lines[0])
	if start, err := first.Position(); firstErr == nil && err == nil && len(lines) > 1 && isMovetext(lines[1]) {
		return pasteGame(games(strings.Replace(text, lines[0], "", 1), start.Board(), start))
	}
	setup, err := ReadPositionOn(b, text)
	return Pasted{Setup: setup}, err
}

// isMovetext reports whether a line starts with a move number.
func isMovetext(line string) bool {
	line = strings.TrimFunc(line, isBlank)
	rest := strings.TrimLeftFunc(line, isDigit)
	return rest != line && (strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "…"))
}

// isPosition reports whether a line is meant as a position, readable or not, and not as PGN.
func isPosition(b *board.Board, line string) bool {
	line = strings.TrimFunc(line, isBlank)
	if line == "" || strings.ContainsAny(line[:1], "[{;%") {
		return false
	}
	line = unwrap(line)
	first, _, _ := strings.Cut(line, " ")
	if b.Numbered && strings.Contains(first, "/") && !isDigit(rune(first[0])) {
		return true // though a side may have no men
	}
	return isLink(line) || isNumbered(line) || strings.Count(first, "/") > strings.Count(Drawn, "/")
}

func pasteGame(games iter.Seq2[*Game, error]) (Pasted, error) {
	var pasted Pasted
	for game, err := range games {
		var failure *Error
		switch {
		case pasted.Setup.Board != nil:
			pasted.More = true
			return pasted, nil
		case err == nil:
			pasted = Pasted{Setup: game.Root.Position.Setup(), Game: game}
		case errors.As(err, &failure) && failure.illegal != nil:
			pasted = Pasted{Setup: *failure.illegal}
		default:
			return Pasted{}, fmt.Errorf("not a position, and not readable as PGN: %w", err)
		}
	}
	if pasted.Setup.Board == nil {
		return Pasted{}, errors.New("the text holds no position and no game")
	}
	return pasted, nil
}
