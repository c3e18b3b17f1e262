// Package lesson reads and writes lessons, and checks what they state against the tables.
//
// A lesson is plain PGN with a game for each chapter, as Lichess exports a study. Arrows, result
// maps and exercises are commands inside comments, which other readers ignore: see [Note].
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/pgn"
)

// The limits of a lesson.
const (
	MaxBytes    = 1 << 20
	MaxChapters = 200
	// MaxMoves counts the plies of all chapters, variations included.
	MaxMoves = 20_000
)

// A Lesson is a titled series of chapters.
type Lesson struct {
	Title    string
	Chapters []Chapter
}

// A Chapter is a position with its annotated moves. Each comment of its game is a [Note].
type Chapter struct {
	Title string
	// Orientation is the colour at the bottom of the board.
	Orientation board.Color
	Game        *pgn.Game
}

// The tags of a Lichess study that say what a [Lesson] does.
const (
	studyTag       = "StudyName"
	chapterTag     = "ChapterName"
	orientationTag = "Orientation"
	modeTag        = "ChapterMode"
)

// Read reads a lesson. Any PGN is one: titles that it lacks come from its other tags. A chapter that
// Lichess would play as an interactive lesson starts with an exercise. A fault in any game is an
// error that names the chapter.
func Read(text string) (*Lesson, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("a lesson may have %d MB at most", MaxBytes>>20)
	}
	l := new(Lesson)
	moves := 0
	for game, err := range pgn.Games(text) {
		number := len(l.Chapters) + 1
		if err != nil {
			return nil, fmt.Errorf("chapter %d: %w", number, err)
		}
		for range Nodes(game.Root) {
			moves++
		}
		if number > MaxChapters || moves > MaxMoves+number {
			return nil, fmt.Errorf("a lesson may have %d chapters and %d moves at most", MaxChapters, MaxMoves)
		}
		study, chapter := titles(game)
		l.Title = cmp.Or(l.Title, study)
		c := Chapter{Title: cmp.Or(chapter, fmt.Sprintf("Chapter %d", number)), Game: game}
		if strings.EqualFold(strings.TrimSpace(game.Tag(orientationTag)), board.Black.String()) {
			c.Orientation = board.Black
		}
		c.openGamebook()
		l.Chapters = append(l.Chapters, c)
	}
	if l.Chapters == nil {
		return nil, errors.New("the text holds no lesson: a lesson is PGN")
	}
	l.Title = cmp.Or(l.Title, l.Chapters[0].Title)
	return l, nil
}

// tag gives a tag's value, or "" where PGN says that it is unknown.
func tag(g *pgn.Game, name string) string {
	if value := strings.TrimSpace(g.Tag(name)); value != "?" {
		return value
	}
	return ""
}

// Players names a game by its players, if it has both.
func Players(g *pgn.Game) string {
	if tag(g, "White") == "" || tag(g, "Black") == "" {
		return ""
	}
	return tag(g, "White") + " – " + tag(g, "Black")
}

// titles finds a game's two titles. Older exports have only an Event of the form "Study: Chapter".
func titles(g *pgn.Game) (study, chapter string) {
	study, chapter, both := strings.Cut(tag(g, "Event"), ": ")
	if !both {
		study, chapter = "", cmp.Or(Players(g), study)
	}
	return cmp.Or(tag(g, studyTag), study), cmp.Or(tag(g, chapterTag), chapter)
}

// openGamebook turns Lichess's interactive mode, if the chapter has it, into an exercise of ours.
func (c Chapter) openGamebook() {
	root := c.Game.Root
	if c.Game.Tag(modeTag) != "gamebook" || !covered(root.Position) {
		return
	}
	if note := NoteOf(root); note.Exercise == nil {
		note.Exercise = &Task{Student: c.Orientation}
		root.Comment = note.Comment(root.Position)
	}
	c.Game.Tags = slices.DeleteFunc(c.Game.Tags, func(t pgn.Tag) bool { return t.Name == modeTag })
}

// String writes the lesson as PGN that Lichess imports as a study.
func (l *Lesson) String() string {
	games := make([]string, len(l.Chapters))
	for i, c := range l.Chapters {
		g := *c.Game
		g.Tags = slices.Clone(g.Tags)
		// An Event that only repeats the titles follows them, and that of a real game stays.
		if event, study := g.Tag("Event"), g.Tag(studyTag); event == "" || event == "?" || study != "" && strings.HasPrefix(event, study+": ") {
			g.SetTag("Event", l.Title+": "+c.Title)
		}
		g.SetTag(studyTag, l.Title)
		g.SetTag(chapterTag, c.Title)
		g.SetTag(orientationTag, strings.ToLower(c.Orientation.String()))
		games[i] = g.String()
	}
	return strings.Join(games, "\n")
}

// Nodes yields a node and all that follow it, each after its parent, and siblings in their order.
func Nodes(root *pgn.Node) iter.Seq[*pgn.Node] {
	return func(yield func(*pgn.Node) bool) {
		for queue := []*pgn.Node{root}; len(queue) > 0 && yield(queue[0]); {
			queue = append(queue[1:], queue[0].Children...)
		}
	}
}
