package rules

import (
	"fmt"
	"slices"
	"testing"
)

func TestOrderPutsConversionsFirst(t *testing.T) {
	all := Endings(3, 5)
	ordered := Order(slices.Concat(all, all))
	if len(ordered) != len(all) {
		t.Fatalf("%d endings became %d", len(all), len(ordered))
	}
	for i, e := range ordered {
		for _, next := range Conversions([]Ending{e}) {
			if !slices.Contains(ordered[:i], next) {
				t.Errorf("%s comes before %s", e, next)
			}
		}
	}
}

func TestConversions(t *testing.T) {
	e, _ := ParseEnding("KRvKP")
	const want = "[KQvKR KRvKR KRvKB KRvKN KPvK KRvK KQvK KBvK KNvK]"
	if got := fmt.Sprint(Conversions([]Ending{e})); got != want {
		t.Errorf("got %s", got)
	}
}
