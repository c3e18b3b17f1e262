package rules

import (
	"math/rand/v2"
	"testing"

	"maximin/tables/board"
)

func TestMaterialTellsEndingsApart(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[Material]Ending{}
	for _, normal := range Endings(2, 7) {
		for _, e := range []Ending{normal, normal.SwapColors()} {
			p := e.Random(rng, board.White)
			if other, ok := seen[e.Material()]; ok && other != e || MaterialOf(&p) != e.Material() {
				t.Fatalf("%v has the material %x, and %v %x", e, e.Material(), p, MaterialOf(&p))
			}
			seen[e.Material()] = e
		}
	}
}
