package pgn

import (
	"errors"
	"fmt"
	"strings"
)

// A treeBuilder grows a game from its movetext.
type treeBuilder struct {
	at       *Node
	resume   []*Node  // where each open variation returns to
	opening  bool     // a variation has had no move yet
	before   []string // the comments that open it
	comments map[*Node][]string
	moves    int
}

func (b *treeBuilder) add(t token) error {
	switch t.kind {
	case badToken:
		return errors.New(t.text)
	case commentToken:
		if b.opening {
			b.before = append(b.before, t.text)
		} else {
			b.comments[b.at] = append(b.comments[b.at], t.text)
		}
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
		last := len(b.resume) - 1
		b.at, b.resume, b.opening = b.resume[last], b.resume[:last], false
		if b.before != nil { // a variation of nothing but comments
			b.comments[b.at], b.before = append(b.comments[b.at], b.before...), nil
		}
	case moveToken:
		return b.play(t.text)
	case nullToken:
		return b.pass()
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
	b.at, b.resume, b.opening = b.at.Parent, append(b.resume, b.at), true
	return nil
}

// pass takes a null move of the main line.
func (b *treeBuilder) pass() error {
	passed, err := b.at.Position.Pass()
	if b.moves > 0 || err != nil {
		return errors.New("a null move is read only in a variation, or as the first move of a side that is not in check")
	}
	b.at.Position = passed
	return nil
}

func (b *treeBuilder) play(text string) error {
	if b.moves++; b.moves > MaxMoves {
		return fmt.Errorf("a game may have %d moves at most", MaxMoves)
	}
	m, err := b.at.Position.ParseMove(text)
	if err != nil {
		return fmt.Errorf("move %d: %w", b.at.Position.MoveNumber(), err)
	}
	b.at = b.at.add(m)
	b.at.Before, b.before, b.opening = oneLine(b.before), nil, false
	return nil
}

// oneLine joins comments and undoes their wrapping.
func oneLine(comments []string) string {
	return strings.Join(strings.Fields(strings.Join(comments, " ")), " ")
}
