package practice_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/practice"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// The opponent was tuned on the seed 7.
var (
	games    = flag.Int("games", 6, "the games in each ending by which the opponent is measured")
	seed     = flag.Uint64("seed", 7, "the seed of their positions and lots")
	measured = flag.String("endings", "KPvK KRvKN KRvKB KQvKP KRvKP", "the endings")
)

// plainGames is the number of games that the plain opponent plays from each position. Its results vary the more.
const plainGames = 10

// errorRates are the students: each draws this share of his moves from all legal ones, and the rest
// from those that hold.
var errorRates = [...]float64{0.02, 0.05, 0.1, 0.2}

// chances holds a figure for each of the errorRates.
type chances [len(errorRates)]float64

func (c *chances) add(other chances, weight float64) {
	for i := range c {
		c[i] += weight * other[i]
	}
}

// beat gives an opponent's chances of a won position in one exercise. Until a student goes wrong,
// his moves are drawn evenly from those that hold, whatever his rate. So one game that is held
// serves them all: each move of it adds the chance of his first error.
func beat(t *testing.T, start rules.Position, rng *rand.Rand, opponent func(practice.Game) rules.Move) (wins chances) {
	exercise := practice.Exercise{Student: board.Black, Moves: practice.HoldMoves}
	for g := practice.NewGame(start); must(coach.Status(t.Context(), exercise, g)).End == ""; {
		if g.Position().Turn() == board.White {
			g = g.Play(opponent(g))
			continue
		}
		move, losing := anyDrawingMove(t, g, rng)
		for i, rate := range errorRates {
			wins[i] += (1 - wins[i]) * rate * losing
		}
		g = g.Play(move)
	}
	return wins
}

// anyDrawingMove draws one of the moves that hold, and gives the share of those that do not.
func anyDrawingMove(t *testing.T, g practice.Game, rng *rand.Rand) (rules.Move, float64) {
	a := must(coach.Probe(t.Context(), g.Position()))
	holding := practice.Keeping(a)
	return holding[rng.IntN(len(holding))].Move, 1 - float64(len(holding))/float64(len(a.Moves))
}

func TestTheOpponentWinsDrawsTwiceAsOftenAsAnyDrawingMove(t *testing.T) {
	report := func(name string, awkward, plain chances, games int) {
		line := fmt.Sprintf("%-6s", name)
		for i, rate := range errorRates {
			line += fmt.Sprintf("  at %2.0f%%: %4.1f%% v %4.1f%%", 100*rate, 100*awkward[i]/float64(games), 100*plain[i]/float64(games))
		}
		t.Log(line)
	}
	endings := strings.Fields(*measured)
	var allAwkward, allPlain chances
	for _, name := range endings {
		starts, rng := lots(*seed), lots(*seed+1)
		var awkward, plain chances
		for n := 0; n < *games; {
			start := must(rules.ParseEnding(name)).Random(starts, board.White)
			if must(coach.Probe(t.Context(), start)).Category != probe.Draw {
				continue
			}
			n++
			awkward.add(beat(t, start, rng, func(g practice.Game) rules.Move { return must(coach.Reply(t.Context(), g, rng)) }), 1)
			for range plainGames {
				plain.add(beat(t, start, rng, func(g practice.Game) rules.Move {
					move, _ := anyDrawingMove(t, g, rng)
					return move
				}), 1.0/plainGames)
			}
		}
		report(name, awkward, plain, *games)
		allAwkward.add(awkward, 1)
		allPlain.add(plain, 1)
	}
	report("all", allAwkward, allPlain, *games*len(endings))
	// A student who errs more often loses too many games to any opponent for so few games to tell.
	for i, rate := range errorRates[:2] {
		if allPlain[i] == 0 || allAwkward[i] < 2*allPlain[i] {
			t.Errorf("at %v, the awkward opponent wins %.1f games and the plain one %.1f", rate, allAwkward[i], allPlain[i])
		}
	}
}
