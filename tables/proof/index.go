package proof

import (
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/internal/facts"
	"maximin/tables/rules"
)

// index checks that an ending's files hold no more entries than Nalimov's, with either side to move.
func (r *run) index(e rules.Ending) {
	start, before := time.Now(), r.Summary
	for turn := range board.Color(2) {
		var entries int64
		var line format.Line
		index := format.NewIndex(e, turn)
		for n := range index.Lines() {
			index.Line(n, &line)
			entries += int64(line.Stored.Count())
		}
		r.Figures++
		if published := facts.IndexSizes()[e.String()][turn]; entries > published {
			r.Faults++
			r.printf("DIFFERS    %s index %s: Nalimov's has %d entries, ours %d", e, turns[turn], published, entries)
		}
	}
	r.progress(e.String()+" index", before, start)
}
