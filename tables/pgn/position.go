package pgn

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// maxPosition is the length in bytes of the longest text that [ReadPosition] reads.
const maxPosition = 16 << 10

// ranks is the number of ranks in a FEN.
const ranks = 8

// ReadPosition reads one position, which may be illegal, as people give it: a FEN, perhaps in quotes
// or after "FEN:"; an EPD record, whose hmvc and fmvn set the counters; or a link with a FEN in its
// path, as Lichess has, or in a fen parameter. It fetches nothing.
func ReadPosition(text string) (rules.Setup, error) { return ReadPositionOn(board.Chess, text) }

// ReadPositionOn is [ReadPosition] for any board. The position is on another board if it is a link with
// a variant parameter, or plainly in the notation of chess or of Starchess when b is not.
func ReadPositionOn(b *board.Board, text string) (rules.Setup, error) {
	if len(text) > maxPosition {
		return rules.Setup{}, fmt.Errorf("a position may be %d bytes long at most", maxPosition)
	}
	text = unwrap(text)
	var variant string
	var err error
	if isLink(text) {
		if variant, _, err = parameter(text, "variant"); err != nil {
			return rules.Setup{}, err
		}
		if text, err = linkedFEN(text); err != nil {
			return rules.Setup{}, err
		}
	}
	if b = boardFor(b, text); variant != "" {
		if b, err = parseVariant(variant); err != nil {
			return rules.Setup{}, err
		}
	}
	if b.Numbered {
		return rules.ParseFENOn(b, strings.Join(strings.FieldsFunc(text, isBlank), " "))
	}
	return rules.ParseFENOn(b, plainFEN(text))
}

// unwrap takes away the quotes and the label that a position is often copied with.
func unwrap(text string) string {
	isWrapping := func(r rune) bool { return isBlank(r) || strings.ContainsRune("\"'`“”‘’<>[]", r) }
	text = strings.TrimFunc(text, isWrapping)
	for _, label := range []string{"position fen", "fen", "epd"} {
		if len(text) > len(label) && strings.EqualFold(text[:len(label)], label) && text[len(label)] != '=' {
			return strings.TrimLeftFunc(text[len(label):], func(r rune) bool { return r == ':' || isWrapping(r) })
		}
	}
	return text
}

// isLink reports whether a text starts with a scheme, a host name or a query, which no FEN does.
func isLink(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	host, _, hasPath := strings.Cut(first, "/")
	return strings.Contains(strings.ToLower(first), "fen=") || hasPath && strings.ContainsAny(host, ".:")
}

func linkParts(link string) []string {
	return strings.FieldsFunc(link, func(r rune) bool { return r == '?' || r == '&' || r == '#' })
}

func parameter(link, name string) (value string, found bool, err error) {
	for _, part := range linkParts(link) {
		if key, value, _ := strings.Cut(part, "="); strings.EqualFold(key, name) {
			value, err = unescape(value)
			return value, true, err
		}
	}
	return "", false, nil
}

func linkedFEN(link string) (string, error) {
	if fen, found, err := parameter(link, "fen"); found {
		return fen, err
	}
	path, err := unescape(linkParts(link)[0])
	if err != nil {
		return "", err
	}
	segments := strings.Split(strings.TrimRight(path, "/"), "/")
	if len(segments) <= ranks {
		return "", errors.New("the link holds no position; for a game or a study, paste its PGN")
	}
	return strings.Join(segments[len(segments)-ranks:], "/"), nil
}

func unescape(text string) (string, error) {
	plain, err := url.QueryUnescape(text)
	if err != nil {
		return "", fmt.Errorf("the link is damaged: %w", err)
	}
	return plain, nil
}

// plainFEN rewrites an EPD record, or a FEN that has been through a word processor, as a strict FEN.
// What it does not recognise it leaves for the FEN parser to name.
func plainFEN(text string) string {
	const boardFields, allFields = 4, 6
	record, operations, _ := strings.Cut(text, ";")
	fields := strings.FieldsFunc(dashes.Replace(record), func(r rune) bool { return isBlank(r) || r == '_' })
	for i := 1; i < min(len(fields), boardFields); i += 2 {
		fields[i] = strings.ToLower(fields[i]) // the turn and the en passant square
	}
	// The first operation follows the fields with no semicolon between.
	end := min(len(fields), boardFields)
	for end < min(len(fields), allFields) && !isOpcode(fields[end]) {
		end++
	}
	if len(fields) <= end && operations == "" || end < boardFields ||
		end < len(fields) && !isOperation(fields[end:], record != text) {
		return strings.Join(fields, " ")
	}
	counters := []string{"0", "1"}
	copy(counters, fields[boardFields:end])
	for _, operation := range splitOperations(strings.Join(fields[end:], " ") + ";" + operations) {
		switch words := strings.Fields(operation); {
		case len(words) > 1 && strings.EqualFold(words[0], "hmvc"):
			counters[0] = words[1]
		case len(words) > 1 && strings.EqualFold(words[0], "fmvn"):
			counters[1] = words[1]
		}
	}
	return strings.Join(append(fields[:boardFields], counters...), " ")
}

var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-")

func isOpcode(word string) bool {
	first := word[0] | ('a' - 'A')
	return len(word) > 1 && 'a' <= first && first <= 'z'
}

// isOperation reports whether words are an EPD operation: an opcode with an operand or a semicolon.
// The moves of a UCI command are none: to ignore them would give the wrong position.
func isOperation(words []string, semicolon bool) bool {
	return isOpcode(words[0]) && words[0] != "moves" && (semicolon || len(words) > 1)
}

// splitOperations cuts at the semicolons that stand outside quotes.
func splitOperations(text string) []string {
	quoted := false
	return strings.FieldsFunc(strings.Map(func(r rune) rune {
		quoted = quoted != (r == '"')
		if quoted {
			return ' '
		}
		return r
	}, text), func(r rune) bool { return r == ';' })
}
