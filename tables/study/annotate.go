package study

import (
	"slices"
	"strings"

	"maximin/tables/pgn"
)

// blunder is the glyph for ??.
const blunder = 4

// Annotated gives a copy of the study with each verdict as a comment and each alternative's line as a
// variation. The study's own lines stay as they are: an alternative that is among them, and a move that
// throws the goal away, get their line in the comment.
func (r *Report) Annotated() *pgn.Game {
	copies := map[*pgn.Node]*pgn.Node{}
	game := &pgn.Game{Tags: slices.Clone(r.Game.Tags), Root: duplicate(r.Game.Root, nil, copies), Result: r.Game.Result}
	if game.Tag("Annotator") == "" {
		game.SetTag("Annotator", "maximin")
	}
	remark(game.Root, r.Summary(), Line{})
	moves := slices.Clone(r.Moves)
	for _, v := range r.Variations {
		moves = append(moves, v.Moves...)
	}
	for _, m := range moves {
		n := copies[m.Node]
		remark(n, m.Verdict(r.Goal), m.Line)
		if m.Status == Throws && !slices.Contains(n.Glyphs, blunder) {
			n.Glyphs = append(n.Glyphs, blunder)
		}
		for _, alt := range m.Alternatives {
			given := len(n.Parent.Children)
			if first := n.Parent.Play(alt.Line.Moves[0]); len(n.Parent.Children) == given {
				remark(first, alt.Verdict(), alt.Line)
			} else {
				remark(first, alt.Verdict(), Line{})
				alt.Line.graft(n.Parent)
			}
		}
	}
	return game
}

// duplicate copies a tree, and records each node's copy.
func duplicate(n, parent *pgn.Node, copies map[*pgn.Node]*pgn.Node) *pgn.Node {
	c := new(*n)
	c.Parent, c.Glyphs, c.Children = parent, slices.Clone(n.Glyphs), nil
	copies[n] = c
	for _, child := range n.Children {
		c.Children = append(c.Children, duplicate(child, c, copies))
	}
	return c
}

// remark adds a verdict and its line to a node's comment, unless an earlier export has put it there.
func remark(n *pgn.Node, verdict string, line Line) {
	sentence := strings.ToUpper(verdict[:1]) + strings.TrimSuffix(verdict[1:], ".") + "."
	if strings.Contains(strings.Join(strings.Fields(n.Comment), " "), sentence) {
		return
	}
	n.Comment = strings.TrimSpace(n.Comment + " " + sentence + " " + line.String())
}
