package study

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/pgn"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// full adds the checks that take minutes. The build tag slow sets it.
var full bool

var solver = solve.New(solve.Options{})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func position(fen string) rules.Position { return must(rules.ParsePosition(fen)) }

func star(text string) rules.Position { return must(rules.ParsePositionOn(board.Starchess, text)) }

func read(text string) *pgn.Game {
	for game, err := range pgn.Games(text) {
		return must(game, err)
	}
	panic("no game")
}

func example(title string) *pgn.Game {
	for game, err := range pgn.Games(Examples()) {
		if strings.Contains(Title(must(game, err)), title) {
			return game
		}
	}
	panic("no example " + title)
}

// verdicts lists all that is not a sound move, and checks that each line shows what its verdict says.
func verdicts(t *testing.T, r *Report, moves []Move) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, m := range moves {
		if m.Status != Sound {
			all[m.Name()] = string(m.Status)
		}
		for _, alt := range m.Alternatives {
			all[pgn.Numbered(alt.Line.Start, alt.Line.Moves[0])] = strings.TrimSpace(string(alt.Kind) + " " + alt.Joins)
			if end := alt.Line.End(); r.Goal == Win && end.Checkmate() != (alt.Kind == Dual) && alt.Joins == "" {
				t.Errorf("%s is a %s, but its line is %v", alt.SAN, alt.Kind, alt.Line)
			}
		}
	}
	return all
}

func expect(t *testing.T, got, want map[string]string) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

var saavedra = map[string]string{
	"3. Kb6": "time-waster 1. c7", "4. Kb5": "time-waster 2... Rd5+", "6. Kb3": "time-waster 4. Kb3",
	"4. Kc3": "converging-dual 5... Rd4",
	"6. Kc3": "time-waster 5... Rd4", // which the paper passes over
}

func TestSaavedra(t *testing.T) {
	for name, a := range analysts() {
		t.Run(name, func(t *testing.T) {
			r := must(a.Check(t.Context(), example("Saavedra")))
			expect(t, verdicts(t, r, r.Moves), saavedra)
			if got := r.Moves[3].Alternatives[0].Line.String(); got != "4. Kc3 Rd1 5. Kc2 Rd4" {
				t.Errorf("the dual's line is %s", got)
			}
		})
	}
}

func TestBlackWins(t *testing.T) {
	r := must(Over(solver).Check(t.Context(), read(`[FEN "K7/8/8/8/3R4/1kp5/8/8 b - - 0 1"]
		1... c2 2. Rd3+ Kb4 3. Rd4+ Kb5 4. Rd5+ Kb6 5. Rd6+ Kc7 6. Rd5 c1=R 7. Ra5 Kb6`)))
	expect(t, verdicts(t, r, r.Moves), map[string]string{
		"3... Kb3": "time-waster 1... c2", "4... Kb4": "time-waster 3. Rd4+", "6... Kb6": "time-waster 4... Kb6",
		"4... Kc6": "converging-dual 6. Rd5", "6... Kc6": "time-waster 6. Rd5",
	})
}

func TestDualAndVariation(t *testing.T) {
	r := must(Over(solver).Check(t.Context(), read(`[FEN "k7/8/2K5/8/8/8/7R/8 w - - 0 1"]
		1. Kb6 (1. Kc7 Ka7 2. Ra2#) (1. Rb2 Ka7 2. Rb7+ Ka8 3. Kb6) 1... Kb8 2. Rh8# 1-0`)))
	if got := verdicts(t, r, r.Moves)["1. Kc7"]; got != "dual" {
		t.Errorf("1. Kc7 is a %s", got)
	}
	if len(r.Variations) != 2 || r.Variations[0].After != "1. Kc7" || r.Variations[0].Moves[0].Name() != "2. Ra2#" {
		t.Fatalf("variations: %v", r)
	}
	if got := verdicts(t, r, r.Variations[1].Moves)["3. Kb6"]; got != "throws" {
		t.Errorf("the stalemate is %q", got)
	}
}

func TestThrownAway(t *testing.T) {
	r := must(Over(solver).Check(t.Context(), read(`[FEN "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 6"] 6. c8=Q Rc4+ 7. Qxc4 1-0`)))
	got := verdicts(t, r, r.Moves)
	if got["6. c8=Q"] != "throws" || got["7. Qxc4"] != "gone" || got["6. c8=R"] != "dual" {
		t.Errorf("verdicts: %v", got)
	}
	if !r.Moves[0].Line.End().Stalemate() {
		t.Errorf("the refutation is %v", r.Moves[0].Line)
	}
	if text := r.Annotated().String(); !strings.Contains(text, "6. c8=Q $4 {Throws the win away.") {
		t.Error(text)
	}
}

func TestDrawStudy(t *testing.T) {
	// Réti, 1921.
	r := must(Over(solver).Check(t.Context(), read(`[FEN "7K/8/k1P5/7p/8/8/8/8 w - - 0 1"]
		1. Kg7 h4 2. Kf6 Kb6 3. Ke5 h3 4. Kd6 h2 5. c7 Kb7 6. Kd7 1/2-1/2`)))
	if r.Goal != Draw || r.Side != board.White {
		t.Fatalf("%v to %v", r.Side, r.Goal)
	}
	expect(t, verdicts(t, r, r.Moves), map[string]string{})

	r = must(Over(solver).Check(t.Context(), read(`[FEN "8/8/4k3/8/4P3/8/4K3/8 b - - 0 1"] 1... Ke5 2. Ke3 Kf6 1/2-1/2`)))
	got := verdicts(t, r, r.Moves)
	if r.Side != board.Black || got["2... Ke6"] != "dual" || len(r.Moves[1].Alternatives[0].Line.Moves) < 2 {
		t.Errorf("%v", r)
	}
}

