package lesson_test

import (
	"encoding/csv"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"

	"maximin/tables/board"
	"maximin/tables/lesson"
	"maximin/tables/pgn"
	"maximin/tables/practice"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func course(t *testing.T) map[string]*lesson.Lesson {
	lessons := map[string]*lesson.Lesson{}
	for _, path := range must(filepath.Glob("../../lessons/*.pgn")) {
		l, err := lesson.Read(string(must(os.ReadFile(path))))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		lessons[strings.TrimSuffix(filepath.Base(path), ".pgn")] = l
	}
	return lessons
}

func curriculum() [][]string {
	rows := csv.NewReader(strings.NewReader(string(must(os.ReadFile("testdata/curriculum.tsv")))))
	rows.Comma, rows.Comment = '\t', '#'
	return must(rows.ReadAll())[1:]
}

func TestTheCourseAgreesWithTheTables(t *testing.T) {
	solver := solve.New(solve.Options{Memory: 1 << 30})
	defer solver.Close()
	lessons := course(t)
	ids := slices.Collect(maps.Keys(lessons))
	// Lessons that share tables follow each other.
	ending := func(id string) string {
		e := lessons[id].Chapters[0].Game.Root.Position.Ending()
		return strconv.Itoa(e.Men()) + e.String() + id
	}
	slices.SortFunc(ids, func(a, b string) int { return strings.Compare(ending(a), ending(b)) })
	var total lesson.Report
	for _, id := range ids {
		t.Run(id, func(t *testing.T) {
			report := must(lesson.Check(t.Context(), solver, probe.Options{}, lessons[id]))
			for _, fault := range report.Faults {
				t.Error(fault)
			}
			if report.Beyond > 0 || report.Claims == 0 || report.Exercises == 0 {
				t.Errorf("%d positions are beyond the tables, with %d claims and %d exercises", report.Beyond, report.Claims, report.Exercises)
			}
			total.Moves, total.Claims, total.Exercises = total.Moves+report.Moves, total.Claims+report.Claims, total.Exercises+report.Exercises
			for _, row := range curriculum() {
				if row[0] == lessons[id].Title {
					checkTextbook(t, practice.New(solver, practice.Options{}), row)
				}
			}
		})
	}
	t.Logf("%d lessons: %d moves, %d claims, %d exercises", len(ids), total.Moves, total.Claims, total.Exercises)
}

func checkTextbook(t *testing.T, coach *practice.Coach, row []string) {
	a := must(coach.Probe(t.Context(), must(rules.ParsePosition(row[1]))))
	plies, _ := a.DTM().Signed()
	keeping := practice.Keeping(a)
	if practice.ResultOf(a.Value).String() != row[2] || row[4] != "" && strconv.Itoa(plies) != row[4] ||
		len(row[5]) > 1 && (len(keeping) != 1 || keeping[0].SAN != row[5]) {
		t.Errorf("the textbook has %q, and the tables %s", row, a.Verdict())
	}
}

func TestTheCourseSetsEveryTextbookPosition(t *testing.T) {
	set := map[string]bool{}
	for _, l := range course(t) {
		for _, c := range l.Chapters {
			if task := lesson.NoteOf(c.Game.Root).Exercise; task != nil {
				goal := strings.Replace(task.Goal, "mate", "win", 1)
				set[strings.Join([]string{l.Title, c.Game.Root.Position.FEN(), goal, strings.ToLower(task.Student.String())}, "\t")] = true
			}
		}
	}
	rows := curriculum()
	for _, row := range rows {
		if !set[strings.Join(row[:4], "\t")] {
			t.Errorf("no exercise for %q", row[:4])
		}
	}
	if len(rows) != 32 {
		t.Errorf("the curriculum has %d rows", len(rows))
	}
}

// A result or a distance in any wording but those that Check reads would escape it.
func TestTheCourseStatesNothingThatIsNotChecked(t *testing.T) {
	result := regexp.MustCompile(`(?i)\b(wins|won|winning|loses|lost|losing|draws|drawn|drawing|a draw|mates? in|only move)\b`)
	number := regexp.MustCompile(`\b\d{1,3}\b`)
	for id, l := range course(t) {
		for _, c := range l.Chapters {
			for node := range lesson.Nodes(c.Game.Root) {
				rest := strings.ReplaceAll(lesson.Unchecked(lesson.NoteOf(node).Text), "50-move", "")
				if found := result.FindString(rest) + number.FindString(rest); found != "" {
					t.Errorf("%s, %s: %q is not checked in %q", id, c.Title, found, rest)
				}
			}
		}
	}
}

// Another reader must find the same moves, whatever commands the comments hold.
func TestTheCourseIsPlainPGN(t *testing.T) {
	for id, l := range course(t) {
		text := string(must(os.ReadFile("../../lessons/" + id + ".pgn")))
		if l.String() != text {
			t.Errorf("%s is not in the form that the editor saves", id)
		}
		for _, c := range l.Chapters {
			if c.Game.Root.Position.Board() == board.Chess {
				checkWithPeer(t, id, c.Game)
			}
		}
	}
}

func checkWithPeer(t *testing.T, id string, game *pgn.Game) {
	option, err := chess.PGN(strings.NewReader(game.String()))
	if err != nil {
		t.Errorf("%s: %v", id, err)
	} else if got, want := len(chess.NewGame(option).Moves()), len(game.MainLine()); got != want {
		t.Errorf("%s: the peer reads %d moves of %d", id, got, want)
	}
}
