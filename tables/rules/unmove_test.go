package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"maximin/tables/rules"
)

// walkVariants visits the positions of random games on every kind of board but plain chess.
func walkVariants(t *testing.T, visit func(rules.Position)) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, c := range [][2]string{
		{"starchess", "K4,Q11,R17,B22,N28,P5,P12,P18,P23,P29/K34,Q27,R21,B16,N10,P9,P15,P20,P26,P33"},
		{"starchess", "K4,P5,P12,P18,P23,P29/K34,N19,B6,R30,P13,P24"},
		{"starchess-bnoq", "K1,N19,B25,R14,Q2/K37,P9,P15,P20,P26,P33 b"},
		{"chess-wnorbn-bnoqrbn", "4k3/PP4P1/8/2p1p3/3P4/8/pp4p1/4K3"},
		{"chess-amazon-nightrider-camel-rd-wwdd", "r3k2r/1phu1yp1/l7/8/8/7G/1PHU1YP1/R3K2R w KQkq"},
	} {
		for range 25 {
			p := positionOn(t, c[0], c[1])
			for range 40 {
				visit(p)
				if moves := p.Moves(); len(moves) > 0 {
					p = p.Play(moves[rng.IntN(len(moves))])
				}
			}
		}
	}
}

func TestUnmovesAreTheInverseOfMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	met := map[string]int{}
	check := func(p rules.Position) {
		moves := p.Moves()
		_, passing := p.EnPassant()
		// Rare moves are always taken back, and the others now and then.
		for _, m := range moves {
			kinds := map[string]bool{
				"castling": m.Castles, "en passant": m.EnPassant, "declined en passant": passing && !m.EnPassant,
				"capturing promotion": m.Promotes() && m.Captures(), "limping": p.Limping()&(m.From.Set()|m.To.Set()) != 0,
				"lost right": p.Play(m).Castling() != p.Castling() && rng.IntN(10) == 0, "any": rng.IntN(10*len(moves)) == 0,
			}
			wanted := false
			for kind, is := range kinds {
				if is && (kind == "any" || met[kind] < 300) {
					met[kind], wanted = met[kind]+1, true
				}
			}
			if !wanted {
				continue
			}
			after, seen := p.Play(m), map[rules.Unmove]bool{}
			unmoves := after.Unmoves()
			for _, u := range unmoves {
				again, err := u.Before.Setup().Position()
				if seen[u] || err != nil || again != u.Before || !slices.Contains(again.Moves(), u.Move) || again.Play(u.Move).Key() != after.Key() {
					t.Fatalf("%s does not come once from %s by %s (%v)", after, u.Before, u.Before.UCI(u.Move), err)
				}
				seen[u] = true
			}
			if !seen[rules.Unmove{Before: p.Key(), Move: m}] {
				t.Fatalf("%s comes from %s by %s, which is not listed", after, p, p.UCI(m))
			}
			if quiet := slices.DeleteFunc(unmoves, func(u rules.Unmove) bool { return u.Move.Conversion() }); !slices.Equal(quiet, after.QuietUnmoves()) {
				t.Fatalf("%s: the quiet un-moves differ", after)
			}
		}
	}
	walk(t, check)
	walkVariants(t, check)
	for _, kind := range []string{"castling", "en passant", "declined en passant", "capturing promotion", "limping", "lost right", "any"} {
		if met[kind] < 50 {
			t.Errorf("%s was taken back only %d times", kind, met[kind])
		}
	}
}

func TestUnmovesOfOneMan(t *testing.T) {
	for _, c := range []struct{ board, position, cell, want string }{
		// An en passant square forces its un-move, and without one the double step is ruled out.
		{"chess", "8/8/8/8/1pP5/8/k7/3K4 b - c3", "", "c4"},
		{"chess", "8/8/8/8/1pP5/8/k7/3K4 b - -", "c4", "bxc4 bxc4 bxc4 bxc4 bxc4 c4 dxc4 dxc4 dxc4 dxc4 dxc4"},
		// A king that may still castle has not moved.
		{"chess", "4k3/8/8/8/8/8/8/4K2R b K", "", ""},
		{"starchess", "K1,P18/K37 b", "18", ""},
		{"starchess", "K1,L12/K37 b", "12", "P12 P12 P12 P12 P12"},
		{"chess-wnon", "N7/2P5/1P6/8/8/8/8/4K2k b", "a8", ""},
	} {
		p := positionOn(t, c.board, c.position)
		var sans []string
		for _, u := range p.Unmoves() {
			if c.cell == "" || p.Board().Names[u.Move.To] == c.cell {
				sans = append(sans, u.Before.SAN(u.Move))
			}
		}
		if slices.Sort(sans); strings.Join(sans, " ") != c.want {
			t.Errorf("%s: got %v, want %s", c.position, sans, c.want)
		}
	}
}
