package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/rules"
)

const (
	saavedra      = "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1"
	saavedraThird = "8/2P5/8/1K1r4/8/8/8/k7 w"
	saavedraTags  = `[FEN "` + saavedra + `"]` + "\n\n"
	saavedraStudy = saavedraTags + "1. c7 Rd6+ 2. Kb5 Rd5+ 3. Kb4 Rd4+ 4. Kb3 Rd3+ 5. Kc2 Rd4 6. c8=R Ra4 7. Kb3 1-0\n\n"
	sc14          = "K14,L18,P20/K21 w"
)

// noFiles takes the cache folder away, so that no time goes into keeping tables.
func noFiles(t *testing.T) {
	t.Helper()
	for _, name := range cacheVariables {
		t.Setenv(name, "")
	}
}

// decode runs a command that must succeed, and gives its lines of JSON.
func decode[T any](t *testing.T, input string, args ...string) (lines []T) {
	t.Helper()
	stdout, stderr, code := maximin(t, input, append(args, "--json")...)
	if code != 0 || stderr != "" {
		t.Fatalf("%q: exit %d with %s%s", args, code, stdout, stderr)
	}
	for line := range strings.Lines(stdout) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		lines = append(lines, value)
	}
	return lines
}

func TestAnalysisOutput(t *testing.T) {
	noFiles(t)
	for _, c := range [][2][]string{
		{{"probe", "--variant", "Starchess", sc14}, {"White mates in 16\n", "K19"}},
		{{"probe", "--variant=starchess", "--json", sc14, "3"}, {`"dtm":31,`, `"uci":"14-19"`}},
		{{"probe", "--pass", sc14}, {"K14,L18,P20/K21 b\nWhite mates in 13\n"}},
		{{"line", "K6,R8/K4 w", "--variant", "starchess"}, {`[Variant "starchess"]`, "1. K12# 1-0"}},
		{{"stats", "KBvK", "--variant", "starchess", "--json"}, {`"wins":30684,"draws":8,`, `"longest_win":{"moves":12,`}},
		{{"stats", "KMvK", "--piece", "Commoner"}, {"KMvK by DTM", "Longest win: 18 moves"}},
		{{"bench", "KUvK", "--piece", "WD", "--piece", "camel,zebra"}, {"Solved KUvK"}},
		{{"probe", saavedra, "--ban", "White: R, B, N"}, {"\nDraw\n"}},
		{{"probe", saavedra, "--ban", "b:rbn"}, {"White mates in 26"}},
		{{"probe", "example.org/?variant=chess-camel&fen=8/8/1KP5/3r4/8/8/8/k7_w", "--ban", "RBN"}, {"\nDraw\n"}},
		{{"bans", saavedra, "--ban", "RBN"}, {"White mates in 26: 1. c7", "With the ban, White draws", "but now draws"}},
		{{"bans", "8/k1P5/2K5/8/8/8/8/8 w", "--ban", "R", "--json"}, {`"plain":{"result":"win","moves":2}`, `"san":"c8=R","forbidden":true`}},
		{{"unmoves", "R6k/8/6K1/8/8/8/8/8 b"}, {"Un-moves (", "White mates in 1, and this is the best move", "Un-captures (", "Rxa8#"}},
		{{"ancestor", "8/8/8/3k4/8/8/2P5/3K4 b"}, {"Draw\nOnly a known win"}},
		{{"map", "8/8/8/8/P7/8/8/K6k w", "--cell", "H1"}, {"for Black with the king", "\n4     P     =     =     =     =   -13   -13   -13\n"}},
		{{"map", sc14, "--cell", "14"}, {"14:+16", "21:k"}},
		{{"map", rook, "--cell", "a1", "--json"}, {`{"cell":"a1","fen":"` + rook + `","category":"win","dtm":27}`}},
		{{"sp", "--drawn", saavedraThird, saavedra}, {"win in the plain game, draw with SP drawn", "reaches SP: 1. c7 Rd6+ 2. Kb5 Rd5+\n"}},
		{{"sp", "--drawn", saavedra, saavedraThird, "--json"}, {`{"chess":"win","sp":"win","line":"1. `}},
		{{"sp", "--drawn", rook, rook}, {"It is in SP itself."}},
		{{"dependents", "--drawn", saavedraThird, "--limit", "1"}, {"White's wins in KPvKR that depend on SP", "mate in"}},
		{{"vital", "K5,Q15/K7,B2 w"}, {"It is vital, with a transit of 3 moves", "1. Q20+ K3 2. Q21+ K7 3. Q15"}},
		{{"vital", "K26,Q37/K31,R30 w", "--json"}, {`"zug_depth":3,"vital":false`}},
		{{"vital", rook}, {"Not a zugzwang"}},
		{{"zugzwangs", "KPvK"}, {"Mutual zugzwang (A1)", "KPvK has 80,"}},
		{{"zugzwangs", "KQvK"}, {"KQvK has 0,"}},
		{{"census", "KQvK", "kbk", "KQvK", "--variant", "starchess"}, {"KQvK              5,575", "total            23,481"}},
	} {
		stdout, stderr, code := maximin(t, "", c[0]...)
		if code != 0 || stderr != "" {
			t.Errorf("%q: exit %d with %s%s", c[0], code, stdout, stderr)
		}
		for _, want := range c[1] {
			if !strings.Contains(stdout, want) {
				t.Errorf("%q: no %q in %s", c[0], want, stdout)
			}
		}
	}
}

