package board

import (
	"maps"
	"strings"
	"testing"
)

func TestManyNamesMakeFewBoards(t *testing.T) {
	named, sets := maps.Clone(variants.named), variants.sets
	defer func() { variants.named, variants.sets = named, sets }()
	first, err := Parse("chess-wd")
	if err != nil {
		t.Fatal(err)
	}
	for leaps := range uint(3 * MaxFairyBoards) {
		_, err = Parse("chess-wd-" + gait{leaps: leaps}.String() + "-wnoq")
	}
	if err == nil || !strings.Contains(err.Error(), "sets of fairy men") || len(variants.named) > len(named)+3*MaxFairyBoards+2 {
		t.Errorf("there are %d boards, and the last name gives %v", len(variants.named), err)
	}
	if banned, err := Parse("chess-wd-bnon"); err != nil || banned.Unbanned() != first || banned.Reach(Pawn+1, 0) != first.Reach(Pawn+1, 0) {
		t.Errorf("a known set is refused: %v", err)
	}
}
