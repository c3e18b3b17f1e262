package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/rules"
)

var endingSpellings = map[string]string{
	"KRBvKR": "KRBvKR", "KRBKR": "KRBvKR", "krbkr": "KRBvKR", "KRB-KR": "KRBvKR", "K+B+R vs. K+R\n": "KRBvKR",
	"KvKPQ": "KvKQP", "kk": "KvK",
}

func TestEndingSpellings(t *testing.T) {
	for text, want := range endingSpellings {
		if e, err := rules.ParseEnding(text); err != nil || e.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, e, err, want)
		}
	}
	for _, text := range []string{"", "KR", "RKvK", "KRvKvK", "KXvK", "KRvvK", "KvKv", "K" + strings.Repeat("Q", 300) + "vK"} {
		if e, err := rules.ParseEnding(text); err == nil {
			t.Errorf("%q reads as %s", text, e)
		}
	}
}

func TestEndingsAreThePublishedOnesInSolvingOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	seen := map[rules.Ending]bool{rules.NewEnding(board.Chess, nil, nil): true}
	for _, e := range rules.Endings(3, 5) {
		if _, ok := facts.Syzygy(facts.Table{Ending: e.String()}); !ok || seen[e] || e.SwapColors().Normal() != e {
			t.Errorf("%s is not a new, normal and published ending", e)
		}
		seen[e] = true
		for range 20 {
			p := e.Random(rng, board.Black)
			if p.Ending() != e || p.Turn() != board.Black || len(p.Men()) != e.Men() {
				t.Fatalf("%s is no position of %s with Black to move", p, e)
			}
			for _, m := range p.Moves() {
				if next := p.Play(m).Ending().Normal(); !seen[next] {
					t.Fatalf("%s comes before %s", e, next)
				}
			}
		}
	}
	if len(seen) != 1+145 {
		t.Errorf("got %d endings, want 145", len(seen)-1)
	}
}

func TestRandomIsSeededAndReachesEveryCell(t *testing.T) {
	e, _ := rules.ParseEnding("KPvK")
	a, b := rand.New(rand.NewPCG(5, 6)), rand.New(rand.NewPCG(5, 6))
	var pawns, kings board.Set
	for range 1000 {
		p := e.Random(a, board.White)
		if again := e.Random(b, board.White); again != p {
			t.Fatalf("one seed gave %s and %s", p, again)
		}
		pawns |= p.Cells(board.White, board.Pawn)
		kings |= p.Cells(board.Black, board.King)
	}
	if pawns != board.Chess.PawnCells || kings.Count() != board.Chess.Size {
		t.Errorf("the pawn stood on %d cells and the king on %d", pawns.Count(), kings.Count())
	}
}

func FuzzParseEnding(f *testing.F) {
	for text := range endingSpellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := rules.ParseEnding(text); err == nil {
			if again, err := rules.ParseEnding(e.String()); err != nil || again != e {
				t.Errorf("%s reads back as %v, %v", e, again, err)
			}
		}
	})
}