func TestAnalysisFailures(t *testing.T) {
	noFiles(t)
	for _, c := range []struct {
		args        []string
		input, want string
		code        int
	}{
		{[]string{"probe", "--pass", "R6k/8/8/8/8/8/8/K7 b"}, "", "Black cannot pass, being in check", exitFailure},
		{[]string{"map", rook}, "", "needs the --cell", exitUsage},
		{[]string{"map", rook, "--cell", "19"}, "", "from a1 to h8", exitFailure},
		{[]string{"map", rook, "--cell", "b2"}, "", "no man", exitFailure},
		{[]string{"bans", saavedra}, "", "needs --ban", exitUsage},
		{[]string{"sp", rook}, "", "needs --drawn", exitUsage},
		{[]string{"sp", rook, "--drawn", "8/8"}, "", `--drawn "8/8"`, exitFailure},
		{[]string{"sp", rook, "--drawn", sc14}, "", "of starchess, not of chess", exitFailure},
		{[]string{"sp", rook, "--drawn-file", "-"}, rook + "\n\nnonsense", "line 3", exitFailure},
		{[]string{"sp", rook, "--drawn-file", "-"}, "\n", "SP is empty", exitFailure},
		{[]string{"sp", rook, "--drawn-file", "-"}, strings.Repeat("K1/K37 w\n", maxDrawn+1), "100,000 positions at most", exitFailure},
		{[]string{"dependents", "--drawn", "8/8/8/3k4/8/8/2P5/3K4 b"}, "", "not a known win", exitFailure},
		{[]string{"dependents", "--drawn", rook, "KRBvKBN"}, "", "only generate", exitFailure},
		{[]string{"zugzwangs", "KRBvKBN"}, "", "only generate", exitFailure},
		{[]string{"zugzwangs", "KPvK", "--type", "all"}, "", "mutual, b1 or vital", exitUsage},
		{[]string{"zugzwangs", "KPvK", "--limit", "0"}, "", "1 or more", exitUsage},
		{[]string{"study", "nowhere.pgn"}, "", "nowhere.pgn", exitFailure},
		{[]string{"study", "-"}, " \n", "no game", exitFailure},
		{[]string{"study", "-", "--pgn", "--json"}, "", "one of", exitUsage},
		{[]string{"census"}, "", "--variant starchess", exitUsage},
		{[]string{"census", "--variant", "starchess", "--gallery", "no/such/folder"}, "", "no/such/folder", exitFailure},
	} {
		stdout, stderr, code := maximin(t, c.input, c.args...)
		if code != c.code || stdout != "" || !strings.Contains(stderr, c.want) {
			t.Errorf("%q: exit %d with %q and %q, want %d and %q", c.args, code, stdout, stderr, c.code, c.want)
		}
	}
}

