package pgn

import (
	"errors"
	"fmt"
	"iter"
	"strings"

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
// may be missing, and moves are read by [rules.Position.ParseMove].
func Games(text string) iter.Seq2[*Game, error] { return games(text, rules.StartFEN) }

// games reads games that, unless they have a FEN tag, start from a given legal position.
func games(text, startFEN string) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		start, _ := rules.ParsePosition(startFEN)
		r := reader{scanner: scanner{text: strings.ToValidUTF8(text, "\ufffd")}, line: 1, column: 1}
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
	var preface strings.Builder
	for ; r.token.kind == commentToken; r.advance() {
		preface.WriteString(" " + r.token.text)
	}
	if r.token.kind == endToken {
		return nil, nil
	}
	g := NewGame(start)
	g.Root.Comment = oneLine(preface.String())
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

// tags reads all of a game's tags, even after a bad one, and gives the first fault.
func (r *reader) tags(g *Game) *Error {
	var failure *Error
	seen := map[string]bool{}
	for ; r.token.kind == tagToken || r.token.kind == badToken && r.text[r.token.offset] == '['; r.advance() {
		name := strings.ToLower(r.token.name)
		if seen[name] && (name == "event" || name == "fen") {
			break // the next game, after one with no moves and no result
		}
		seen[name] = true
		if failure == nil {
			failure = r.tag(g, name)
		}
	}
	return failure
}

// isStructural reports whether a tag is one that a [Game] keeps outside its Tags.
func isStructural(name string) bool {
	return strings.EqualFold(name, "FEN") || strings.EqualFold(name, "SetUp") || strings.EqualFold(name, "Result")
}

func (r *reader) tag(g *Game, name string) *Error {
	value := r.token.text
	switch {
	case r.token.kind == badToken:
		return r.fail(errors.New(value))
	case len(g.Tags) == MaxTags:
		return r.fail(fmt.Errorf("a game may have %d tags at most", MaxTags))
	case name == "variant" && !isChess(value):
		return r.fail(fmt.Errorf("the variant %.40q is not chess", value))
	case name == "result" && results[strings.TrimSpace(value)] != "":
		g.Result = results[strings.TrimSpace(value)]
	case name == "fen" && strings.TrimSpace(value) != "":
		setup, err := ReadPosition(value)
		if err != nil {
			return r.fail(err)
		}
		if g.Root.Position, err = setup.Position(); err != nil {
			failure := r.fail(err)
			failure.illegal = &setup
			return failure
		}
	case !isStructural(name):
		g.SetTag(r.token.name, value)
	}
	return nil
}

func isChess(variant string) bool {
	switch strings.ToLower(strings.NewReplacer(" ", "", "-", "").Replace(variant)) {
	case "", "?", "standard", "chess", "normal", "classical", "fromposition":
		return true
	}
	return false
}

func (r *reader) moves(g *Game) *Error {
	tree := treeBuilder{at: g.Root}
	for ; r.token.kind != endToken && r.token.kind != tagToken; r.advance() {
		if r.token.kind == resultToken && len(tree.resume) == 0 {
			if r.token.text != Unended {
				g.Result = r.token.text
			}
			r.advance()
			break
		}
		if err := tree.add(r.token); err != nil {
			return r.fail(err)
		}
	}
	if len(tree.resume) > 0 {
		return r.fail(errors.New("a variation has no closing )"))
	}
	tree.settle()
	return nil
}

// A treeBuilder grows a game from its movetext.
type treeBuilder struct {
	at       *Node
	resume   []*Node // where each open variation returns to
	opening  bool    // a variation has had no move yet
	comments strings.Builder
	moves    int
}

func (b *treeBuilder) add(t token) error {
	switch t.kind {
	case badToken:
		return errors.New(t.text)
	case commentToken:
		b.comments.WriteString(" " + t.text)
	case glyphToken:
		if !b.opening && b.at.Parent != nil {
			b.at.Glyphs = append(b.at.Glyphs, t.glyph)
		}
	case openToken:
		return b.open()
	case closeToken:
		if len(b.resume) == 0 {
			return errors.New("this ) closes nothing")
		}
		if !b.opening {
			b.settle()
		}
		last := len(b.resume) - 1
		b.at, b.resume, b.opening = b.resume[last], b.resume[:last], false
	case moveToken:
		return b.play(t.text)
	default: // a result inside a variation, as studies have, ends nothing
	}
	return nil
}

func (b *treeBuilder) open() error {
	if b.opening || b.at.Parent == nil {
		return errors.New("a variation must follow the move that it replaces")
	}
	if len(b.resume) == MaxNesting {
		return fmt.Errorf("variations may nest %d deep at most", MaxNesting)
	}
	b.settle()
	b.at, b.resume, b.opening = b.at.Parent, append(b.resume, b.at), true
	return nil
}

func (b *treeBuilder) play(text string) error {
	if b.moves++; b.moves > MaxMoves {
		return fmt.Errorf("a game may have %d moves at most", MaxMoves)
	}
	if text == "--" || text == "Z0" {
		return errors.New("a null move cannot be played")
	}
	m, err := b.at.Position.ParseMove(text)
	if err != nil {
		return fmt.Errorf("move %d: %w", b.at.Position.MoveNumber(), err)
	}
	child := b.at.add(m)
	if b.opening {
		child.Before = oneLine(b.comments.String())
		b.comments.Reset()
	}
	b.settle()
	b.at, b.opening = child, false
	return nil
}

// settle gives the comments read so far to the current node.
func (b *treeBuilder) settle() {
	if b.comments.Len() > 0 {
		b.at.Comment = oneLine(b.at.Comment + b.comments.String())
		b.comments.Reset()
	}
}

// oneLine undoes the wrapping of a comment.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
