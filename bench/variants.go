package main

import (
	"strconv"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// starchess times every ending of Starchess natively.
func (b *bench) starchess() error {
	endings := rules.EndingsOn(board.Starchess, 3, 5)
	r, err := child(jobTogether, endings...)
	if err != nil {
		return err
	}
	b.printf("\n## All of Starchess\n\nDTM for %d endings takes %s s from nothing on two threads, and peaks at %s MB.",
		len(endings), number(r.Seconds), number(r.megabytes()))
	return nil
}

// fairyPairs puts a fairy man in the place of an orthodox one that has as many leaps and rides.
var fairyPairs = []struct{ board, fairy, orthodox string }{
	{"chess-commoner", "KRMvKR", "KRNvKR"},
	{"chess-commoner", "KQvKMM", "KQvKNN"},
	{"chess-camel", "KBLvKN", "KBNvKN"},
	{"chess-zebra", "KRZvKN", "KRNvKN"},
	{"chess-nightrider", "KRHvKQ", "KQRvKQ"},
	{"chess-chancellor", "KRCvKQ", "KQRvKQ"},
}

// fairies times endings with a fairy man beside orthodox ones, by the pass.
func (b *bench) fairies() error {
	b.table("Fairy men", "Endings", "Fairy, s", "Its passes", "Orthodox, s", "Its passes", "Ratio", "Ratio by the pass")
	for _, pair := range fairyPairs {
		fairy, err := b.nativeOn(pair.board, pair.fairy, 1)
		if err != nil {
			return err
		}
		orthodox, err := b.nativeOn(board.Chess.Name, pair.orthodox, 1)
		if err != nil {
			return err
		}
		ratio := fairy.Seconds / orthodox.Seconds
		b.row(pair.fairy+", "+pair.orthodox, number(fairy.Seconds), strconv.Itoa(fairy.passes()), number(orthodox.Seconds),
			strconv.Itoa(orthodox.passes()), number(ratio), number(ratio*float64(orthodox.passes())/float64(fairy.passes())))
	}
	return nil
}
