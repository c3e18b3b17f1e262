package store

import (
	"testing"

	"maximin/tables/format"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
)

func TestAForcedCaptureEnPassantIsNoStalemate(t *testing.T) {
	// Black's king has no move and his pawn is blocked.
	p := fixture.Position("8/8/8/8/3Pp3/1Q2K3/8/k7 b - d3")
	captures, forced := inPassing(&p)
	var stalemate format.Value
	passing{&stalemate, captures, []format.Value{4}, forced}.settle(metric.DTM)
	if len(captures) != 1 || stalemate != -4 {
		t.Errorf("%d captures into a win in 3 give the value %d", len(captures), stalemate)
	}
}
