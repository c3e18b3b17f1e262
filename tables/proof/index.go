package proof

import (
	"time"

	"maximin/tables/format"
	"maximin/tables/internal/facts"
	"maximin/tables/rules"
)

// index checks that an ending's files hold no more entries than Nalimov's, with either side to move.
func (r *run) index(e rules.Ending) {
	start, before := time.Now(), r.Summary
	var stored [2]int64
	var plane format.Plane
	index := format.NewIndex(e)
	for n := range index.Planes() {
		index.Plane(n, &plane)
		for turn := range stored {
			for _, cells := range &plane.Stored[turn] {
				stored[turn] += int64(cells.Count())
			}
		}
	}
	for turn, entries := range stored {
		r.Figures++
		if published := facts.IndexSizes()[e.String()][turn]; entries > published {
			r.Faults++
			r.printf("DIFFERS    %s index %s: Nalimov's has %d entries, ours %d", e, turns[turn], published, entries)
		}
	}
	r.progress(e.String()+" index", before, start)
}
