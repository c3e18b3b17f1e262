package metric_test

import (
	"testing"

	"maximin/tables/metric"
)

func FuzzParse(f *testing.F) {
	for _, name := range []string{"dtm", " DTC ", "dtz", "dtz50", "dtz 7", "dtr50", "syzygy", "dtz0", "dtz-1", "dtz10000", "dtm3", ""} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if m, err := metric.Parse(name); err == nil {
			if again, err := metric.Parse(m.String()); again != m || err != nil || m.K < 0 || m.K > metric.MaxK {
				t.Errorf("%q reads as %v, and that as %v: %v", name, m, again, err)
			}
		}
	})
}
