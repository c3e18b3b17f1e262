package study

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/slow"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

var oracle = slow.New()

// analysts gives one that only searches, and one that hands every question to the solver.
func analysts() map[string]*Analyst {
	solving := Over(solver)
	solving.budget = func(*board.Board, int) int { return -1 }
	return map[string]*Analyst{"search": New(solver, Options{}), "solver": solving}
}

// small is a source of up to three men.
type small struct{}

func (small) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	found, err := solver.Depths(ctx, m, winner, positions)
	for i := range found {
		if positions[i].Occupied().Count() > 3 {
			found[i] = metric.Unknown
		}
	}
	return found, err
}

// randomSP gives positions along the best play from some wins of an ending, since those spoil the most,
// and the won positions along and beside that play.
func randomSP(t *testing.T, rng *rand.Rand, start func() rules.Position, winner board.Color) (sp, targets []rules.Position) {
	a := Over(solver)
	for len(targets) < 400 {
		p := start()
		if !must(a.value(t.Context(), p)).wonBy(winner) {
			continue
		}
		for _, m := range must(a.illustrate(t.Context(), Line{Start: p})).Moves {
			_, next := successors(p)
			found := must(depths(t.Context(), solver, winner, next))
			targets = append(targets, filter(next, func(i int) bool { return found[i].Wins() })...)
			if p = p.Play(m); rng.IntN(4) == 0 {
				images := p.Images()
				sp = append(sp, images[rng.IntN(len(images))])
			}
		}
	}
	return sp, targets
}

func TestAgreesWithSlowSolver(t *testing.T) {
	for i, c := range []struct {
		board  *board.Board
		ending string
		winner board.Color
		rounds int
	}{
		{board.Chess, "KRvK", board.White, 2},
		{board.Chess, "KvKP", board.Black, 1},
		{board.Starchess, "KQvK", board.White, 4},
		{board.Starchess, "KPvK", board.White, 4},
		{board.Starchess, "KQvKN", board.White, 1},
		{board.Starchess, "KPvKP", board.Black, 2},
		{board.Chess, "KRvKN", board.White, 2},
		{board.Chess, "KRvKP", board.White, 2},
	} {
		if len(c.ending) > 4 && c.ending != "KQvKN" && !full {
			continue
		}
		t.Run(c.board.Name+" "+c.ending, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(5, uint64(i)))
			e := must(rules.ParseEndingOn(c.board, c.ending))
			spoilt := 0
			for range c.rounds {
				sp, targets := randomSP(t, rng, func() rules.Position { return e.Random(rng, c.winner) }, c.winner)
				spoilt += agree(t, c.winner, sp, targets)
			}
			if spoilt == 0 {
				t.Error("SP spoilt nothing but itself")
			}
		})
	}
}

// agree compares the search and the solver with the slow solver, and counts the spoilt wins outside SP.
func agree(t *testing.T, winner board.Color, sp, targets []rules.Position) (spoilt int) {
	want := must(depths(t.Context(), oracle.Drawing(sp), winner, targets))
	if got := must(depths(t.Context(), solver.Drawing(sp), winner, targets)); !slices.Equal(got, want) {
		t.Errorf("the solver's depths differ for SP %v", sp)
	}
	for name, a := range analysts() {
		g, together, err := a.ask(t.Context(), winner, sp, targets)
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range targets {
			if together[i] != want[i].Wins() {
				t.Fatalf("%s: %v wins: %v, with SP %v", name, p, together[i], sp)
			}
			if !together[i] && !g.marks(p) {
				spoilt++
			}
			if name != "search" || i%16 != 0 {
				continue
			}
			outcome := must(a.Under(t.Context(), sp, p))
			if end := outcome.Line.End(); (outcome.SP != Draw) != together[i] || g.marks(end) == together[i] || together[i] && !end.Checkmate() {
				t.Fatalf("%v alone is a %s by %v, with SP %v", p, outcome.SP, outcome.Line, sp)
			}
		}
	}
	return spoilt
}

