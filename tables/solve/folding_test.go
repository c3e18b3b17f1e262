package solve

import (
	"testing"

	"maximin/tables/board"
	"maximin/tables/rules"
)

func TestEachOfTheDefendersLikeMenHasHisOwnSweep(t *testing.T) {
	for _, name := range []string{"KQvKNN", "KQvKNNN", "KQvKRNN", "KQvKRRN"} {
		e, err := rules.ParseEndingOn(board.Starchess, name)
		if err != nil {
			t.Fatal(err)
		}
		l := newLayout(surveyOf(e, board.White).slices[0])
		for man := range l.defenders {
			if len(l.cubes[man]) == 0 {
				t.Errorf("%s: man %d is never moved", name, man)
			}
		}
	}
}
