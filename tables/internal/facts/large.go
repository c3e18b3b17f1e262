package facts

import (
	"slices"
	"sync"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A LargeRecord is White's longest DTC in a six-man ending, with White to move.
type LargeRecord struct {
	Depth metric.Depth
	// Positions holds those that are published.
	Positions []rules.Position
}

// LargeRecords goes by the name of the ending.
var LargeRecords = sync.OnceValue(func() map[string]LargeRecord {
	all := map[string]LargeRecord{}
	for _, r := range read("six-man-records.tsv") {
		record := LargeRecord{Depth: r.depth("dtc")}
		if r["position"] != "" {
			record.Positions = append(record.Positions, r.position("position"))
		}
		all[r["ending"]] = record
	}
	return all
})

// LargeEndings lists the six-man endings without pawns whose maximal depths are published.
func LargeEndings() (endings []rules.Ending) {
	for _, r := range slices.Concat(read("max-depths.tsv"), read("six-man-records.tsv")) {
		if e := must(rules.ParseEnding(r["ending"])); e.Men() == 6 && e.Pawns() == 0 && !slices.Contains(endings, e) {
			endings = append(endings, e)
		}
	}
	return endings
}
