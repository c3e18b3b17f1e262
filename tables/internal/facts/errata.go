package facts

import (
	"strings"
	"sync"
)

// A Figure names one published number.
type Figure struct {
	Subject string // an ending, or a position as a FEN without its counters
	Result  string // 1-0 or 0-1
	Metric  string
	Name    string // such as "longest wtm"
}

// An Erratum explains why a published figure differs from the true one.
type Erratum struct {
	Published, Ours int64
	Evidence        string
}

// Errata gives the figures that are misprinted, or counted in another way than they seem.
func Errata() map[Figure]Erratum { return errata() }

var errata = sync.OnceValue(func() map[Figure]Erratum {
	all := map[Figure]Erratum{}
	for _, r := range read("errata.tsv") {
		for name := range strings.SplitSeq(r["metrics"], ",") {
			figure := Figure{r["subject"], r["winner"], name, r["figure"]}
			all[figure] = Erratum{r.count("published"), r.count("ours"), r["evidence"]}
		}
	}
	return all
})
