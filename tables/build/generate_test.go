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
		"chess.KPPvK.dtm.8865f3267705c47c.mmx",
		"chess.KPPvK.syzygy.30de0ed493b3267d.mmx",
		"chess.KPvKP.dtm.65e61ff5266fe940.mmx",
		"chess.KPvKP.syzygy.924c70f585b8dd30.mmx",
		"chess.KRRvK.dtm.c44d6425a24d1ba4.mmx",
		"chess.KRRvK.syzygy.597c35128d97414b.mmx",
		"chess.KRvKN.dtm.13a4dc46b2e34745.mmx",
		"chess.KRvKN.syzygy.24da772530d335e3.mmx",
	}
	if got := slices.Sorted(maps.Keys(fixture.Build(nil, "KPvKP", "KPPvK", "KRRvK", "KRvKN"))); format.Version != 1 || !slices.Equal(got, want) {
		t.Errorf("version %d writes %q", format.Version, got)
	}
}