type probed struct {
	UCI, FEN, Category string
	DTM                *int
}

func TestUnmovesAgreeWithProbes(t *testing.T) {
	noFiles(t)
	for _, position := range []string{"1Q6/8/8/3k4/8/8/8/4K3 b", "K14,Q21/K37 b"} {
		unmoves := decode[struct{ Unmoves []probed }](t, "", "unmoves", position)[0].Unmoves
		var fens strings.Builder
		for _, u := range unmoves {
			fmt.Fprintln(&fens, u.FEN)
		}
		for i, want := range decode[struct {
			probed
			Moves []probed
		}](t, fens.String(), "probe", "-") {
			u := unmoves[i]
			if u.Category != want.Category || *u.DTM != *want.DTM || !slices.ContainsFunc(want.Moves, func(m probed) bool { return m.UCI == u.UCI }) {
				t.Errorf("%s: %+v, but a probe gives %+v", position, u, want)
			}
		}
		quiet := decode[struct{ Unmoves []probed }](t, "", "unmoves", position, "--no-captures")[0].Unmoves
		if len(quiet) == 0 || len(quiet) >= len(unmoves) {
			t.Errorf("%s: %d of %d un-moves capture nothing", position, len(quiet), len(unmoves))
		}
	}
}

func TestAnUncaptureBeyondTheTablesIsUnknown(t *testing.T) {
	noFiles(t)
	for _, u := range decode[struct{ Unmoves []probed }](t, "", "unmoves", "K1,Q2,Q3,Q7/K37 b")[0].Unmoves {
		if six := strings.Count(u.FEN, ",") == 4; six != (u.Category == "unknown") || six != (u.DTM == nil) {
			t.Errorf("got %+v", u)
		}
	}
}

func TestTheAncestorIsAsMuchDeeperAsItsLineIsLong(t *testing.T) {
	noFiles(t)
	got := decode[struct {
		DTM, Plies int
		PGN        string
	}](t, "", "ancestor", rook)[0]
	if got.Plies == 0 || max(got.DTM, -got.DTM) != 27+got.Plies || !strings.Contains(got.PGN, "[FEN ") {
		t.Errorf("got %+v", got)
	}
}

func TestAThousandPositionsOfSPFromAFile(t *testing.T) {
	noFiles(t)
	ending, _ := rules.ParseEnding("KQvK")
	rng := rand.New(rand.NewPCG(1, 2))
	text := "\ufeff"
	for range 1000 {
		text += ending.Random(rng, board.Black).FEN() + "\r\n"
	}
	for extra, want := range map[string]string{"": "win", "\r\n" + rook: "draw"} {
		file := filepath.Join(t.TempDir(), "my sp.txt")
		if err := os.WriteFile(file, []byte(text+extra), fileMode); err != nil {
			t.Fatal(err)
		}
		args := []string{"sp", "--drawn-file", file, rook}
		if got := decode[struct{ Chess, SP string }](t, "", args...)[0]; got.Chess != "win" || got.SP != want {
			t.Errorf("with %q: %+v", extra, got)
		}
	}
	found := decode[struct {
		BlackToMove int `json:"black_to_move"`
		Wins        []probed
	}](t, text, "dependents", "--drawn-file", "-", "--limit", "3")[0]
	if found.BlackToMove < 1000 || len(found.Wins) != 3 {
		t.Errorf("got %+v", found)
	}
}

