package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// The limits of one game. A text may hold any number of games.
const (
	// MaxMoves counts plies, variations included.
	MaxMoves = 100_000
	// MaxNesting is the depth of variations within variations.
	MaxNesting = 200
	// MaxTags counts tag pairs.
	MaxTags = 500
)

// An Error says what is wrong with a game, and where.
type Error struct {
	// Line and Column count from 1; Column counts characters.
	Line, Column int
	// Err is the cause. For a FEN tag it is a [*rules.FENError] or a [*rules.IllegalError].
	Err error

	illegal *rules.Setup // the FEN tag's, if that is the fault
}

func (e *Error) Error() string { return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err) }

// Unwrap gives the cause.
func (e *Error) Unwrap() error { return e.Err }

// Games yields each game of a text in turn, or for a bad game nil and an [*Error], and then goes on.
//
// It reads what people write as well as what programs do: tags, move numbers, the result and SetUp
// may be missing, and moves are read by [rules.Position.ParseMove]. A null move at the start gives the other
// side the move. One in a variation shows a threat, and the variation is a comment from there on.
func Games(text string) iter.Seq2[*Game, error] { return GamesOn(board.Chess, text) }

// GamesOn is [Games] for any board. A game is on another if its Variant tag gives that board's name, or
// if it has no such tag and starts from a position that is plainly another's.
func GamesOn(b *board.Board, text string) iter.Seq2[*Game, error] {
	start, _ := rules.ParsePositionOn(boardFor(b, rules.StartFEN), rules.StartFEN)
	return games(text, b, start)
}

// games reads games that, unless they have a FEN tag, start from a given position.
func games(text string, b *board.Board, start rules.Position) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		r := reader{text: strings.ToValidUTF8(text, "\ufffd"), board: b, line: 1, column: 1}
		for r.advance(); r.token.kind != endToken; {
			game, err := r.game(start)
			if (game != nil || err != nil) && !yield(game, err) {
				return
			}
		}
	}
}

type reader struct {
	scanner
	token token
	board *board.Board // of a game that names none
	// line and column are those of the offset counted, which only moves forward.
	line, column, counted int
}

func (r *reader) advance() { r.token = r.next() }

// fail makes an error at the current token.
func (r *reader) fail(err error) *Error {
	for i, c := range r.text[r.counted:r.token.offset] {
		switch {
		case c == '\n' || c == '\r' && !strings.HasPrefix(r.text[r.counted+i:], "\r\n"):
			r.line, r.column = r.line+1, 1
		case c != byteOrderMark:
			r.column++
		}
	}
	r.counted = r.token.offset
	return &Error{Line: r.line, Column: r.column, Err: err}
}

// game reads one game, and stops at the first token of the next. It gives nil for stray comments.
func (r *reader) game(start rules.Position) (*Game, error) {
	var preface []string
	for ; r.token.kind == commentToken; r.advance() {
		preface = append(preface, r.token.text)
	}
	if r.token.kind == endToken {
		return nil, nil
	}
	g := NewGame(start)
	g.Root.Comment = oneLine(preface)
	tagged := r.token.kind == tagToken
	failure := r.tags(g)
	if failure == nil {
		failure = r.moves(g)
	}
	if failure == nil {
		return g, nil
	}
	// The next game starts at a tag or, in a text without tags, after a result.
	for kind := r.token.kind; kind != endToken && kind != tagToken; kind = r.token.kind {
		if r.advance(); kind == resultToken && !tagged {
			break
		}
	}
	return nil, failure
}

// A heading holds the tags that say where a game starts, which may come in either order.
type heading struct {
	variant *board.Board
	fen     string
	place   *Error // where the FEN tag stands, or else the Variant tag
}

// tags reads all of a game's tags, even after a bad one, and gives the first fault.
func (r *reader) tags(g *Game) *Error {
	var failure *Error
	var h heading
	seen := map[string]bool{}
	for ; r.token.kind == tagToken || r.token.kind == badToken && r.text[r.token.offset] == '['; r.advance() {
		name := strings.ToLower(r.token.name)
		if seen[name] && (name == "event" || name == "fen") {
			break // the next game, after one with no moves and no result
		}
		seen[name] = true
		if failure == nil {
			failure = r.tag(g, &h, name)
		}
	}
	if failure != nil || h.place == nil {
		return failure
	}
	return h.start(g, cmp.Or(h.variant, r.board))
}

// start sets a game's first position.
func (h heading) start(g *Game, b *board.Board) *Error {
	setup, err := g.Root.Position.Setup().On(b)
	if h.fen != "" {
		setup, err = ReadPositionOn(b, h.fen)
	} else if err != nil {
		err = fmt.Errorf("a game of %s needs a FEN tag", b.Name)
	}
	if err == nil && h.variant != nil {
		setup, err = setup.On(h.variant)
	}
	if err == nil {
		if g.Root.Position, err = setup.Position(); err == nil {
			return nil
		}
		h.place.illegal = &setup
	}
	h.place.Err = err
	return h.place
}

// isStructural reports whether a tag is one that a [Game] keeps outside its Tags.
func isStructural(name string) bool {
	return strings.EqualFold(name, "FEN") || strings.EqualFold(name, "SetUp") || strings.EqualFold(name, "Result")
}

func (r *reader) tag(g *Game, h *heading, name string) *Error {
	value := r.token.text
	switch {
	case r.token.kind == badToken:
		return r.fail(errors.New(value))
	case len(g.Tags) == MaxTags:
		return r.fail(fmt.Errorf("a game may have %d tags at most", MaxTags))
	case name == "variant":
		var err error
		if h.variant, err = parseVariant(value); err != nil {
			return r.fail(err)
		}
		if h.variant == board.Chess {
			g.SetTag(r.token.name, value)
		}
		h.place = cmp.Or(h.place, r.fail(nil))
	case name == "result" && results[strings.TrimSpace(value)] != "":
		g.Result = results[strings.TrimSpace(value)]
	case name == "fen" && strings.TrimSpace(value) != "":
		h.fen, h.place = value, r.fail(nil)
	case !isStructural(name):
		g.SetTag(r.token.name, value)
	}
	return nil
}

func (r *reader) moves(g *Game) *Error {
	tree := treeBuilder{at: g.Root, comments: map[*Node][]string{}}
	for ; r.token.kind != endToken && r.token.kind != tagToken; r.advance() {
		if r.token.kind == resultToken && len(tree.resume) == 0 {
			if r.token.text != Unended {
				g.Result = r.token.text
			}
			r.advance()
			break
		}
		if r.token.kind == nullToken && len(tree.resume) > 0 {
			_ = tree.add(r.restOfVariation()) // a comment never fails
			if r.token.kind != closeToken {
				break
			}
		}
		if err := tree.add(r.token); err != nil {
			return r.fail(err)
		}
	}
	if len(tree.resume) > 0 {
		return r.fail(errors.New("a variation has no closing )"))
	}
	for node, comments := range tree.comments {
		node.Comment = oneLine(append([]string{node.Comment}, comments...))
	}
	return nil
}

var braces = strings.NewReplacer("{", "(", "}", ")")

// restOfVariation goes on to the bracket that closes the variation in hand, and gives the text before it as a comment.
func (r *reader) restOfVariation() token {
	start := r.token.offset
	for depth := 0; r.token.kind != endToken && r.token.kind != tagToken && (r.token.kind != closeToken || depth > 0); r.advance() {
		switch r.token.kind {
		case openToken:
			depth++
		case closeToken:
			depth--
		default:
		}
	}
	return token{kind: commentToken, text: braces.Replace(r.text[start:r.token.offset])}
}
