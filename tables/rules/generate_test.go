package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"

	"maximin/tables/board"
	"maximin/tables/rules"
)

func position(t testing.TB, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParsePosition(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

// perfts holds the positions and counts of the Chess Programming Wiki's page "Perft Results".
var perfts = []struct {
	fen          string
	depth, nodes int
}{
	{rules.StartFEN, 5, 4865609},
	{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4085603},
	{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
	{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
	{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487},
	{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3894594},
}

func perft(p rules.Position, depth int) int {
	var buf [256]rules.Move
	moves := p.AppendMoves(buf[:0])
	if depth == 1 {
		return len(moves)
	}
	nodes := 0
	for _, m := range moves {
		nodes += perft(p.Play(m), depth-1)
	}
	return nodes
}

func TestPerft(t *testing.T) {
	for _, c := range perfts {
		if got := perft(position(t, c.fen), c.depth); got != c.nodes {
			t.Errorf("%s: %d nodes at depth %d, want %d", c.fen, got, c.depth, c.nodes)
		}
	}
}

// walk visits the positions of random games, from full boards and from every ending.
func walk(t *testing.T, visit func(rules.Position)) {
	rng := rand.New(rand.NewPCG(1, 2))
	play := func(p rules.Position, plies int) {
		for range plies {
			visit(p)
			moves := p.Moves()
			if len(moves) == 0 {
				return
			}
			p = p.Play(moves[rng.IntN(len(moves))])
		}
	}
	for _, c := range perfts {
		for range 4 {
			play(position(t, c.fen), 120)
		}
	}
	for range 60 {
		play(position(t, "4k3/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/R3K2R w KQ"), 10)
	}
	for _, e := range rules.Endings(3, 5) {
		play(e.Random(rng, board.Color(rng.IntN(2))), 25)
	}
}

func TestAgainstAnotherGenerator(t *testing.T) {
	// The other library names an en passant square after every double step, and marks an
	// under-promotion as a check wherever a queen would give one.
	describe := func(uci, san, fen string) string {
		if strings.Contains(san, "=") && !strings.Contains(san, "=Q") {
			san = strings.TrimRight(san, "+#")
		}
		return strings.Join(append(slices.Delete(strings.Fields(fen), 3, 4), uci, san), " ")
	}
	var castles, passing, promotions int
	walk(t, func(p rules.Position) {
		var peer chess.Position
		if err := peer.UnmarshalText([]byte(p.FEN())); err != nil {
			t.Fatalf("%s: %v", p, err)
		}
		var got, want []string
		for _, m := range peer.ValidMoves() {
			want = append(want, describe(m.String(), chess.AlgebraicNotation{}.Encode(&peer, &m), peer.Update(&m).String()))
		}
		for _, m := range p.Moves() {
			got = append(got, describe(p.UCI(m), p.SAN(m), p.Play(m).FEN()))
			switch {
			case m.Castles:
				castles++
			case m.EnPassant:
				passing++
			case m.Promotes():
				promotions++
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if len(got) != len(want) {
			t.Fatalf("%s: got %d moves, want %d", p, len(got), len(want))
		}
		for i := range got {
			if got[i] != want[i] {
				t.Fatalf("%s:\ngot  %s\nwant %s", p, got[i], want[i])
			}
		}
		if p.Checkmate() != (peer.Status() == chess.Checkmate) || p.Stalemate() != (peer.Status() == chess.Stalemate) {
			t.Fatalf("%s: the other library says %v", p, peer.Status())
		}
	})
	if min(castles, passing, promotions) < 50 {
		t.Errorf("only %d castlings, %d en passant captures and %d promotions were compared", castles, passing, promotions)
	}
}

func TestNotationRoundTrips(t *testing.T) {
	walk(t, func(p rules.Position) {
		if again := position(t, p.FEN()); again != p {
			t.Fatalf("%s reads back as %s", p, again)
		}
		for _, m := range p.Moves() {
			for _, text := range []string{p.SAN(m), p.UCI(m)} {
				if got, err := p.ParseMove(text); err != nil || got != m {
					t.Fatalf("%s: %s reads back as %v, %v", p, text, got, err)
				}
			}
		}
	})
}

func TestEnPassantIsKeptOnlyIfLegal(t *testing.T) {
	for fen, want := range map[string]bool{
		"8/8/8/8/1pPp4/8/k7/3K4 b - c3":   true,
		"8/8/8/8/2P5/8/k7/3K4 b - c3":     false,
		"8/8/8/8/kpP4R/8/8/3K4 b - c3":    false, // both pawns would leave the rank
		"8/8/8/3k4/1pP5/8/8/3K4 b - c3":   true,  // it takes the pawn that checks
		"1k6/8/8/8/1pP5/8/8/1R1K4 b - c3": false,
	} {
		if _, got := position(t, fen).EnPassant(); got != want {
			t.Errorf("%s: en passant is %v", fen, got)
		}
	}
}

func TestInsufficientMaterial(t *testing.T) {
	for fen, want := range map[string]bool{
		"8/8/8/2k5/8/8/8/K7":       true,
		"8/8/8/2k5/8/8/8/K5N1":     true,
		"8/8/8/2k5/8/8/8/K5b1":     true,
		"8/8/8/2k5/8/8/1b6/K1B1B3": true,
		"8/8/8/2k5/8/8/8/K2bB3":    false,
		"kn6/8/BK6/8/8/8/8/8":      false,
		"8/8/8/3k4/8/8/8/1N2K1N1":  false,
		"8/8/8/3k4/8/8/8/1n2K1N1":  false,
		"8/8/8/3k4/8/8/P7/4K3":     false,
	} {
		if got := position(t, fen).InsufficientMaterial(); got != want {
			t.Errorf("%s: got %v", fen, got)
		}
	}
}

func BenchmarkPerft(b *testing.B) {
	p := position(b, perfts[2].fen)
	for b.Loop() {
		perft(p, 4)
	}
}
