package store_test

import (
	"context"
	"strings"
	"testing"

	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/store"
)

// relisted is a folder with another manifest than its own.
type relisted struct {
	fixture.Folder
	manifest string
}

func (r relisted) Manifest(context.Context) ([]byte, error) { return []byte(r.manifest), nil }

func FuzzManifest(f *testing.F) {
	sound, positions := threeMen(), sample("KRvK", 4)
	whole := open(f, sound, store.Options{})
	data, _ := sound.Manifest(f.Context())
	for _, change := range [][2]string{
		{"", ""}, {`"size":`, `"size":-`}, {`"size":`, `"size":999999999999`}, {"KQvK", "KRvK"}, {".dtm.", ".dtc."},
		{"chess.", "../chess."}, {"chess.", "chess-wd-wnoq."}, {`"version":1`, `"version":2`}, {"]", ""},
	} {
		f.Add(strings.ReplaceAll(string(data), change[0], change[1]))
	}
	f.Fuzz(func(t *testing.T, manifest string) {
		s, err := store.Open(t.Context(), relisted{sound, manifest}, store.Options{})
		if err != nil {
			return
		}
		for _, p := range positions {
			for _, m := range usual {
				want, _ := whole.Distance(t.Context(), p, m)
				if got, err := s.Distance(t.Context(), p, m); got.Depth != metric.Unknown && got != want {
					t.Fatalf("%v: got %v (%v), want %v", p, got, err, want)
				}
			}
		}
	})
}