func TestOutsideTheTables(t *testing.T) {
	r := must(Over(solver).Check(t.Context(), read("1. e4 e5 2. Nf3 1-0")))
	expect(t, verdicts(t, r, r.Moves), map[string]string{"1. e4": "outside", "2. Nf3": "outside"})

	// With tables of three men, the moves after the capture are still judged.
	r = must(New(small{}, Options{}).Check(t.Context(), read(`[FEN "k7/8/1K6/8/8/8/7r/7R w - - 0 1"] 1. Rxh2 Kb8 2. Rh8#`)))
	if r.Goal != Win || r.Moves[0].Status != Outside || r.Moves[1].Status != Sound || len(r.Moves[1].Alternatives) == 0 {
		t.Errorf("%v", r)
	}
}

func TestUndecided(t *testing.T) {
	a := New(solver, Options{})
	a.budget = func(*board.Board, int) int { return -1 }
	r := must(a.Check(t.Context(), example("Saavedra")))
	if got := verdicts(t, r, r.Moves)["4. Kc3"]; got != "undecided" {
		t.Errorf("4. Kc3 is %q", got)
	}
}

func TestAnnotated(t *testing.T) {
	game := example("Saavedra")
	before := game.String()
	once := must(Over(solver).Check(t.Context(), game)).Annotated().String()
	flat := strings.Join(strings.Fields(once), " ")
	for _, want := range []string{
		"(4. Kc3 {Converging dual: it joins the line at the position after 5... Rd4.} 4... Rd1 5. Kc2 Rd4)",
		"A queen would let the rook", "(6. c8=Q Rc4+ 7. Qxc4)", "Saavedra",
	} {
		if !strings.Contains(flat, want) {
			t.Errorf("no %q in\n%s", want, once)
		}
	}
	if game.String() != before {
		t.Error("the study itself has changed")
	}
	r := must(Over(solver).Check(t.Context(), read(once)))
	expect(t, verdicts(t, r, r.Moves), saavedra)
	if twice := strings.Join(strings.Fields(r.Annotated().String()), " "); strings.Count(twice, "White to win:") != 1 {
		t.Error(twice)
	}
}

func TestJSON(t *testing.T) {
	var got struct {
		Moves []struct {
			Number       int
			SAN          string
			Alternatives []struct{ SAN, Kind string }
		}
	}
	if err := json.Unmarshal(must(json.Marshal(must(Over(solver).Check(t.Context(), example("Saavedra"))))), &got); err != nil {
		t.Fatal(err)
	}
	if text := fmt.Sprint(got.Moves[2:4]); text != "[{3 Kb4 [{Kb6 time-waster}]} {4 Kb3 [{Kc3 converging-dual} {Kb5 time-waster}]}]" {
		t.Error(text)
	}
}

func TestLimitsAndProgress(t *testing.T) {
	long := `[FEN "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"] ` + strings.Repeat("Ra2 Kd6 Ra1 Kd5 ", MaxPlies/4+1)
	if _, err := Over(solver).Check(t.Context(), read(long)); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("a long game gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []int
	a := New(solver, Options{Progress: func(done, total int) {
		if reports = append(reports, done, total); done == 1 {
			cancel()
		}
	}})
	if _, err := a.Check(ctx, example("Saavedra")); !errors.Is(err, context.Canceled) || !slices.Equal(reports, []int{0, 8, 1, 8}) {
		t.Errorf("%v after %v", err, reports)
	}
}

func banning(roles ...board.Role) [2][]board.Role { return [2][]board.Role{roles} }

func TestSaavedraWithoutUnderPromotion(t *testing.T) {
	effect := must(Over(solver).Ban(t.Context(), example("Saavedra").Root.Position, banning(board.Rook, board.Bishop, board.Knight)))
	if want := (Change{Value{Win, 26}, Value{Draw, 0}}); effect.Change != want || effect.Moves[0].SAN != "c7" || effect.Moves[0].Change != want {
		t.Errorf("%+v", effect)
	}
	effect = must(Over(solver).Ban(t.Context(), position("8/2P5/8/8/3r4/8/2K5/k7 w"), banning(board.Rook)))
	if !slices.ContainsFunc(effect.Moves, func(m ChangedMove) bool { return m.SAN == "c8=R" && m.Forbidden }) {
		t.Errorf("%+v", effect)
	}
}

func TestUP2NeedsBothUnderPromotions(t *testing.T) {
	p := example("UP2").Root.Position
	for _, role := range []board.Role{board.Rook, board.Knight} {
		q := must(p.On(board.Chess.Banning(banning(role))))
		if v := must(depths(t.Context(), solver, board.White, []rules.Position{q}))[0]; v.Wins() {
			t.Errorf("without role %d White mates in %d", role, v)
		}
	}
	if v := must(Over(solver).value(t.Context(), p)); v != (value{board.White, 13}) {
		t.Errorf("with both it is %v", v)
	}
}
