package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/rules"
)

func TestACrowdIsSolvedAndKeepsItsPlaces(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	five, _ := rules.ParseEnding("KQQQvK")
	three, _ := rules.ParseEnding("KRvK")
	var positions []rules.Position
	for range 2 * crowd {
		positions = append(positions, five.Random(rng, board.Black), three.Random(rng, board.White))
	}
	if crowded(slices.Repeat(positions[:crowd/2], 8))[five] {
		t.Error("a few positions are a crowd, because they recur")
	}
	inv := &invocation{tables: t.TempDir()}
	s, err := inv.newSource(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	defer s.solver.Close()
	answers, err := s.probeAll(t.Context(), positions, nil)
	if err != nil || !crowded(positions)[five] || crowded(positions)[three] {
		t.Fatal(crowded(positions), err)
	}
	for a := range answers {
		if want, _ := s.tablebase().Probe(t.Context(), positions[0]); string(a.AppendJSON(nil)) != string(want.AppendJSON(nil)) || a.Position != positions[0] {
			t.Fatalf("%v is answered as %v: %s", positions[0], a.Position, a.Verdict())
		}
		positions = positions[1:]
	}
	if len(positions) > 0 {
		t.Errorf("%d positions have no answer", len(positions))
	}
}
