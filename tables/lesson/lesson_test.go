package lesson_test

import (
	"reflect"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/lesson"
	"maximin/tables/probe"
	"maximin/tables/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// study is written as Lichess exports one: its tags, and the shapes in a comment of their own.
const study = `[Event "Pawn endings: The opposition"]
[Site "https://lichess.org/study/abcdefgh/ijklmnop"]
[Result "*"]
[Variant "Standard"]
[ECO "?"]
[Opening "?"]
[StudyName "Pawn endings"]
[ChapterName "The opposition"]
[FEN "8/4k3/8/8/4K3/4P3/8/8 b - - 0 1"]
[SetUp "1"]
[Orientation "black"]

{ Face the king. } { [%csl Ge6][%cal Ge7e6,Re7d6] }
1... Ke6! { Like this. } { [%clk 0:01:00] } (1... Kd6? { Too far. } 2. Kf5) 2. Kd4 *


[Event "Pawn endings: Now you"]
[Result "*"]
[FEN "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1"]
[SetUp "1"]
[Orientation "black"]
[ChapterMode "gamebook"]

{ Hold it. }
1... Ke8 *
`

func cell(name string) board.Cell {
	c, _ := board.Chess.Named(name)
	return c
}

func TestALichessStudy(t *testing.T) {
	for name, text := range map[string]string{
		"as exported":    study,
		"saved again":    must(lesson.Read(study)).String(),
		"from Windows":   "\ufeff" + strings.ReplaceAll(study, "\n", "\r\n"),
		"typed loosely":  strings.NewReplacer("[%cal Ge7e6,Re7d6]", "[%CAL  ge7e6, RE7D6 ]", `"black"`, `" Black"`).Replace(study),
		"wrapped inside": strings.Replace(study, "[%cal ", "[%cal\n", 1),
	} {
		l := must(lesson.Read(text))
		if l.Title != "Pawn endings" || len(l.Chapters) != 2 || l.Chapters[0].Title != "The opposition" ||
			l.Chapters[1].Title != "Now you" || l.Chapters[0].Orientation != board.Black {
			t.Fatalf("%s: %+v", name, l)
		}
		root := l.Chapters[0].Game.Root
		got := []lesson.Note{lesson.NoteOf(root), lesson.NoteOf(root.Children[0]), lesson.NoteOf(l.Chapters[1].Game.Root)}
		want := []lesson.Note{
			{Text: "Face the king.", Shapes: []lesson.Shape{{cell("e6"), cell("e6"), "green"}, {cell("e7"), cell("e6"), "green"}, {cell("e7"), cell("d6"), "red"}}},
			{Text: "Like this.", Other: []string{"[%clk 0:01:00]"}},
			{Text: "Hold it.", Exercise: &lesson.Task{Student: board.Black}},
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, want)
		}
	}
}

func TestCommandsAreWrittenAsTheyAreRead(t *testing.T) {
	for _, c := range []struct{ head, comment string }{
		{`[FEN "8/8/8/3k4/8/8/8/R3K3 w"]`, "Text. [%csl Ya1] [%cal Ba1a8,Ge1e2] [%map d5] [%exercise draw 10 black] [%eval #14]"},
		{`[FEN "8/8/8/3k4/8/8/8/R3K3 w"]`, "[%exercise]"},
		{`[FEN "8/8/8/3k4/8/8/8/R3K3 w"]`, "[%cal Xa1a8] [%cal Ga1a9] [%map h8] [%exercise fly] [%exercise 999]"},
		{`[Variant "Starchess"] [FEN "K4,B17/K19 w"]`, "[%csl R9] [%cal G4-11,B17-5] [%map 17] [%exercise mate]"},
	} {
		root := must(lesson.Read(c.head + " {" + c.comment + "} *")).Chapters[0].Game.Root
		if got := lesson.NoteOf(root).Comment(root.Position); got != c.comment {
			t.Errorf("got %q, want %q", got, c.comment)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	l := must(lesson.Read(study))
	l.Title = `"] [FEN "x`
	root := l.Chapters[0].Game.Root
	root.Comment = lesson.Note{Text: "a [%exercise] } 1. Ke8 { <b>"}.Comment(root.Position)
	again := must(lesson.Read(l.String()))
	root = again.Chapters[0].Game.Root
	if note := lesson.NoteOf(root); again.Title != l.Title || note.Exercise != nil || root.Children[0].SAN() != "Ke6" || !strings.HasSuffix(note.Text, "<b>") {
		t.Errorf("%q: %+v", again.Title, note)
	}
}

func TestWhatIsNoLesson(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                    "holds no lesson",
		"<!doctype html>":                        "chapter 1: line 1",
		study + "\n[Event \"x\"]\n1. e5 *":       "chapter 3: line",
		strings.Repeat("1. e4 *\n", 201):         "200 chapters",
		strings.Repeat(" ", lesson.MaxBytes+1):   "1 MB",
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 5001): "20000 moves",
	} {
		if _, err := lesson.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v, want %q", text, err, want)
		}
	}
}