func TestZugzwangsGiveALineEach(t *testing.T) {
	noFiles(t)
	for args, want := range map[string]int{
		"KPvK --type mutual": 80, "KRvKN": 18, "KQvK": 0, "KRvK --type B1 --limit 7": 7, "KPPvK --type vital --variant starchess": 1,
	} {
		if got := decode[probed](t, "", strings.Fields("zugzwangs "+args)...); len(got) != want || want > 0 && got[0].FEN == "" {
			t.Errorf("%s: %d lines, want %d", args, len(got), want)
		}
	}
}

func TestABadStudyDoesNotStopTheRest(t *testing.T) {
	noFiles(t)
	batch := saavedraStudy + saavedraTags + "1. Qh5 1-0\n\n" + saavedraStudy
	stdout, stderr, code := maximin(t, batch, "study", "-", "--json")
	var got []string
	for line := range strings.Lines(stdout) {
		var report struct {
			Error string
			Moves []struct {
				Number       int
				Alternatives []struct{ SAN, Kind string }
			}
		}
		if err := json.Unmarshal([]byte(line), &report); err != nil {
			t.Fatal(err)
		}
		text, _, _ := strings.Cut(report.Error, ":")
		for _, m := range report.Moves {
			for _, alt := range m.Alternatives {
				text += fmt.Sprintf("%d.%s %s ", m.Number, alt.SAN, alt.Kind)
			}
		}
		got = append(got, text)
	}
	const verdicts = "3.Kb6 time-waster 4.Kc3 converging-dual 4.Kb5 time-waster 6.Kb3 time-waster 6.Kc3 time-waster "
	if !slices.Equal(got, []string{verdicts, "game 2", verdicts}) || code != exitFailure || !strings.Contains(stderr, "1 of 3 games") {
		t.Errorf("exit %d with %q and %s", code, got, stderr)
	}

	annotated, stderr, _ := maximin(t, batch, "study", "-", "--pgn")
	if !strings.Contains(annotated, "time-waster") || !strings.Contains(stderr, "game 2") || len(decode[any](t, annotated, "study", "-")) != 2 {
		t.Errorf("got %s%s", annotated, stderr)
	}
}

type fullDisk struct{ writes *int }

func (d fullDisk) Write([]byte) (int, error) {
	*d.writes++
	return 0, errors.New("no space left")
}

func TestABatchEndsWhenItsOutputFails(t *testing.T) {
	noFiles(t)
	var writes int
	var stderr strings.Builder
	s := streams{in: strings.NewReader(saavedraStudy + saavedraStudy), out: fullDisk{&writes}, err: &stderr}
	if code := run(t.Context(), []string{"study", "-", "--json"}, s); code != exitFailure || writes != 1 || !strings.Contains(stderr.String(), "no space") {
		t.Errorf("exit %d after %d writes, with %s", code, writes, stderr.String())
	}
}

func TestCircles(t *testing.T) {
	noFiles(t)
	got := decode[struct{ Circles, Progress []string }](t, saavedraTags+"1. c7 Rd6+ 2. Kb5 Rd5+ 3. Kb4 Rd4+ *", "circles", "-")[0]
	if slices.Sort(got.Progress); !slices.Equal(got.Circles, []string{"Kb5"}) || !slices.Equal(got.Progress, []string{"Kb3", "Kc3"}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachBoardReadsItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	const underpromotion = "probe 8/k1P5/2K5/8/8/8/8/8 w"
	for range 2 {
		for _, c := range [][2]string{
			{underpromotion, "White mates in 2\n"}, {underpromotion + " --ban white:QR", "\nDraw\n"}, {underpromotion + " --ban black:QR", "White mates in 2\n"},
			{"probe K1,P18/K10 b", "White mates in 17\n"},
			{"probe --piece commoner 7k/8/1K6/M7/8/8/8/8 b", "White mates"}, {"probe --piece camel 7k/8/1K6/L7/8/8/8/8 b", "\nDraw\n"},
		} {
			if got := succeed(t, dir, c[0]); !strings.Contains(got, c[1]) {
				t.Errorf("%s: got %s", c[0], got)
			}
		}
	}
}
