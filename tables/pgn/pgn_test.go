package pgn_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"

	"maximin/tables/pgn"
	"maximin/tables/rules"
)

func readAll(text string) (games []*pgn.Game, errs []error) {
	for g, err := range pgn.Games(text) {
		if err != nil {
			errs = append(errs, err)
		} else {
			games = append(games, g)
		}
	}
	return games, errs
}

func read(t *testing.T, text string) *pgn.Game {
	t.Helper()
	games, errs := readAll(text)
	if len(games) != 1 || errs != nil {
		t.Fatalf("%q: got %d games and %v", text, len(games), errs)
	}
	return games[0]
}

// movetext gives a game's moves as they are written, on one line.
func movetext(g *pgn.Game) string {
	_, moves, _ := strings.Cut(g.String(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

const blackStarts = "    [FEN \"7k/8/6K1/8/8/8/8/R7 b - - 0 57\"]\n\n    {to move} 57... Kg8 58. Ra8# 1-0\n"

var samples = map[string]string{
	blackStarts: "{to move} 57... Kg8 58. Ra8# 1-0",
	"\ufeff" + strings.ReplaceAll(blackStarts, "\n", "\r\n") + "\x1a": "{to move} 57... Kg8 58. Ra8# 1-0",
	strings.ReplaceAll(blackStarts, "\n", "\r"):                       "{to move} 57... Kg8 58. Ra8# 1-0",
	`[ fen “7k/8/6K1/8/8/8/8/R7 b - - 0 57” ] 57…Kg8 58.Ra8`:          "57... Kg8 58. Ra8# 1-0",
	`[FEN "8/k1P5/2K5/8/8/8/8/8 w - - 0 1"] 1. c8R Ka6 2. Ra8# 1-0`:   "1. c8=R Ka6 2. Ra8# 1-0",
	`[FEN "8/k1P5/2K5/8/8/8/8/8 w - - 0 1"] 1. c8Q`:                   "1. c8=Q 1/2-1/2",
	"e4 e5 Nf3":                                                 "1. e4 e5 2. Nf3 *",
	"1e4 e5, 2 Nf3 ½-½":                                         "1. e4 e5 2. Nf3 1/2-1/2",
	`[Result "0-1"] 1. e4`:                                      "1. e4 0-1",
	"1. e4!? $14 e5?? +- 2. Nf3 $0":                             "1. e4 $5 $14 e5 $4 $18 2. Nf3 $0 *",
	"1. e4 a6 2. e5 d5 3. exd6e.p. a5":                          "1. e4 a6 2. e5 d5 3. exd6 a5 *",
	"1. e4 a6 2. e5 d5 3. exd6 e.p. a5":                         "1. e4 a6 2. e5 d5 3. exd6 a5 *",
	"1.g3 a6 2.Bg2 a5 3.Nf3 a4 4.0-0 *":                         "1. g3 a6 2. Bg2 a5 3. Nf3 a4 4. O-O *",
	"% skipped\n1. e4 ; to the end\ne5":                         "1. e4 {to the end} 1... e5 *",
	"1. e4 {a\n  [b] (c)} {d} e5 * {e}":                         "1. e4 {a [b] (c) d} 1... e5 *",
	"1. e4 ({or} 1. d4 d5 (1... f5 1-0)) (1. c4 {x}) () {y} e5": "1. e4 {y} ({or} 1. d4 d5 (1... f5)) (1. c4 {x}) 1... e5 *",
}

func TestReadAndWrite(t *testing.T) {
	for text, want := range samples {
		g := read(t, text)
		if got := movetext(g); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
		if again := read(t, g.String()); again.String() != g.String() {
			t.Errorf("%s reads back as %s", g, again)
		}
	}
}

func Example() {
	pasted, err := pgn.Paste(`[FEN "7k/8/6K1/8/8/8/8/R7 b - - 0 57"] Kg8 Ra8`)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(pasted.Game)
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "1-0"]
	// [SetUp "1"]
	// [FEN "7k/8/6K1/8/8/8/8/R7 b - - 0 57"]
	//
	// 57... Kg8 58. Ra8# 1-0
}

func TestErrorsSayWhere(t *testing.T) {
	for _, c := range []struct {
		text         string
		line, column int
		words        string
	}{
		{"[FEN \"8/k1P5/2K5/8/8/8/8/8 w\"]\r\n\r\n{é} 1. c8 Ka6", 3, 8, "c8=Q or c8=R"},
		{"1. e4 e5\n2. Ke3", 2, 4, `move 2: "Ke3" is not a legal move for White`},
		{"1. e4 {oops\ne5", 1, 7, "no closing }"},
		{"1. e4 (1. d4", 1, 13, "no closing )"},
		{"1. e4 )", 1, 7, "closes nothing"},
		{"(1. e4)", 1, 1, "must follow the move"},
		{"1. e4 $256", 1, 7, "0 to 255"},
		{"1. e4 % e5", 1, 7, "only at its start"},
		{"1. e4 --", 1, 7, "null move"},
		{"[Event \"a\"]\n[Site b]\n[Round \"1\"]\n1. e4", 2, 1, "a tag is written"},
		{`[Variant "Atomic"] 1. e4`, 1, 1, "unknown variant"},
		{`[FEN "8/8/8"]`, 1, 1, "invalid board part"},
		{"e4" + strings.Repeat("(e4", pgn.MaxNesting+1), 1, 3 + 3*pgn.MaxNesting, "deep at most"},
		{strings.Repeat("Nf3 Nf6 Ng1 Ng8\n", pgn.MaxMoves/4) + "e4", 1 + pgn.MaxMoves/4, 1, "moves at most"},
	} {
		games, errs := readAll(c.text)
		if len(games) != 0 || len(errs) != 1 {
			t.Errorf("%.60q: got %d games and %v", c.text, len(games), errs)
			continue
		}
		failure, ok := errors.AsType[*pgn.Error](errs[0])
		if !ok || failure.Line != c.line || failure.Column != c.column || !strings.Contains(failure.Error(), c.words) {
			t.Errorf("%.60q: got %v, want %q at %d:%d", c.text, errs[0], c.words, c.line, c.column)
		}
	}
}

func TestABadGameDoesNotStopTheRest(t *testing.T) {
	games, errs := readAll(`[Event "a"] 1. e4 1-0
		[Event "b"] 1. e5 (1. d4 1-0) e6 {[Event "x"]} 0-1
		[Event "c"]
		[Event "d"] 1. d4
		[Event "e"] 1. c4 (1. d4
		[Event "f"] 1. f4 * 1. g4 *`)
	var got []string
	for _, g := range games {
		got = append(got, g.Tag("Event")+" "+movetext(g))
	}
	if want := "a 1. e4 1-0|c *|d 1. d4 *|f 1. f4 *| 1. g4 *"; strings.Join(got, "|") != want || len(errs) != 2 {
		t.Errorf("got %q and %v, want %s and two errors", got, errs, want)
	}
}

func TestManyCommentsOnOneMoveAreAllKept(t *testing.T) {
	const count = 200_000
	g := read(t, "1. e4"+strings.Repeat("{a}({b})", count))
	if got := strings.Count(g.MainLine()[0].Comment, "a b"); got != count {
		t.Errorf("got %d pairs", got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const value = `a "b"] [FEN "x" \`
	g := read(t, "1. e4")
	g.SetTag("White", value)
	g.SetTag("Black", "two\n[Site \"lines\"]")
	g.SetTag("FEN", "8/8/8/8/8/8/8/8")
	g.SetTag("Odd] [Name", "v")
	g.Root.Children[0].Comment = "} e5 {" + strings.Repeat(" %", 60)
	again := read(t, g.String())
	if again.Tag("White") != value || again.Tag("Site") != "?" || again.Tag("OddName") != "v" ||
		len(again.MainLine()) != 1 || again.Root.Position.FEN() != rules.StartFEN || strings.Contains(g.String(), "\n%") {
		t.Errorf("%s reads back as %s", g, again)
	}
	if got := read(t, `[Event "the "big" one"] [Site "C:\"]`+"\n"); got.Tag("Event") != `the "big" one` || got.Tag("Site") != `C:\` {
		t.Errorf("unescaped tags read as %v", got.Tags)
	}
}

func TestRandomTreesRoundTripAndAnotherReaderAgrees(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		g := read(t, "*")
		nodes := []*pgn.Node{g.Root}
		for range 150 {
			n := nodes[len(nodes)-1]
			if rng.IntN(15) == 0 {
				n = nodes[rng.IntN(len(nodes))]
			}
			if moves := n.Position.Moves(); len(moves) > 0 {
				nodes = append(nodes, n.Play(moves[rng.IntN(len(moves))]))
			}
		}
		text := g.String()
		if again := read(t, text).String(); again != text {
			t.Fatalf("%s reads back as %s", text, again)
		}
		for line := range strings.Lines(text) {
			if len(line) > 80 {
				t.Fatalf("a line is too long: %s", line)
			}
		}
		option, err := chess.PGN(strings.NewReader(text))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		line := g.MainLine()
		got, want := chess.NewGame(option).FEN(), line[len(line)-1].Position.FEN()
		if strings.Fields(got)[0] != strings.Fields(want)[0] {
			t.Fatalf("%s: the other reader ends at %s, want %s", text, got, want)
		}
	}
}

func FuzzGames(f *testing.F) {
	for text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := readAll(text)
		for _, g := range games {
			if again := read(t, g.String()); movetext(again) != movetext(g) {
				t.Fatalf("%s reads back as %s", g, again)
			}
		}
	})
}