func TestCheckFindsEachKindOfFault(t *testing.T) {
	solver := solve.New(solve.Options{Threads: 1})
	const rook, pawn = `[FEN "8/8/8/4k3/8/8/8/R3K3 w"] `, `[FEN "8/8/4k3/8/4K3/4P3/8/8 w"] `
	for text, want := range map[string]string{
		rook + "{White mates in 14. White wins; Black is lost. DTZ is 27 plies, and DTC is 14 moves. [%exercise mate]} 1. Ra5+": "",
		pawn + "{It is a draw. With Black to move, White wins. With the white king on a5 or b5, it is drawn.}":                  "",
		rook + "{White mates in 13}":                              "the tables say: White mates in 14",
		rook + "{black mates in 14}":                              "is not so",
		rook + "{Black wins}":                                     "is not so",
		rook + "{White loses}":                                    "is not so",
		rook + "{Black draws}":                                    "is not so",
		rook + "{It is stalemate}":                                "is not so",
		rook + "{DTZ is 14 moves}":                                "is not so",
		rook + "{The 50-move rule makes it a draw}":               "is not so",
		rook + "1. Ra5+ {The only move}":                          "1. Ra5+: \"The only move\" is not so",
		rook + "1. Ra4?":                                          "marked as a mistake",
		rook + "1. Ra4 Kd5 2. Rd4+":                               "2. Rd4+: the move throws away the win",
		rook + "{[%exercise draw]}":                               "the position is a win",
		rook + "{[%exercise win black]}":                          "the position is a loss",
		rook + "{[%cal Ga1a9]}":                                   "cannot be read",
		pawn + "{With Black to move, it is a draw.}":              "is not so",
		pawn + "{With the white king on e5, White wins.}":         "illegal position",
		pawn + "{With the black king on a8 or e7, it is a draw.}": "on a8",
		"{[%exercise]} 1. e4":                                     "needs a position that the tables cover",
	} {
		report := must(lesson.Check(t.Context(), solver, probe.Options{}, must(lesson.Read(text+" *"))))
		if (want == "") != (report.Faults == nil) || want != "" && !strings.Contains(report.Faults[0].String(), want) {
			t.Errorf("%s: %v, want %q", text, report.Faults, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(study)
	f.Add(`[Variant "Starchess"] [FEN "K4,B17/K19 w"] {[%cal G4-11] [%map 17] [%exercise 3 black] [%x [%csl G]} 1. B35 *`)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := lesson.Read(text)
		if err != nil {
			return
		}
		for _, c := range l.Chapters {
			for node := range lesson.Nodes(c.Game.Root) {
				note := lesson.NoteOf(node)
				node.Before, node.Comment = "", note.Comment(node.Position)
				if again := lesson.NoteOf(node); len(again.Shapes) != len(note.Shapes) || again.Map != note.Map || !reflect.DeepEqual(again.Exercise, note.Exercise) {
					t.Errorf("%+v became %+v", note, again)
				}
			}
		}
		if again, err := lesson.Read(l.String()); err != nil || len(again.Chapters) != len(l.Chapters) {
			t.Errorf("what was written cannot be read: %v", err)
		}
	})
}
