package pgn

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	glyphToken
	openToken
	closeToken
	resultToken
	moveToken
	nullToken
	badToken // its text is the reason
)

type token struct {
	kind   tokenKind
	offset int    // of its first byte
	name   string // of a tag
	text   string
	glyph  uint8
}

// A scanner cuts PGN into tokens. It drops move numbers, which the moves themselves imply.
type scanner struct {
	text   string
	offset int
}

// glyphs gives the numbers of the annotations that have a symbol.
var glyphs = map[string]uint8{
	"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "□": 7,
	"=": 10, "∞": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+−": 18, "-+": 19, "−+": 19, "⨀": 22,
}

var results = map[string]string{
	"1-0": WhiteWins, "1–0": WhiteWins, "1:0": WhiteWins, "0-1": BlackWins, "0–1": BlackWins, "0:1": BlackWins,
	"1/2-1/2": Drawn, "1/2–1/2": Drawn, "½-½": Drawn, "½–½": Drawn, "1/2": Drawn, "*": Unended,
}

// byteOrderMark starts many files, and so also stands inside files that were joined.
const byteOrderMark = '\ufeff'

func isBlank(r rune) bool {
	const zeroWidthSpace, endOfFile = '\u200b', '\x1a'
	return unicode.IsSpace(r) || r == byteOrderMark || r == zeroWidthSpace || r == endOfFile
}

// take consumes the runes for which a test holds.
func (s *scanner) take(test func(rune) bool) string {
	rest := s.text[s.offset:]
	n := len(rest) - len(strings.TrimLeftFunc(rest, test))
	s.offset += n
	return rest[:n]
}

func (s *scanner) restOfLine() string {
	return s.take(func(r rune) bool { return r != '\n' && r != '\r' })
}

func (s *scanner) next() token {
	for {
		s.take(func(r rune) bool { return isBlank(r) || r == '.' || r == '…' || r == ',' })
		start := s.offset
		if start == len(s.text) {
			return token{kind: endToken, offset: start}
		}
		if t, ok := s.scan(); ok {
			t.offset = start
			return t
		}
	}
}

// scan reads one token, or gives false after text that stands for nothing.
func (s *scanner) scan() (token, bool) {
	first := s.text[s.offset]
	s.offset++
	switch first {
	case '[':
		return s.tag(), true
	case '(':
		// Haworth and Rusz write (-4) after a move that gives up four moves.
		if start := s.offset - 1; strings.HasPrefix(s.text[s.offset:], "-") {
			if s.offset++; s.take(isDigit) != "" && strings.HasPrefix(s.text[s.offset:], ")") {
				s.offset++
				return token{kind: commentToken, text: s.text[start:s.offset]}, true
			}
			s.offset = start + 1
		}
		return token{kind: openToken}, true
	case ')':
		return token{kind: closeToken}, true
	case '*':
		return token{kind: resultToken, text: Unended}, true
	case '%':
		before := strings.TrimRight(s.text[:s.offset-1], " \t\ufeff")
		if before != "" && !s.endsLine(len(before)-1) {
			return token{kind: badToken, text: "a % hides a line only at its start"}, true
		}
		s.restOfLine()
		return token{}, false
	case ';':
		return token{kind: commentToken, text: s.restOfLine()}, true
	case '{':
		text, _, closed := strings.Cut(s.text[s.offset:], "}")
		if !closed {
			// Nothing after it can be told from the comment.
			s.offset = len(s.text)
			return token{kind: badToken, text: "this comment has no closing }"}, true
		}
		s.offset += len(text) + 1
		return token{kind: commentToken, text: text}, true
	case '}', ']':
		return token{kind: badToken, text: fmt.Sprintf("this %c closes nothing", first)}, true
	case '$':
		n, err := strconv.ParseUint(s.take(isDigit), 10, 8)
		if err != nil {
			return token{kind: badToken, text: "$ needs a number from 0 to 255"}, true
		}
		return token{kind: glyphToken, glyph: uint8(n)}, true
	}
	s.offset--
	return s.word()
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isMark(r rune) bool { return strings.ContainsRune("!?‼⁇⁉⁈□", r) }

func inWord(r rune) bool {
	return !isBlank(r) && !isMark(r) && !strings.ContainsRune("[](){};$*.…,", r)
}

// word reads a move, a move number, a result or an annotation symbol.
func (s *scanner) word() (token, bool) {
	start := s.offset
	word := s.take(isMark)
	if word == "" {
		word = s.take(inWord)
	}
	if glyph, ok := glyphs[word]; ok {
		return token{kind: glyphToken, glyph: glyph}, true
	}
	if result, ok := results[word]; ok {
		return token{kind: resultToken, text: result}, true
	}
	if word == "--" || word == "Z0" || word == "0000" {
		return token{kind: nullToken}, true
	}
	// An e.p. may stand alone or be joined to its move.
	if strings.HasSuffix(word, "e") && strings.HasPrefix(s.text[s.offset:], ".p") {
		s.offset += len(".p")
		word = word[:len(word)-1]
	}
	// A move number may have no full stop and no space before its move.
	if digits := len(word) - len(strings.TrimLeftFunc(word, isDigit)); digits > 0 && word[0] != '0' && !joinsCells(word[digits:]) {
		s.offset = start + digits
		return token{}, false
	}
	return token{kind: moveToken, text: word}, word != "ep" && strings.Trim(word, "+#") != ""
}

// joinsCells reports whether a number goes on as a move between numbered cells does: 26-13 or 26x13.
func joinsCells(rest string) bool {
	to := strings.TrimLeft(rest, "-–xX×:")
	return to != rest && to != "" && isDigit(rune(to[0]))
}

func tagNameRune(r rune) rune {
	if r < utf8.RuneSelf && (unicode.IsLetter(r) || isDigit(r) || r == '_' || r == '-') {
		return r
	}
	return -1
}

var tagUnescapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// tag reads what follows a [. The value ends at the first quote that a ] follows, so it may hold
// quotes that its writer did not escape.
func (s *scanner) tag() token {
	isQuote := func(r rune) bool { return strings.ContainsRune(`"“”„`, r) }
	isSpace := func(r rune) bool { return isBlank(r) && r != '\n' && r != '\r' }
	s.take(isSpace)
	name := s.take(func(r rune) bool { return tagNameRune(r) >= 0 })
	s.take(isSpace)
	if quote, size := utf8.DecodeRuneInString(s.text[s.offset:]); name != "" && isQuote(quote) {
		s.offset += size
		for start := s.offset; ; {
			s.take(func(r rune) bool { return !isQuote(r) && r != '\n' && r != '\r' })
			value := s.text[start:s.offset]
			if quote, size = utf8.DecodeRuneInString(s.text[s.offset:]); !isQuote(quote) {
				break
			}
			s.offset += size
			s.take(isSpace)
			if strings.HasPrefix(s.text[s.offset:], "]") && (!escapes(value) || s.endsLine(s.offset+1)) {
				s.offset++
				return token{kind: tagToken, name: name, text: tagUnescapes.Replace(value)}
			}
		}
	}
	s.restOfLine()
	return token{kind: badToken, text: `a tag is written [Name "value"]`}
}

// escapes reports whether a text ends in a backslash that escapes what follows.
func escapes(text string) bool { return (len(text)-len(strings.TrimRight(text, `\`)))%2 == 1 }

func (s *scanner) endsLine(offset int) bool {
	return offset == len(s.text) || s.text[offset] == '\n' || s.text[offset] == '\r'
}
