package program

import (
	"cmp"
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/lesson"
	"maximin/tables/pgn"
	"maximin/tables/rules"
)

// A lessonRecord is a [lesson.Lesson] with its comments taken apart.
type lessonRecord struct {
	Title    string          `json:"title"`
	Chapters []chapterRecord `json:"chapters"`
}

// A chapterRecord lists a tree's positions, the root first and each after its parent.
type chapterRecord struct {
	Title       string       `json:"title"`
	Variant     string       `json:"variant"`
	Orientation string       `json:"orientation"`
	Tags        [][2]string  `json:"tags"`
	Result      string       `json:"result"`
	FEN         string       `json:"fen"`
	Nodes       []nodeRecord `json:"nodes"`
}

type nodeRecord struct {
	Parent   int           `json:"parent"`
	Step     *step         `json:"step,omitempty"`
	Glyphs   []int         `json:"glyphs"`
	Text     string        `json:"text"`
	Shapes   []shapeRecord `json:"shapes"`
	Map      string        `json:"map,omitempty"`
	Exercise *task         `json:"exercise,omitempty"`
	Other    []string      `json:"other"`
}

type shapeRecord struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Color string `json:"color"`
}

func lessonRead(_ request, params textParams) (lessonRecord, error) {
	l, err := lesson.Read(params.Text)
	if err != nil {
		return lessonRecord{}, err
	}
	return lessonRecord{l.Title, each(l.Chapters, newChapterRecord)}, nil
}

func newChapterRecord(c lesson.Chapter) chapterRecord {
	start := c.Game.Root.Position
	out := chapterRecord{
		Title: c.Title, Variant: start.Board().Name, Orientation: colorName(c.Orientation), Result: c.Game.Result, FEN: start.FEN(),
		Tags: each(c.Game.Tags, func(t pgn.Tag) [2]string { return [2]string{t.Name, t.Value} }),
	}
	names := start.Board().Names
	index := map[*pgn.Node]int{}
	for node := range lesson.Nodes(c.Game.Root) {
		note := lesson.NoteOf(node)
		n := nodeRecord{
			Parent: index[node.Parent], Text: note.Text, Other: append([]string{}, note.Other...),
			Glyphs: each(node.Glyphs, func(glyph uint8) int { return int(glyph) }),
			Shapes: each(note.Shapes, func(s lesson.Shape) shapeRecord { return shapeRecord{names[s.From], names[s.To], s.Color} }),
		}
		if node.Parent != nil {
			n.Step = new(newStep(node.Parent.Position, node.Move))
		}
		if note.Map != 0 {
			n.Map = names[note.Map.First()]
		}
		if t := note.Exercise; t != nil {
			n.Exercise = &task{colorName(t.Student), t.Goal, t.Moves}
		}
		index[node] = len(out.Nodes)
		out.Nodes = append(out.Nodes, n)
	}
	return out
}

func lessonWrite(_ request, record lessonRecord) (string, error) {
	l, err := record.parse()
	if err != nil {
		return "", err
	}
	// What cannot be read again must not pass for saved.
	text := l.String()
	_, err = lesson.Read(text)
	return text, err
}

func (record lessonRecord) parse() (*lesson.Lesson, error) {
	chapters, err := eachOrFail(record.Chapters, chapterRecord.parse)
	return &lesson.Lesson{Title: record.Title, Chapters: chapters}, err
}

func (c chapterRecord) parse() (lesson.Chapter, error) {
	b, err := board.Parse(c.Variant)
	if err != nil {
		return lesson.Chapter{}, err
	}
	start, err := rules.ParsePositionOn(b, c.FEN)
	orientation, colorErr := parseColor(c.Orientation)
	if err = cmp.Or(err, colorErr); err != nil {
		return lesson.Chapter{}, err
	}
	game := pgn.NewGame(start)
	game.Result = c.Result
	for _, tag := range c.Tags {
		game.SetTag(tag[0], tag[1])
	}
	var nodes []*pgn.Node
	for i, n := range c.Nodes {
		node := game.Root
		if i > 0 {
			if n.Step == nil || n.Parent < 0 || n.Parent >= i {
				return lesson.Chapter{}, fmt.Errorf("position %d follows no move", i)
			}
			parent := nodes[n.Parent]
			move, err := parent.Position.ParseMove(n.Step.UCI)
			if err != nil {
				return lesson.Chapter{}, err
			}
			// PGN may give one move twice, each time with its own comments.
			node = &pgn.Node{Position: parent.Position.Play(move), Move: move, Parent: parent}
			parent.Children = append(parent.Children, node)
		}
		note, err := n.parse(b)
		if err != nil {
			return lesson.Chapter{}, err
		}
		node.Comment, node.Glyphs = note.Comment(node.Position), each(n.Glyphs, func(glyph int) uint8 { return uint8(glyph) })
		nodes = append(nodes, node)
	}
	return lesson.Chapter{Title: c.Title, Orientation: orientation, Game: game}, nil
}

func (n nodeRecord) parse(b *board.Board) (lesson.Note, error) {
	note := lesson.Note{Text: n.Text, Other: n.Other}
	for _, s := range n.Shapes {
		from, hasFrom := b.Named(s.From)
		to, hasTo := b.Named(s.To)
		if !hasFrom || !hasTo || !slices.Contains(lesson.Colors, s.Color) {
			return note, fmt.Errorf("no such arrow: %s from %s to %s", s.Color, s.From, s.To)
		}
		note.Shapes = append(note.Shapes, lesson.Shape{From: from, To: to, Color: s.Color})
	}
	if cell, ok := b.Named(n.Map); ok {
		note.Map = cell.Set()
	}
	if n.Exercise == nil {
		return note, nil
	}
	t, err := n.Exercise.parse()
	note.Exercise = &t
	return note, err
}

type lessonReport struct {
	Moves     int           `json:"moves"`
	Claims    int           `json:"claims"`
	Exercises int           `json:"exercises"`
	Beyond    int           `json:"beyond"`
	Faults    []lessonFault `json:"faults"`
}

type lessonFault struct {
	Chapter int    `json:"chapter"`
	Node    int    `json:"node"`
	Text    string `json:"text"`
}

func (e *engineRole) lessonCheck(r request, record lessonRecord) (lessonReport, error) {
	l, err := record.parse()
	if err != nil {
		return lessonReport{}, err
	}
	report, err := lesson.Check(r, e.remote(r.reportSolving), bothSolvers, l)
	faults := each(report.Faults, func(f lesson.Fault) lessonFault {
		nodes := slices.Collect(lesson.Nodes(l.Chapters[f.Chapter].Game.Root))
		return lessonFault{f.Chapter, slices.Index(nodes, f.Node), sentence(f.String())}
	})
	return lessonReport{report.Moves, report.Claims, report.Exercises, report.Beyond, faults}, err
}
