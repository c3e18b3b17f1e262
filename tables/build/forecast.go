package build

import (
	"slices"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A Forecast is what some endings are expected to take. Memory is known beforehand. Time and disk are those of a
// usual ending: one that is nearly all drawn takes less, down to a third of the time and [LeastDiskShare] of the
// disk, and one full of long wins up to three times as much.
type Forecast struct {
	Time time.Duration
	// Memory is the least budget that the solver needs, in bytes, or 0 if any will do.
	Memory int64
	// Disk is the most bytes held at once, files and scratch together.
	Disk int64
}

// LeastDiskShare is the share of [Forecast.Disk] below which no ending is expected to fit.
const LeastDiskShare = 0.05

// These are for one metric and one unit of [work], as measured on two cores of an AMD EPYC.
const (
	usualTime         = 50 * time.Nanosecond // on one thread
	usualFileBytes    = 0.12
	usualScratchBytes = 2.5
	// ruleSolves is how many times as long DTR takes, being solved under one move rule after another.
	ruleSolves = 8
)

// Expect gives the forecast for writing some endings, one after another, with some options.
func Expect(endings []rules.Ending, o Options) (f Forecast, err error) {
	o = o.complete()
	var scratch int64
	for _, e := range endings {
		if err := Check(e); err != nil {
			return f, err
		}
		for _, m := range o.Metrics {
			took := time.Duration(work(e)) * usualTime / time.Duration(o.Threads)
			if m.Kind == metric.Rule {
				took *= ruleSolves
			}
			f.Time, f.Disk = f.Time+took, f.Disk+int64(work(e)*usualFileBytes)
			for winner := board.White; winner <= board.Black && solve.Large(e); winner++ {
				need, err := solve.MemoryFor(e, m, winner)
				if err != nil {
					return f, err
				}
				f.Memory = max(f.Memory, need)
				scratch = max(scratch, int64(work(e)*usualScratchBytes)*int64(len(o.Metrics)))
			}
		}
	}
	f.Disk += scratch
	return f, nil
}

// work is about proportional to the time that an ending takes: the places of its index in planes that hold positions.
func work(e rules.Ending) float64 {
	places := float64(format.NewIndex(e).Planes() * e.Board().Size * e.Board().Size)
	for c := range board.Color(2) {
		for _, role := range slices.Compact(e.Roles(c)) {
			for like := range e.Count(c, role) {
				places /= float64(like + 1)
			}
		}
	}
	return places
}
