package census

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/internal/facts"
	"maximin/tables/internal/slow"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ending(name string) rules.Ending { return must(rules.ParseEndingOn(board.Starchess, name)) }

func position(text string) rules.Position { return must(rules.ParsePositionOn(board.Starchess, text)) }

func exhibits(text []byte) (all []exhibit) {
	must(0, json.Unmarshal(text, &all))
	return all
}

func published() []exhibit { return exhibits(must(os.ReadFile("../../site/starchess/vital.json"))) }

func TestPositionsMatchTheIndependentSolver(t *testing.T) {
	for _, e := range append(rules.EndingsOn(board.Starchess, 2, 4), ending("KQNvKN"), ending("KRRvKB"), ending("KPPvKP"), ending("KPPPvK")) {
		if got, want := Positions(e), facts.StarClasses()[e.String()]; got != want {
			t.Errorf("%v has %d positions, want %d", e, got, want)
		}
	}
}

func TestZugzwangsMatchTheSlowSolver(t *testing.T) {
	plain := slow.New()
	for _, e := range rules.EndingsOn(board.Starchess, 3, 3) {
		want, seen := map[int]int64{}, map[rules.Position]bool{}
		for batch := range plain.All(e) {
			for _, p := range batch.Positions {
				if p.Ending() != e {
					p = must(p.Setup().SwapColors().Position())
				}
				twin, err := p.Pass()
				if err != nil || seen[p.Key()] || p.Turn() != board.White {
					continue
				}
				for _, image := range p.Images() {
					seen[image] = true
				}
				d := must(plain.Depths(t.Context(), metric.DTM, board.White, []rules.Position{p, twin}))
				if d[1].Wins() && d[0] > d[1] {
					want[int(d[0]-d[1])]++
				}
			}
		}
		if got := must(Take(t.Context(), solve.New(solve.Options{}), e)).Depths; !maps.Equal(got, want) {
			t.Errorf("%v has %v, want %v", e, got, want)
		}
	}
}

func TestTheGalleryHasAllOfUpToFourMen(t *testing.T) {
	solver := solve.New(solve.Options{})
	defer solver.Close()
	var rows []Row
	for _, e := range rules.EndingsOn(board.Starchess, 2, 4) {
		rows = append(rows, must(Take(t.Context(), solver, e)))
	}
	if total := Sum(rows...); total.Vital != 34 || total.VitalFourMen != 34 {
		t.Errorf("got %+v, but the independent solver finds 34 vital zugzwangs", total)
	}
	want := slices.DeleteFunc(published(), func(e exhibit) bool { return ending(e.Ending).Men() > 4 })
	if got := exhibits(must(Gallery(rows))); !slices.Equal(got, want) {
		t.Errorf("the census gives\n%v\nbut the file has\n%v", got, want)
	}
}

// The gallery was found by search. Here the solver plays Starchess(SP) itself.
func TestASampleOfTheGalleryIsVital(t *testing.T) {
	all := published()
	if len(all) != 1028 {
		t.Errorf("the file has %d zugzwangs, but the independent solver finds 1,028", len(all))
	}
	solver := solve.New(solve.Options{})
	defer solver.Close()
	// Each pawn multiplies the time.
	all = slices.DeleteFunc(all, func(e exhibit) bool { return ending(e.Ending).Men() < 5 || ending(e.Ending).Pawns() > 1 })
	rng := rand.New(rand.NewPCG(5, 6))
	for range 3 {
		e := all[rng.IntN(len(all))]
		both := []rules.Position{position(e.FEN), position(e.Twin)}
		plain := must(solver.Depths(t.Context(), metric.DTM, board.White, both))
		spoilt := must(solver.Drawing(both[1:]).Depths(t.Context(), metric.DTM, board.White, both[:1]))
		if must(both[0].Pass()) != both[1] || plain[0] != e.Moving || plain[1] != e.Waiting || spoilt[0] != metric.NoWin {
			t.Errorf("%+v has the depths %v, and %v with its twin drawn", e, plain, spoilt)
		}
	}
}

func TestThePapersPositionsAreInTheGallery(t *testing.T) {
	byFEN := map[string]exhibit{}
	for _, e := range published() {
		byFEN[e.FEN] = e
	}
	for fen, name := range paperNames {
		if byFEN[fen].Name != name {
			t.Errorf("%s is missing", name)
		}
	}
	// SC5 just fails to be vital, SC14 needs its limp, and SC18 is a study that leads to a vital zugzwang.
	for _, v := range facts.StarValues() {
		if v.Source == "deepest" || v.Position.Turn() != board.White {
			continue
		}
		listed := slices.ContainsFunc(v.Position.Images(), func(p rules.Position) bool { return byFEN[p.FEN()].Moving == v.Least })
		if want := !slices.Contains([]string{"SC5", "SC14 without the limp", "SC18"}, v.Source); listed != want {
			t.Errorf("%s is listed: %v", v.Source, listed)
		}
	}
	printed := map[string][2]int{"SC1": {3, 4}, "SC3": {4, 6}, "SC7": {3, 3}, "SC8": {7, 12}, "SC9": {3, 17}, "SC10": {1, 1}, "SC12": {2, 2}, "SC13": {3, 5}}
	for _, e := range byFEN {
		if want, ok := printed[e.Name]; ok && e.Transit != want {
			t.Errorf("%s has the transit %v, but the paper has %v", e.Name, e.Transit, want)
		}
	}
}
