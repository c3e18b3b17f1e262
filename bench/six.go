package main

import (
	"strconv"

	"maximin/tables/rules"
)

// six times a six-man ending beside a five-man one of like depth, and another beside the peer.
func (b *bench) six() error {
	b.table("Six men", "White's wins by DTC", "Longest", "Two threads, s", "Peak, MB", "Picoseconds a placement")
	for _, name := range []string{"KRBvKBN", "KBNvKN", "KRBvKN"} {
		e, err := rules.ParseEnding(name)
		if err != nil {
			return err
		}
		r, err := child(jobWhite, e)
		if err != nil {
			return err
		}
		b.row(name, strconv.Itoa(r.passes()), number(r.Seconds), number(r.megabytes()), number(r.Seconds*1e12/float64(int64(1)<<(6*e.Men()))))
	}
	if b.peer.programs == "" {
		return nil
	}
	e, err := rules.ParseEnding("KBBvKNN")
	if err != nil {
		return err
	}
	return b.besidePeer("Six men beside the peer", []rules.Ending{e}, func(e rules.Ending) (result, error) { return child(jobLikePeer, e) })
}
