package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// lineWidth is the most characters that the standard's export format allows on a line.
const lineWidth = 79

// roster holds the tags that every game must have, before Result, with their values when unknown.
var roster = []Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}}

// String writes the game in the standard's export format. Whatever a tag or a comment holds stays
// inside it: a comment's closing braces become parentheses, and control characters spaces.
func (g *Game) String() string {
	var w writer
	result := g.result()
	for _, t := range roster {
		w.tag(t.Name, cmp.Or(g.Tag(t.Name), t.Value))
	}
	w.tag("Result", result)
	b := g.Root.Position.Board()
	if b != board.Chess {
		w.tag("Variant", b.Name)
	}
	if fen := g.Root.Position.FEN(); fen != rules.StartFEN {
		w.tag("SetUp", "1")
		w.tag("FEN", fen)
	}
	for _, t := range g.Tags {
		name := strings.Map(tagNameRune, t.Name)
		if strings.EqualFold(name, "Variant") && (b != board.Chess || !isChess(t.Value)) {
			continue
		}
		if name != "" && !isStructural(name) &&
			!slices.ContainsFunc(roster, func(r Tag) bool { return r.Name == name }) {
			w.tag(name, t.Value)
		}
	}
	w.text.WriteByte('\n')
	w.comment(g.Root.Comment)
	w.continuation(g.Root, true)
	w.word(result)
	w.flush()
	w.text.WriteByte('\n')
	return w.text.String()
}

// result gives the game's result. If none is recorded, a mate or a stalemate on the board decides.
func (g *Game) result() string {
	end := g.Root
	for len(end.Children) > 0 {
		end = end.Children[0]
	}
	switch {
	case g.Result == WhiteWins || g.Result == BlackWins || g.Result == Drawn:
		return g.Result
	case end.Position.Checkmate():
		return Victory(end.Position.Turn().Other())
	case end.Position.Stalemate():
		return Drawn
	}
	return Unended
}

// A writer fills lines with words. It holds the last word back, so that a bracket can join it.
type writer struct {
	text   strings.Builder
	column int
	held   string
	opened bool // the held word is an opening bracket
}

func (w *writer) word(word string) {
	if !w.opened {
		w.flush()
	}
	w.held += word
	w.opened = false
}

func (w *writer) flush() {
	width := utf8.RuneCountInString(w.held)
	switch {
	case w.column == 0:
	case w.column+1+width > lineWidth && !strings.HasPrefix(w.held, "%"): // % would hide its line
		w.text.WriteByte('\n')
		w.column = 0
	default:
		w.text.WriteByte(' ')
		w.column++
	}
	w.text.WriteString(w.held)
	w.column += width
	w.held = ""
}

var tagEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (w *writer) tag(name, value string) {
	fmt.Fprintf(&w.text, "[%s \"%s\"]\n", name, tagEscapes.Replace(printable(value)))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// comment writes a comment and reports whether there was one.
func (w *writer) comment(text string) bool {
	words := strings.Fields(strings.ReplaceAll(printable(text), "}", ")"))
	if len(words) == 0 {
		return false
	}
	words[0] = "{" + words[0]
	words[len(words)-1] += "}"
	for _, word := range words {
		w.word(word)
	}
	return true
}

// continuation writes all that follows a node. Black's move needs its number after an interruption.
func (w *writer) continuation(n *Node, interrupted bool) {
	for ; len(n.Children) > 0; n = n.Children[0] {
		interrupted = w.move(n.Children[0], interrupted)
		for _, variation := range n.Children[1:] {
			w.word("(")
			w.opened = true
			w.continuation(variation, w.move(variation, true))
			w.held += ")"
			interrupted = true
		}
	}
}

// move writes one move with its notes, and reports whether a comment ended it.
func (w *writer) move(n *Node, interrupted bool) bool {
	interrupted = w.comment(n.Before) || interrupted
	if from := n.Parent.Position; interrupted || from.Turn() == board.White {
		w.word(Numbered(from, n.Move))
	} else {
		w.word(n.SAN())
	}
	for _, glyph := range n.Glyphs {
		w.word(fmt.Sprintf("$%d", glyph))
	}
	return w.comment(n.Comment)
}

// Numbered writes one of a position's moves with its number, as "4. Kb5" or "4... Rd5+".
func Numbered(p rules.Position, m rules.Move) string {
	return fmt.Sprintf("%d%s %s", p.MoveNumber(), [...]string{board.White: ".", board.Black: "..."}[p.Turn()], p.SAN(m))
}
