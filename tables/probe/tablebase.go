// Package probe answers questions about positions: their value and that of every move, the verdict
// in words, un-moves, result maps, lines of play between strategies, and an ending's statistics.
//
//	tb := probe.New(solve.New(solve.Options{}), probe.Options{})
//	answer, err := tb.Probe(ctx, position)
//	fmt.Println(answer.Verdict())
package probe

import (
	"context"
	"fmt"
	"iter"
	"runtime"

	"maximin/tables/board"
	"maximin/tables/internal/crew"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A Source knows depths. A solver is one.
type Source interface {
	// Depths gives the depth of winner's win in each position, whichever side is to move, or
	// [metric.NoWin], or [metric.Unknown] beyond its limits. A source that does not wait may give
	// [metric.Pending]. It must not keep the slice of positions.
	Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error)
}

// Filed reports whether a source has a position's DTM without solving. A source says so by a method
// like [maximin/tables/store.Store.Covers].
func Filed(source Source, p rules.Position) bool {
	files, ok := source.(interface {
		Covers(p rules.Position, m metric.Metric) bool
	})
	return ok && files.Covers(p, metric.DTM)
}

// Options configure a [Tablebase].
type Options struct {
	// Concurrent asks for both colours' wins at once, for a source that has a solver for each.
	// Otherwise the stronger side is asked first, and the other only about what is left.
	Concurrent bool
	// SP says that the source plays Chess(SP), in which any position, even a mate, may count as drawn.
	// It is asked only for DTM, the 50-move rule is ignored, and lines are played by SM- and SM+.
	SP bool
}

// A Tablebase applies the rules of chess to the depths of a [Source]. It keeps no state, and is safe
// for concurrent use if its source is.
type Tablebase struct {
	source  Source
	options Options
}

// New gives a tablebase over a source.
func New(source Source, options Options) *Tablebase { return &Tablebase{source, options} }

// Probe values a position and all its moves by DTM, by Syzygy's DTZ and by any further metrics.
//
// A position beyond the source's limits is no error: see [Answer.Reason]. If the source gives pending
// depths, the answer holds what is known so far and is marked [Answer.Pending]; probe again for more.
// A colour is asked for its DTM first and for each other metric only when the one before is complete,
// and only about the positions that it wins.
func (t *Tablebase) Probe(ctx context.Context, p rules.Position, further ...metric.Metric) (Answer, error) {
	s := &sheet{roots: []rules.Position{p}, metrics: t.probeMetrics(further)}
	if err := t.fill(ctx, s); err != nil {
		return Answer{}, err
	}
	return s.answer(0), nil
}

// ProbeAll probes many positions and yields their answers in order. It visits each table once,
// however the endings are mixed, and holds only a few bytes a move until an answer is wanted.
func (t *Tablebase) ProbeAll(ctx context.Context, positions []rules.Position, further ...metric.Metric) (iter.Seq[Answer], error) {
	s := &sheet{roots: positions, metrics: t.probeMetrics(further)}
	if err := t.fill(ctx, s); err != nil {
		return nil, err
	}
	return func(yield func(Answer) bool) {
		// Naming and sorting the moves costs more than reading a table that is at hand, so the cores share it.
		const share = 64
		threads := runtime.GOMAXPROCS(0)
		answers := make([]Answer, min(len(positions), 8*share*threads))
		for start := 0; start < len(positions); start += len(answers) {
			answers = answers[:min(len(answers), len(positions)-start)]
			_ = crew.Do(context.WithoutCancel(ctx), threads, (len(answers)+share-1)/share, func(n int) error { // never fails
				for i := n * share; i < min(len(answers), (n+1)*share); i++ {
					answers[i] = s.answer(start + i)
				}
				return nil
			})
			for _, a := range answers {
				if !yield(a) {
					return
				}
			}
		}
	}, nil
}

// depths asks the source, and checks the shape of its reply.
func (t *Tablebase) depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if len(positions) == 0 {
		return nil, nil
	}
	depths, err := t.source.Depths(ctx, m, winner, positions)
	if err != nil {
		return nil, fmt.Errorf("%s of %s's wins: %w", Label(m), winner, err)
	}
	if len(depths) != len(positions) {
		return nil, fmt.Errorf("the source gave %d depths for %d positions", len(depths), len(positions))
	}
	return depths, nil
}

// byRule gives the depths of White's and Black's wins as far as the rules alone settle them, which
// is the same in every metric. The rest are pending.
func (t *Tablebase) byRule(p rules.Position) [2]metric.Depth {
	depths := [2]metric.Depth{metric.NoWin, metric.NoWin}
	switch {
	case t.options.SP && p.Checkmate():
		depths[p.Turn().Other()] = metric.Pending
	case p.Checkmate():
		depths[p.Turn().Other()] = 0
	case !p.Stalemate() && !p.InsufficientMaterial():
		for c := range board.Color(2) {
			if p.Side(c).Count() > 1 {
				depths[c] = metric.Pending
			}
		}
	}
	return depths
}
