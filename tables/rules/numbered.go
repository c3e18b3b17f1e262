package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"maximin/tables/board"
)

// This file holds Haworth and Rusz's notation, for a board whose cells are numbered.

// limpingLetter stands for a limping pawn.
const limpingLetter = 'L'

// letterOf gives a man's letter in upper case.
func (p *Position) letterOf(m Man) byte {
	if m.Limping {
		return limpingLetter
	}
	return p.board.Pieces[m.Role].Letter
}

// roleOf gives the role that a letter of either case stands for.
func roleOf(b *board.Board, letter rune) (board.Role, bool) {
	if letter = unicode.ToUpper(letter); b.Numbered && letter == limpingLetter {
		return board.Pawn, true
	}
	return b.Lettered(letter)
}

// numberedText writes a position as K14,L18,P20/K21 w, and then the counters that are not at their start.
func (p *Position) numberedText() string {
	var sides [2][]string
	for _, m := range p.Men() {
		sides[m.Color] = append(sides[m.Color], string(p.letterOf(m))+p.board.Names[m.Cell])
	}
	text := fmt.Sprintf("%s/%s %c", strings.Join(sides[board.White], ","), strings.Join(sides[board.Black], ","), "wb"[p.turn])
	if p.clock != 0 || p.number != 1 {
		text += fmt.Sprint(" ", p.clock)
	}
	if p.number != 1 {
		text += fmt.Sprint(" ", p.number)
	}
	return text
}

// numberedWords splits a text into words that are letters, digits, or letters and then digits.
// A letter stays with the digits that follow it: K14L18,P20w is K14, L18, P20 and w.
func numberedWords(text string) []string {
	var spaced []rune
	for i, r := range text {
		if i > 0 && isDigit(text[i-1]) && unicode.IsLetter(r) {
			spaced = append(spaced, ' ')
		}
		spaced = append(spaced, r)
	}
	return strings.FieldsFunc(string(spaced), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;_+", r) })
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// readNumbered reads what numberedText writes, in either letter case and with any spacing.
func (s *Setup) readNumbered(text string) (part string, err error) {
	sides := strings.Split(plainLetters(text), "/")
	if len(sides) != 2 {
		return "board", errors.New("write White's men, one / and Black's men, as in K14,P20/K21 w")
	}
	var rest []string
	for color, side := range sides {
		rest = numberedWords(side)
		for ; len(rest) > 0 && (color == 0 || !isTurn(rest[0])); rest = rest[1:] {
			if err := s.readMan(board.Color(color), rest[0]); err != nil {
				return "board", err
			}
		}
	}
	for i, word := range rest {
		switch i {
		case 0:
			part, err = "turn", s.readTurn(strings.ToLower(word[:1]))
		case 1:
			part, err = "halfmove clock", readCounter(&s.Clock, word)
		case 2:
			part, err = "move number", readCounter(&s.MoveNumber, word)
		default:
			part, err = "", fmt.Errorf("%q follows the move number", word)
		}
		if err != nil {
			break
		}
	}
	return part, err
}

func isTurn(word string) bool {
	switch strings.ToLower(word) {
	case "w", "b", "wtm", "btm", "white", "black":
		return true
	}
	return false
}

func (s *Setup) readMan(color board.Color, word string) error {
	role, ok := roleOf(s.Board, rune(word[0]))
	number, err := strconv.Atoi(word[1:])
	switch {
	case !ok || err != nil:
		return fmt.Errorf("%q is not one of KQRBNPL with the number of its cell, such as K14", word)
	case number < 1 || number > s.Board.Size:
		return fmt.Errorf("%q is off the board, whose cells are 1 to %d", word, s.Board.Size)
	}
	cell := board.Cell(number - 1)
	for _, m := range s.Men {
		if m.Cell == cell {
			return fmt.Errorf("two men stand on cell %d", number)
		}
	}
	s.Men = append(s.Men, Man{color, role, cell, unicode.ToUpper(rune(word[0])) == limpingLetter})
	return nil
}

// appendNumberedSAN writes a move as K31, P17=Q or, if a twin can go there too, N26-13.
func (p *Position) appendNumberedSAN(text []byte, m Move) []byte {
	text = append(text, p.board.Pieces[m.Role].Letter)
	if p.rivals(m) != 0 {
		text = append(append(text, p.board.Names[m.From]...), '-')
	}
	return append(text, p.board.Names[m.To]...)
}

// numberedPatterns reads a move such as K31, Nx13, N26-13, 26-13, 20, P10N or 9-10q. The marks that
// Haworth and Rusz put after a move, such as ° and (-4), are ignored.
func (p *Position) numberedPatterns(text string) []pattern {
	text, _, _ = strings.Cut(plainLetters(text), "(-")
	t := pattern{role: board.Pawn, unmarked: true}
	var cells []board.Cell
	lettered := false
	for text != "" {
		if digits := len(text) - len(strings.TrimLeft(text, "0123456789")); digits > 0 {
			cell, ok := p.board.Named(text[:digits])
			if !ok || t.promotion != board.King {
				return nil
			}
			cells, text = append(cells, cell), text[digits:]
			continue
		}
		mark := []rune(text)[0]
		role, ok := roleOf(p.board, mark)
		switch {
		case ok && len(cells) == 0 && !lettered:
			t.role, lettered = role, true
		case ok && len(cells) > 0 && role != board.King && t.promotion == board.King:
			t.promotion = role
		case strings.ContainsRune(captureMarks, mark):
			t.captures = true
		case !unicode.IsSpace(mark) && !strings.ContainsRune(idleMarks+`'"′″‴’”°`, mark):
			return nil
		}
		text = text[len(string(mark)):]
	}
	switch len(cells) {
	case 1:
		t.to = cells[0]
	case 2:
		t.origins, t.to, t.anyRole = cells[0].Set(), cells[1], !lettered
	default:
		return nil
	}
	return []pattern{t}
}
