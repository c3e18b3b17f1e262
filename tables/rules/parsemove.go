package rules

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"maximin/tables/board"
)

// maxMoveText is the length in bytes beyond which a text cannot be a move.
const maxMoveText = 32

// ParseMove finds the legal move that a text names, in SAN or UCI or as people write them: in either
// letter case, with figurines, with the whole origin (Ng1-f3), with 0-0, without the x or the =,
// and with any of + # ! ? or e.p. after it. A text that fits several moves, such as a promotion
// that names no piece, is an error that lists them. In Starchess a move is K31, N26-13, 26-13 or P10N.
func (p Position) ParseMove(text string) (Move, error) {
	if len(text) > maxMoveText {
		return Move{}, fmt.Errorf("%.*q… is not a move", maxMoveText, text)
	}
	var buf [usualMoves]Move
	moves := p.AppendMoves(buf[:0])
	var patterns []pattern
	if p.board.Numbered {
		patterns = p.numberedPatterns(text)
	} else {
		patterns = p.patterns(bareMove(text))
	}
	if len(patterns) == 0 {
		return Move{}, fmt.Errorf("%q is not a move", text)
	}
	for _, pattern := range patterns {
		var found []Move
		for _, m := range moves {
			if pattern.fits(m) {
				found = append(found, m)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			names := make([]string, len(found))
			for i, m := range found {
				names[i] = p.SAN(m)
			}
			return Move{}, fmt.Errorf("%q is ambiguous: write %s", text, strings.Join(names, " or "))
		}
	}
	return Move{}, fmt.Errorf("%q is not a legal move for %s", text, p.turn)
}

// captureMarks say that a move captures, and idleMarks say nothing that tells moves apart.
const (
	captureMarks = "xX:×"
	idleMarks    = "+#!?=-–—‑()/.†‡\ufe0e\ufe0f"
)

// plainLetters turns figurines into letters.
func plainLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '♔' && r <= '♟' {
			return rune("KQRBNP"[(r-'♔')%6])
		}
		return r
	}, text)
}

// bareMove keeps only what tells moves apart: letters, digits and the capture mark, as x.
func bareMove(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(captureMarks, r):
			return 'x'
		case unicode.IsSpace(r) || strings.ContainsRune(idleMarks, r):
			return -1
		}
		return r
	}, plainLetters(text))
	return strings.TrimSuffix(text, "ep")
}

// A pattern is one reading of a move's text.
type pattern struct {
	castling  string // in SAN; if set, nothing else is
	role      board.Role
	anyRole   bool      // the text gave a whole origin and no letter, as UCI does
	origins   board.Set // empty if the text names none
	to        board.Cell
	captures  bool
	unmarked  bool // the notation leaves a pawn's capture unmarked
	promotion board.Role
}

// patterns gives the readings of a bare move, the likelier first: b may be a file or a bishop.
func (p *Position) patterns(text string) []pattern {
	folded := strings.ToLower(text)
	switch strings.ReplaceAll(folded, "0", "o") {
	case "oo":
		return []pattern{{castling: "O-O"}}
	case "ooo":
		return []pattern{{castling: "O-O-O"}}
	}
	base := pattern{role: board.Pawn, captures: strings.Contains(folded, "x")}
	folded = strings.Replace(folded, "x", "", 1)
	if n := len(folded); n > 2 {
		if role, ok := roleOf(p.board, rune(folded[n-1])); ok && role != board.King {
			base.promotion, folded = role, folded[:n-1]
		}
	}
	split := max(len(folded)-2, 0)
	head := folded[:split]
	var ok bool
	if base.to, ok = p.board.Named(folded[split:]); !ok {
		return nil
	}

	var patterns []pattern
	if isOrigin(head) {
		plain := base
		plain.origins, plain.anyRole = p.origins(head), len(head) == 2
		patterns = append(patterns, plain)
	}
	if head == "" || len(head) == 2 && isOrigin(head) && text[0] == head[0] {
		return patterns
	}
	if role, ok := roleOf(p.board, rune(head[0])); ok && isOrigin(head[1:]) {
		base.role, base.origins = role, p.origins(head[1:])
		// A capital is a piece, unless the whole move is in capitals.
		if text[0] == p.board.Pieces[role].Letter && text != strings.ToUpper(text) {
			return []pattern{base}
		}
		patterns = append(patterns, base)
		if text[0] == p.board.Pieces[role].Letter {
			slices.Reverse(patterns)
		}
	}
	return patterns
}

// origins gives the cells of a file, a rank or both, and none for an empty text.
func (p *Position) origins(text string) (cells board.Set) {
	for c, name := range p.board.Names {
		if text != "" && strings.Contains(name, text) {
			cells |= board.Cell(c).Set()
		}
	}
	return cells
}

// isOrigin reports whether a text is a file, a rank, both or neither.
func isOrigin(text string) bool {
	if text != "" && 'a' <= text[0] && text[0] <= 'h' {
		text = text[1:]
	}
	return text == "" || len(text) == 1 && '1' <= text[0] && text[0] <= '8'
}

func (t pattern) fits(m Move) bool {
	if t.castling != "" {
		return m.Castles && castlingSAN(m) == t.castling
	}
	if m.To != t.to || m.Role != t.role && !t.anyRole || t.origins != 0 && !t.origins.Has(m.From) {
		return false
	}
	if t.captures && !m.Captures() || t.promotion != board.King && t.promotion != m.Promotion {
		return false
	}
	// Without a mark or an origin, "d5" is a step and "Kg1" is not castling.
	return t.origins != 0 || t.unmarked || !m.Castles && (m.Role != board.Pawn || m.Captures() == t.captures)
}
