package probe_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

type sourceFunc func(context.Context, metric.Metric, board.Color, []rules.Position) ([]metric.Depth, error)

func (f sourceFunc) Depths(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
	return f(ctx, m, c, ps)
}

// logging gives a tablebase that notes what it asks the solver, leaving out repeats in a row.
func logging(log *[]string) *probe.Tablebase {
	return probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		*log = slices.Compact(append(*log, fmt.Sprint(c, " ", m)))
		return solver.Depths(ctx, m, c, ps)
	}), probe.Options{})
}

// upTo gives a tablebase whose solves have reached a depth in DTM and have not begun DTZ.
func upTo(reached metric.Depth, complete bool) *probe.Tablebase {
	return probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		depths, err := solver.Depths(ctx, m, c, ps)
		for i, depth := range depths {
			if m != metric.DTM || !complete && (depth > reached || depth == metric.NoWin) {
				depths[i] = metric.Pending
			}
		}
		return depths, err
	}), probe.Options{Concurrent: true})
}

func TestAVerdictShowsAsSoonAsItsDepthIsReached(t *testing.T) {
	const men = "8/8/8/3k4/8/8/8/R3K3 w - - "
	for _, c := range []struct {
		clock    string
		reached  metric.Depth
		complete bool
		want     string
	}{
		{"0", 12, false, "Solving"},
		{"0", 14, false, "White mates in 14"},
		{"74", 14, false, "White mates in 14, but the 50-move rule has yet to be checked"},
		{"74", 0, true, "White mates in 14, but the 50-move rule has yet to be checked"},
		{"100", 14, false, "White mates in 14, but a draw can be claimed under the 50-move rule"},
	} {
		a, err := upTo(c.reached, c.complete).Probe(t.Context(), position(t, men+c.clock))
		if err != nil || a.Verdict() != c.want || !a.Pending || a.Reason() != "" || a.Warning() != "" {
			t.Errorf("%+v: got %q, pending %v, %v", c, a.Verdict(), a.Pending, err)
		}
		if c.reached == 14 && (a.Moves[0].Solving() || !a.Moves[len(a.Moves)-1].Solving()) {
			t.Errorf("%+v: the moves found do not come first", c)
		}
	}
	if _, err := upTo(14, false).Line(t.Context(), position(t, men+"0"), probe.LineOptions{}); !errors.Is(err, probe.ErrPending) {
		t.Errorf("a line gives %v", err)
	}
}

func TestOnlySolvesThatMatterAreAskedFor(t *testing.T) {
	for fen, want := range map[string][]string{
		"8/8/8/2k5/8/8/8/K5N1 w":    nil,
		"8/8/8/3k4/8/8/8/1N2K1N1 w": {"White dtm"},
		"8/8/8/3K4/8/8/8/r3k3 w":    {"Black dtm", "Black syzygy"},
		"7k/8/8/8/8/8/1n6/KQ6 b":    {"White dtm", "White syzygy"},
		"7k/r7/8/8/8/8/1R6/2K5 w":   {"White dtm", "Black dtm", "Black syzygy"},
	} {
		var log []string
		if _, err := logging(&log).Probe(t.Context(), position(t, fen)); err != nil || !slices.Equal(log, want) {
			t.Errorf("%s: asked for %q, %v, want %q", fen, log, err, want)
		}
	}
}

func TestABatchVisitsEachTableOnce(t *testing.T) {
	questions := 0
	tb := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		questions++
		return solver.Depths(ctx, m, c, ps)
	}), probe.Options{})
	// Two metrics and two winners, for an ending and its colour swap.
	most := 8 * len(rules.Endings(3, 4))
	if _, err := tb.ProbeAll(t.Context(), randomPositions(t, 30)); err != nil || questions > most {
		t.Errorf("%d questions, %v, want %d at most", questions, err, most)
	}
}

