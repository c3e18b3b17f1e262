package practice_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/practice"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
)

var (
	solver = solve.New(solve.Options{Threads: 1})
	coach  = practice.New(solver, practice.Options{Drawing: func(sp []rules.Position) probe.Source { return solver.Drawing(sp) }})
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func lots(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// play gives the game of some moves from a position of chess or Starchess.
func play(start, moves string) practice.Game {
	g := practice.NewGame(must(must(pgn.ReadPosition(start)).Position()))
	for san := range strings.FieldsSeq(moves) {
		g = g.Play(must(g.Position().ParseMove(san)))
	}
	return g
}

const (
	rookMate  = "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"
	queenMate = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"
	rookPawn  = "K7/8/8/8/3Q4/8/6kp/8 w - - 0 1"
	lastRank  = "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1"
	edge      = "4k3/R7/8/3K4/8/8/8/8 w - - 0 1"
)

func TestFeedback(t *testing.T) {
	for _, c := range []struct {
		start, moves, move string
		grade              practice.Grade
		text               string
	}{
		{rookMate, "", "Ra5+", practice.Best, "Best: no move mates sooner."},
		{rookMate, "", "Ra4", practice.Slower, "That still wins, but is slower by 1 move."},
		{rookMate, "Ra4 Kc5", "Rc4+", practice.Mistake, "That throws away the win: now it is a draw."},
		{queenMate, "", "Qg6", practice.Mistake, "That throws away the win: it is a draw by stalemate."},
		{"8/8/8/3k4/8/8/8/R3K3 w - - 73 100", "", "Ra4", practice.Mistake, "That throws away the win: it is a draw by the 50-move rule."},
		{"8/8/5K2/3p4/3P4/1k6/8/8 w", "", "Ke5", practice.Mistake, "That throws away the win, and loses."},
		{"8/8/5K2/3p4/3P4/1k6/8/8 w", "", "Ke6", practice.Best, "The only move that wins."},
		{lastRank, "", "Ke8", practice.Best, "The only move that holds."},
		{lastRank, "", "Kd8", practice.Mistake, "That throws away the draw, and loses."},
		{rookPawn, "Qd2+", "Kg1", practice.Best, "That holds the draw."},
		{"8/8/8/R3k3/8/8/8/4K3 b", "", "Kd6", practice.Best, "The longest resistance."},
		{"8/8/8/R3k3/8/8/8/4K3 b", "", "Kd4", practice.Hastens, "That is mated 1 move sooner than it need be."},
		// Black answers Kd5, and the game is where it started.
		{rookMate, "Ra2 Kd4", "Ra1", practice.Circle, ""},
		// The start has stood twice, and Black can make it three.
		{rookMate, "Ra2 Kd4 Ra1 Kd5 Ra3 Kd4", "Ra1", practice.Mistake, "That throws away the win: it is a draw by repetition."},
		{rookMate, "Ra2 Kd4 Ra1 Kd5 Ra3 Kd4 Ra1", "Kd5", practice.Best, "The only move that holds."},
		{"K14,L18,P20/K21 w", "", "P19", practice.Mistake, "That throws away the win: now it is a draw."},
	} {
		g := play(c.start, c.moves)
		f := must(coach.Judge(t.Context(), g, must(g.Position().ParseMove(c.move))))
		if f.Grade != c.grade || c.text != "" && f.String() != c.text || (f.Better == nil) != (c.grade == practice.Best) {
			t.Errorf("%s %s %s: %s %q, better %v; want %s %q", c.start, c.moves, c.move, f.Grade, f, f.Better, c.grade, c.text)
		}
	}
}

func TestExerciseEnds(t *testing.T) {
	win, hold := practice.Exercise{Goal: practice.Win}, practice.Exercise{Student: board.Black, Moves: 2}
	const race, saavedra = "8/1P6/8/8/8/6k1/8/7K w", "8/2P5/8/8/3r4/8/2K5/k7 w"
	for _, c := range []struct {
		exercise     practice.Exercise
		start, moves string
		end          practice.End
		solved       bool
	}{
		{win, queenMate, "", "", false},
		{win, queenMate, "Qg7#", practice.Checkmate, true},
		{win, queenMate, "Qg6", practice.Stalemate, false},
		{win, rookMate, "Ra5+", "", false},
		{win, rookMate, "Ra4 Kc5 Rc4+", practice.Thrown, false},
		{win, rookMate, "Ra2 Kd4 Ra1 Kd5 Ra2 Kd4 Ra1 Kd5", practice.Repetition, false},
		{win, race, "b8=Q+", practice.Converted, true},
		{win, race, "b8=N", practice.Insufficient, false},
		{practice.Exercise{Goal: practice.Win, ToEnd: true}, race, "b8=Q+", "", false},
		{win, saavedra, "c8=R", "", false},
		{win, saavedra, "c8=R Ra4 Kb3 Kb1 Kxa4", practice.Converted, true},
		{win, "8/8/4K3/3p4/3P4/2k5/8/8 w", "Kxd5", "", false},
		{win, "8/1P6/8/8/8/8/3pk3/K7 w", "b8=Q", practice.Thrown, false},
		{win, "7K/1P6/8/8/8/3p4/4k3/8 w", "b8=Q", "", false},
		{practice.Exercise{Goal: practice.Win, Moves: 1}, rookMate, "Ra4", practice.Kept, true},
		{hold, lastRank, "Ke8 Kd6", "", false},
		{hold, lastRank, "Ke8 Kd6 Kd8", practice.Kept, true},
		{hold, lastRank, "Ke8 Kd6 Kf8", practice.Thrown, false},
		{hold, "8/8/8/3k4/8/8/8/R3K3 b - - 99 80", "Ke5", practice.FiftyMoves, true},
		{hold, "8/8/8/8/8/7p/6R1/K5k1 b", "Kxg2", practice.Disarmed, true},
	} {
		s := must(coach.Status(t.Context(), c.exercise, play(c.start, c.moves)))
		if s.End != c.end || s.Solved != c.solved || (s.String() == "") != (c.end == "") {
			t.Errorf("%s %s: %+v %q, want %q and solved %v", c.start, c.moves, s, s, c.end, c.solved)
		}
	}
}

func TestTheStudentIsTheSideWithSomethingToDo(t *testing.T) {
	for start, want := range map[string]string{
		rookMate:                            "Win as White",
		"8/8/8/3K4/8/8/8/r3k3 w":            "Win as Black",
		rookPawn:                            "Hold the draw as Black for 15 moves",
		"8/8/8/3k4/8/8/8/R3K3 w - - 74 100": "Hold the draw as Black for 15 moves",
	} {
		p := play(start, "").Position()
		if got := must(coach.Exercise(t.Context(), p, must(coach.Student(t.Context(), p)))).String(); got != want {
			t.Errorf("%s: %q, want %q", start, got, want)
		}
	}
}

func TestQuestionsWithoutAnAnswer(t *testing.T) {
	if _, err := coach.Reply(t.Context(), play(queenMate, "Qg6"), lots(1)); !errors.Is(err, practice.ErrOver) {
		t.Errorf("a reply to stalemate: %v", err)
	}
	if _, err := coach.Hint(t.Context(), play(rules.StartFEN, "")); err == nil || !strings.Contains(err.Error(), "men") {
		t.Errorf("a hint with 32 men: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := coach.Hint(ctx, play("8/8/8/3k4/8/8/8/NN2K3 w", "")); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled hint: %v", err)
	}
}

// Of White's 30 moves 28 draw, and the first of them means nothing.
func TestTheOpponentLeavesAWayToGoWrong(t *testing.T) {
	for seed := range uint64(10) {
		g := play(rookPawn, "")
		move := must(coach.Reply(t.Context(), g, lots(seed)))
		a := must(coach.Probe(t.Context(), g.Play(move).Position()))
		// Qd2+ leaves two moves of six.
		if holding := practice.Keeping(a); a.Category != probe.Draw || 3*len(holding) > len(a.Moves) || slices.ContainsFunc(holding, probe.Move.Captures) {
			t.Errorf("after %s, %d of %d moves hold the %s", g.Position().SAN(move), len(holding), len(a.Moves), a.Category)
		}
	}
}

func TestTheOpponentKeepsItsResultAndItsMen(t *testing.T) {
	rng := lots(2)
	for _, name := range []string{"KPvK", "KRvKN", "KRvKR", "KQvKP"} {
		for range 30 {
			g := practice.NewGame(must(rules.ParseEnding(name)).Random(rng, board.Color(rng.IntN(2))))
			if g.End() != "" {
				continue
			}
			move := must(coach.Reply(t.Context(), g, rng))
			if f := must(coach.Judge(t.Context(), g, move)); f.Grade != practice.Best {
				t.Errorf("%v: %s is %s", g.Position(), g.Position().SAN(move), f.Grade)
			}
			// Dead is over, or the student can safely take a man.
			dead := func(m rules.Move) bool {
				next := g.Play(m)
				return next.End() != "" || slices.ContainsFunc(practice.Keeping(must(coach.Probe(t.Context(), next.Position()))), func(reply probe.Move) bool {
					return reply.Captures() || next.Play(reply.Move).End() != ""
				})
			}
			a := must(coach.Probe(t.Context(), g.Position()))
			if a.Category == probe.Draw && dead(move) && slices.ContainsFunc(practice.Keeping(a), func(m probe.Move) bool { return !dead(m.Move) }) {
				t.Errorf("%v: %s kills the game", g.Position(), g.Position().SAN(move))
			}
		}
	}
}

func TestPerfectPlayTakesAsLongAsTheTablesSay(t *testing.T) {
	for start, plies := range map[string]int{rookMate: 27, "8/8/8/3k4/8/8/8/R3K3 w - - 73 100": 27, "K4,B17/K19 w": 17} {
		g := play(start, "")
		for g.End() == "" {
			choose := func() (rules.Move, error) { return coach.Reply(t.Context(), g, lots(3)) }
			if g.Position().Turn() == board.White {
				choose = func() (rules.Move, error) { return coach.Hint(t.Context(), g) }
			}
			g = g.Play(must(choose()))
		}
		if g.End() != practice.Checkmate || len(g)-1 != plies {
			t.Errorf("%s: %s after %d plies, want mate after %d", start, g.End(), len(g)-1, plies)
		}
	}
}

func TestTheLosingOpponentTakesADrawByRule(t *testing.T) {
	g := play(rookMate, "Ra2 Kd4 Ra1 Kd5 Ra3 Kd4 Ra1")
	if g = g.Play(must(coach.Reply(t.Context(), g, lots(1)))); g.End() != practice.Repetition {
		t.Errorf("the game goes on with %v", g.Position())
	}
	// Only the longest defence outlasts the clock.
	g = play("8/8/8/R3k3/8/8/8/4K3 b - - 75 80", "")
	if a := must(coach.Probe(t.Context(), g.Play(must(coach.Reply(t.Context(), g, lots(1)))).Position())); a.Category != probe.CursedWin {
		t.Errorf("the reply leaves a %s", a.Category)
	}
}

func TestRefutations(t *testing.T) {
	for _, c := range []struct{ start, moves, want string }{
		{edge, "Re7+", "Kxe7"},
		{queenMate, "Qg6", ""},
		{"8/2P5/8/8/3r4/8/2K5/k7 w", "c8=Q", "Rc4+ Qxc4"},
		{"K7/8/8/8/8/8/4Q1kp/8 b", "Kh1", "Qf1#"},
	} {
		g := play(c.start, c.moves)
		var line []string
		for _, move := range must(coach.Refute(t.Context(), g)) {
			line, g = append(line, g.Position().SAN(move)), g.Play(move)
		}
		if got := strings.Join(line, " "); got != c.want {
			t.Errorf("%s %s: %q, want %q", c.start, c.moves, got, c.want)
		}
	}
	g := play(lastRank, "Kd8")
	g = practice.NewGame(g.Position(), must(coach.Refute(t.Context(), g))...)
	if got := g.Position().Ending().String(); got != "KQvK" {
		t.Errorf("a lost pawn ending is shown as far as %s", got)
	}
}

func TestReview(t *testing.T) {
	game := must(pgn.Paste(`[FEN "8/4k3/4P3/4K3/8/8/8/8 b"] 1... Kd8 2. Kf6 Ke8 3. e7 Kd7 4. Kf7 *`)).Game
	r := must(coach.Review(t.Context(), game))
	var turns []string
	for _, turn := range r.Turns {
		turns = append(turns, game.MainLine()[turn.Ply].SAN()+" "+turn.After.String()+" "+strings.Join(turn.Better, ","))
	}
	want := []practice.Result{practice.Draw, practice.Win, practice.Win, practice.Win, practice.Win, practice.Win, practice.Win}
	if r.First != 0 || !slices.Equal(r.Results, want) || !slices.Equal(turns, []string{"Kd8 loss Ke8"}) {
		t.Errorf("first %d, results %v, turns %q", r.First, r.Results, turns)
	}
	if _, err := coach.Review(t.Context(), must(pgn.Paste("1. e4 e5 *")).Game); err == nil {
		t.Error("an opening was reviewed")
	}
}

func TestDrills(t *testing.T) {
	files := must(store.Open(t.Context(), fixture.Build([]metric.Metric{metric.DTM}, "KQvK", "KRvK", "KBvK", "KNvK", "KPvK"), store.Options{}))
	rook, pawn := must(rules.ParseEnding("KRvK")), must(rules.ParseEnding("KPvK"))
	for name, c := range map[string]*practice.Coach{"solver": coach, "files": practice.New(files, practice.Options{})} {
		rng := lots(4)
		seen := map[rules.Position]bool{}
		for _, depth := range []int{1, 2, 5, 5, 5, 10, 15, 16} {
			a := must(c.Draw(t.Context(), practice.Drill{Ending: rook, Goal: practice.Win, Depth: depth}, rng))
			if got := must(coach.Probe(t.Context(), a.Position)); got.Category != probe.Win || int(got.DTM().Depth) != depth || seen[a.Position] {
				t.Errorf("%s: depth %d gives %v: %s", name, depth, a.Position, got.Verdict())
			}
			seen[a.Position] = true
		}
		if a := must(c.Draw(t.Context(), practice.Drill{Ending: rook, Goal: practice.Win, Depth: 99}, rng)); a.DTM().Depth != 16 {
			t.Errorf("%s: the nearest to 99 is %s", name, a.Verdict())
		}
		for _, goal := range slices.Repeat([]practice.Result{practice.Win, practice.Draw}, 5) {
			a := must(c.Draw(t.Context(), practice.Drill{Ending: pawn, Goal: goal, OnlyMove: true}, rng))
			if a = must(coach.Probe(t.Context(), a.Position)); practice.ResultOf(a.Value) != goal || len(practice.Keeping(a)) != 1 || len(a.Moves) < 4 || a.Moves[0].Zeroing() {
				t.Errorf("%s: %v is no puzzle to %v", name, a.Position, goal)
			}
		}
		if _, err := c.Draw(t.Context(), practice.Drill{Ending: must(rules.ParseEnding("KNvK")), Goal: practice.Win}, rng); err == nil {
			t.Errorf("%s: a knight wins", name)
		}
	}
	bishop := must(rules.ParseEndingOn(board.Starchess, "KBvK"))
	if a := must(coach.Draw(t.Context(), practice.Drill{Ending: bishop, Goal: practice.Win, Depth: 6}, lots(5))); a.DTM().Depth != 6 || a.Position.Board() != board.Starchess {
		t.Errorf("Starchess gives %v: %s", a.Position, a.Verdict())
	}
	if _, err := coach.Draw(t.Context(), practice.Drill{Ending: must(rules.ParseEnding("KQRBvKQR")), Goal: practice.Win}, lots(6)); err == nil {
		t.Error("seven men were drilled")
	}
}

// counted is a source that counts the positions asked about.
type counted struct {
	probe.Source
	asked int
}

func (c *counted) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	c.asked += len(positions)
	return c.Source.Depths(ctx, m, winner, positions)
}

// The blocked pawns make these five men quick to solve.
const triangle = "8/2k5/p1P5/P1K5/8/8/8/8 w"

func TestFeedbackWithFiveMenKeepsToItsBudget(t *testing.T) {
	source := &counted{Source: solver}
	coach := practice.New(source, practice.Options{})
	g := play(triangle, "Kd5 Kc8")
	if f := must(coach.Judge(t.Context(), g, must(g.Position().ParseMove("Kc5")))); f.Grade != practice.Circle || source.asked > 5000 {
		t.Errorf("Kc5 is %s, after %d look-ups", f.Grade, source.asked)
	}
}

func TestAReviewStartsWhereTheTablesDo(t *testing.T) {
	game := must(pgn.Paste(`[FEN "1r6/2k5/p1P5/P1K5/8/8/1R6/8 w"] 1. Rxb8 Kxb8 2. Kb6 Ka8 3. c7 *`)).Game
	r := must(coach.Review(t.Context(), game))
	if last := len(r.Results) - 1; r.First != 2 || last != 3 || r.Results[last] != practice.Draw || len(r.Turns) != 1 || r.Turns[0].Ply != 4 {
		t.Errorf("%+v", r)
	}
}
