package study

import (
	"context"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"maximin/tables/format"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// A distant folder takes a second for each read.
type distant struct{ store.Folder }

func (d distant) Open(ctx context.Context, file format.File) (io.ReaderAt, error) {
	time.Sleep(time.Second)
	return d.Folder.Open(ctx, file)
}

func TestLookingAheadSavesRoundTripsAndChangesNoAnswer(t *testing.T) {
	files := fixture.Build([]metric.Metric{metric.DTM}, "KQvKR", "KQvK", "KRvK")
	p := position("8/8/8/1r6/2k5/8/8/K6Q w")
	line := must(Over(solver).Under(t.Context(), nil, p)).Line
	line.Moves = line.Moves[:len(line.Moves)/2]
	var lines [2]string
	var trips [2]time.Duration
	for i := range trips {
		synctest.Test(t, func(t *testing.T) {
			folder, start := distant{files}, time.Now()
			tables := must(store.Open(t.Context(), folder, store.Options{}))
			outcome := must(New(tables, Options{Distant: i == 1}).Under(t.Context(), []rules.Position{line.End()}, p))
			lines[i], trips[i] = outcome.Line.String(), time.Since(start)/time.Second
		})
	}
	if lines[0] != lines[1] || 2*trips[1] > trips[0] {
		t.Errorf("%q took %d round trips", lines, trips)
	}
}
