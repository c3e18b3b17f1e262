// Package pgn reads and writes games in Portable Game Notation, and finds the position or the games
// in a pasted text.
package pgn

import (
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// The results of a game.
const (
	WhiteWins = "1-0"
	BlackWins = "0-1"
	Drawn     = "1/2-1/2"
	Unended   = "*"
)

// Victory gives the result of a game that a colour wins.
func Victory(winner board.Color) string { return [...]string{WhiteWins, BlackWins}[winner] }

// A Game is a tree of moves with its tags.
type Game struct {
	// Tags holds all but FEN, SetUp and Result, which Root and Result stand for. A Variant other than
	// chess is the board of Root's position.
	Tags   []Tag
	Root   *Node
	Result string
}

// A Tag is one of the pairs that head a game.
type Tag struct{ Name, Value string }

// A Node is a position in a game, with the move that led to it unless it is the root.
type Node struct {
	Position rules.Position
	Move     rules.Move
	Parent   *Node
	// Children holds the main line's next move and then the variations.
	Children []*Node
	// Before is the comment that opens a variation, and Comment the one after the move. The root's
	// Comment stands before the first move.
	Before, Comment string
	// Glyphs holds the numeric annotation glyphs: 1 is !, 2 is ?.
	Glyphs []uint8
}

// NewGame gives a game without moves.
func NewGame(start rules.Position) *Game {
	return &Game{Root: &Node{Position: start}, Result: Unended}
}

// Tag gives a tag's value, or "" if the game has no such tag.
func (g *Game) Tag(name string) string {
	if i := g.tagIndex(name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag adds a tag or changes its value.
func (g *Game) SetTag(name, value string) {
	if i := g.tagIndex(name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

func (g *Game) tagIndex(name string) int {
	return slices.IndexFunc(g.Tags, func(t Tag) bool { return t.Name == name })
}

// MainLine gives the nodes of the main line after the root.
func (g *Game) MainLine() []*Node {
	var line []*Node
	for n := g.Root; len(n.Children) > 0; n = n.Children[0] {
		line = append(line, n.Children[0])
	}
	return line
}

// Play gives the child that one of the position's moves leads to, and adds it if it is new.
func (n *Node) Play(m rules.Move) *Node {
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Move == m }); i >= 0 {
		return n.Children[i]
	}
	return n.add(m)
}

func (n *Node) add(m rules.Move) *Node {
	child := &Node{Position: n.Position.Play(m), Move: m, Parent: n}
	n.Children = append(n.Children, child)
	return child
}

// SAN writes the move that led to the node. It is empty for the root.
func (n *Node) SAN() string {
	if n.Parent == nil {
		return ""
	}
	return n.Parent.Position.SAN(n.Move)
}
