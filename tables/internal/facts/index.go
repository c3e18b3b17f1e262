package facts

import "sync"

// IndexSizes gives the entries in Nalimov's index of each ending of up to five men, by the colour to move.
func IndexSizes() map[string][2]int64 { return indexSizes() }

var indexSizes = sync.OnceValue(func() map[string][2]int64 {
	all := map[string][2]int64{}
	for _, r := range read("index-sizes.tsv") {
		all[r["ending"]] = [2]int64{r.count("wtm"), r.count("btm")}
	}
	return all
})
