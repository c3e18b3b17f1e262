package probe

import (
	"encoding/hex"
	"testing"

	"maximin/tables/metric"
)

// The bytes are those of the examples in RFC 8949, appendix A.
func TestCBORNumbers(t *testing.T) {
	for n, want := range map[int]string{0: "00", 10: "0a", 23: "17", 24: "1818", 100: "1864", 1000: "1903e8", -1: "20", -10: "29", -100: "3863", -1000: "3903e7"} {
		d := Distance{Metric: metric.Syzygy, Depth: metric.Depth(max(n, -n)), Losing: n < 0}
		if n == 0 {
			d.Depth = metric.NoWin
		}
		e := encoder{cbor: true}
		if e.distance("", d); hex.EncodeToString(e.data) != want {
			t.Errorf("%d gives %x, want %s", n, e.data, want)
		}
	}
}