func TestCastlingAndEnPassant(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for _, fen := range []string{"8/8/8/8/8/2k5/8/4K2R w K", "8/8/8/8/8/6k1/8/R3K3 w Q", "8/8/8/1pP5/8/k7/8/K7 w - b6"} {
		sp, targets := randomSP(t, rng, func() rules.Position { return position(fen) }, board.White)
		targets = append(targets[:40], position(fen))
		got := must(depths(t.Context(), solver.Drawing(sp), board.White, targets))
		for i, p := range targets {
			if outcome := must(New(solver, Options{}).Under(t.Context(), sp, p)); (outcome.SP != Draw) != got[i].Wins() {
				t.Errorf("%v is a %s, with SP %v", p, outcome.SP, sp)
			}
		}
	}
}

func TestUnder(t *testing.T) {
	start, rook := position("8/8/1KP5/3r4/8/8/8/k7 w"), position("2R5/8/8/8/3r4/8/2K5/k7 b")
	mirrored, swapped := must(rook.Setup().Mirror().Position()), must(rook.Setup().SwapColors().Position())
	for _, c := range []struct {
		drawn, p  rules.Position
		chess, sp Result
	}{
		{rook, start, Win, Draw},
		{mirrored, start, Win, Draw},
		{swapped, start, Win, Win},
		{rook, rook, Loss, Draw},
		{start, rook, Loss, Loss},
		{position(rules.StartFEN), start, Win, Win},
		{rook, position("8/8/8/3k4/8/8/8/N3K3 w"), Draw, Draw},
		{rook, position(rules.StartFEN), Unknown, Unknown},
	} {
		if got := must(Over(solver).Under(t.Context(), []rules.Position{c.drawn}, c.p)); got.Chess != c.chess || got.SP != c.sp {
			t.Errorf("%v with %v drawn: %+v", c.p, c.drawn, got)
		}
	}
}

func TestThousandPositions(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 1))
	e := must(rules.ParseEnding("KRvK"))
	sp, targets := randomSP(t, rng, func() rules.Position { return e.Random(rng, board.White) }, board.White)
	for len(sp) < 1000 {
		sp = append(sp, e.Random(rng, board.Color(rng.IntN(2))))
	}
	if agree(t, board.White, sp, targets[:100]) == 0 {
		t.Error("SP spoilt nothing but itself")
	}
}

func TestCircles(t *testing.T) {
	game := []rules.Position{example("Saavedra").Root.Position}
	for _, n := range example("Saavedra").MainLine()[:6] {
		game = append(game, n.Position)
	}
	moves := must(Over(solver).Circles(t.Context(), game))
	if len(moves) != 1 || game[6].SAN(moves[0]) != "Kb5" {
		t.Errorf("circles: %v", moves)
	}
	for san, want := range map[string]int{"Kb5": 1, "Kc3": 0, "Ka3": 0} {
		if got := must(Over(solver).Circles(t.Context(), game, must(game[6].ParseMove(san)))); len(got) != want {
			t.Errorf("%s alone gives %v", san, got)
		}
	}
	if moves := must(Over(solver).Circles(t.Context(), game[:6])); len(moves) > 0 {
		t.Errorf("the loser has circles: %v", moves)
	}
}

// With five men and no pawn, the search measures the winner's positions by their moves.
func TestFiveMenAgreeWithSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 2))
	e := must(rules.ParseEndingOn(board.Starchess, "KRNvKN"))
	sp, targets := randomSP(t, rng, func() rules.Position { return e.Random(rng, board.White) }, board.White)
	want := must(depths(t.Context(), solver.Drawing(sp), board.White, targets))
	_, got, err := New(solver, Options{}).ask(t.Context(), board.White, sp, targets)
	if err != nil || !slices.Contains(got, false) || !slices.EqualFunc(got, want, func(wins bool, d metric.Depth) bool { return wins == d.Wins() }) {
		t.Errorf("the search and the solver differ for SP %v: %v", sp, err)
	}
}
