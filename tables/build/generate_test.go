package build_test

import (
	"maps"
	"slices"
	"testing"

	"maximin/tables/format"
	"maximin/tables/internal/fixture"
)

// Files that users hold must read the same for ever: other bytes need another version of the format.
func TestFilesKeepTheirBytes(t *testing.T) {
	want := []string{
		"chess.KPPvK.dtm.a85102935673ad1b.mmx",
		"chess.KPPvK.syzygy.f4de3829b5884b6a.mmx",
		"chess.KPvKP.dtm.5cbe8920588ce1ea.mmx",
		"chess.KPvKP.syzygy.7a5f625ed109d22d.mmx",
		"chess.KRRvK.dtm.9e2a046e356ccdad.mmx",
		"chess.KRRvK.syzygy.9aca24963f0fe803.mmx",
		"chess.KRvKN.dtm.68ec346d6b5b871b.mmx",
		"chess.KRvKN.syzygy.c83492f599abe926.mmx",
	}
	if got := slices.Sorted(maps.Keys(fixture.Build(nil, "KPvKP", "KPPvK", "KRRvK", "KRvKN"))); format.Version != 1 || !slices.Equal(got, want) {
		t.Errorf("version %d writes %q", format.Version, got)
	}
}