func TestAColourIsStoppedOnceTheOtherWinsEverything(t *testing.T) {
	tb := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		if c == board.Black {
			<-ctx.Done()
			return nil, ctx.Err()
		}
		return solver.Depths(ctx, m, c, ps)
	}), probe.Options{Concurrent: true})
	if a, err := tb.Probe(t.Context(), position(t, "7k/8/8/8/8/8/1n6/KQ6 b")); err != nil || a.Category != probe.Loss || a.Pending {
		t.Errorf("got %s, pending %v, %v", a.Category, a.Pending, err)
	}
}

func TestASourcesFaultsAreErrors(t *testing.T) {
	broken := errors.New("broken")
	p := position(t, "7k/r7/8/8/8/8/1R6/2K5 w")
	for _, fault := range []error{broken, nil} {
		for _, concurrent := range []bool{false, true} {
			tb := probe.New(sourceFunc(func(context.Context, metric.Metric, board.Color, []rules.Position) ([]metric.Depth, error) {
				return nil, fault
			}), probe.Options{Concurrent: concurrent})
			_, probeErr := tb.Probe(t.Context(), p)
			_, lineErr := tb.Line(t.Context(), p, probe.LineOptions{})
			for _, err := range []error{probeErr, lineErr} {
				if err == nil || fault != nil && !errors.Is(err, fault) {
					t.Errorf("got %v for the fault %v", err, fault)
				}
			}
		}
	}
}

func TestMovesIntoCoveredEndingsDecideThePosition(t *testing.T) {
	fourMen := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		depths := slices.Repeat([]metric.Depth{metric.Unknown}, len(ps))
		for i, p := range ps {
			if p.Ending().Men() <= 4 {
				depth, err := solver.Depths(ctx, m, c, ps[i:i+1])
				if err != nil {
					return nil, err
				}
				depths[i] = depth[0]
			}
		}
		return depths, nil
	}), probe.Options{})
	// Two pawns can take en passant.
	p := position(t, "8/8/8/8/1pPp4/8/k7/3K4 b - c3")
	a, err := fourMen.Probe(t.Context(), p)
	if err != nil || len(a.Moves) != 9 || brief(a.Value) != "win null null" || a.Verdict() != "Black mates in 12 at most" || a.Reason() == "" {
		t.Fatalf("got %s with %d moves: %q, %v", brief(a.Value), len(a.Moves), a.Verdict(), err)
	}
	for i, want := range []string{"dxc3 loss ? -22", "bxc3 loss ? -24"} {
		if m := a.Moves[i]; !matches(m.SAN+" "+brief(m.Value), want) || !m.Zeroing() || !m.Conversion() {
			t.Errorf("got %+v, want %s", m, want)
		}
	}
	if l, err := fourMen.Line(t.Context(), p, probe.LineOptions{}); err != nil || l.Summary() != "Black mates in 12" {
		t.Errorf("the line gives %q, %v", l.Summary(), err)
	}
}

func TestAFurtherMetricIsGivenWhereDTMIsUnknown(t *testing.T) {
	onlyDTC := probe.New(sourceFunc(func(ctx context.Context, m metric.Metric, c board.Color, ps []rules.Position) ([]metric.Depth, error) {
		if m != metric.DTC {
			return slices.Repeat([]metric.Depth{metric.Unknown}, len(ps)), nil
		}
		return solver.Depths(ctx, m, c, ps)
	}), probe.Options{})
	p := position(t, "8/8/2k5/1r6/8/8/8/2KQ4 b")
	got, err := onlyDTC.Probe(t.Context(), p, metric.DTC)
	if want := (probe.Distance{Metric: metric.DTC, Depth: 31, Losing: true}); err != nil || got.Distance(metric.DTC) != want {
		t.Errorf("got %+v, want %+v: %v", got.Distance(metric.DTC), want, err)
	}
	if got.Category != probe.Unknown || got.DTM().Depth != metric.Unknown || got.DTZ().Depth != metric.Unknown {
		t.Errorf("got %+v", got.Value)
	}
}
