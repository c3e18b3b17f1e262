package solve_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// smallSix is an ending of six men with few rows.
func smallSix(t *testing.T) rules.Ending {
	t.Helper()
	e, err := rules.ParseEndingOn(board.Starchess, "KBBBBvK")
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// censusUntil counts an ending with a new solver, which stops once it reports a depth there.
func censusUntil(t *testing.T, folder string, m metric.Metric, stop int) (census solve.Census, first int, err error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	first = -1
	s := solve.New(solve.Options{Scratch: folder, Progress: func(p solve.Progress) {
		if p.Ending.Men() == solve.LargeMen && first < 0 {
			first = p.Depth
		}
		if p.Ending.Men() == solve.LargeMen && p.Depth >= stop {
			cancel()
		}
	}})
	defer s.Close()
	census, err = s.Census(ctx, m, board.White, smallSix(t))
	return census, first, err
}

func eachLog(t *testing.T, folder string, f func(path string, data []byte) []byte) {
	t.Helper()
	logs, err := filepath.Glob(filepath.Join(folder, "*.log"))
	if err != nil || len(logs) == 0 {
		t.Fatal("no log", err)
	}
	for _, path := range logs {
		data, err := os.ReadFile(path)
		if err := errors.Join(err, os.WriteFile(path, f(path, data), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALargeSolveGoesOnFromItsCheckpoint(t *testing.T) {
	for _, m := range []metric.Metric{metric.DTM, metric.Syzygy, metric.DTZk(5), metric.DTR} {
		want, _, err := censusUntil(t, t.TempDir(), m, 999)
		if err != nil {
			t.Fatal(err)
		}
		folder := t.TempDir()
		if _, _, err = censusUntil(t, folder, m, 3); !errors.Is(err, context.Canceled) {
			t.Fatalf("%v: got %v, want the context's error", m, err)
		}
		eachLog(t, folder, func(_ string, data []byte) []byte { return append(data, "half a record"...) })
		got, first, err := censusUntil(t, folder, m, 999)
		if err != nil || first < 1 || !reflect.DeepEqual(got, want) {
			t.Errorf("%v: from depth %d got %v, want %v: %v", m, first, got, want, err)
		}
		if got, first, err = censusUntil(t, folder, m, 999); err != nil || first >= 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%v: the complete table was solved again from %d, or differs: %v", m, first, err)
		}
	}
}

func TestACutLogIsReportedAndThenSolvedAfresh(t *testing.T) {
	folder := t.TempDir()
	if _, _, err := censusUntil(t, folder, metric.DTM, 3); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	eachLog(t, folder, func(_ string, data []byte) []byte { return data[:8] })
	if _, _, err := censusUntil(t, folder, metric.DTM, 999); err == nil {
		t.Error("the damage went unseen")
	}
	if _, first, err := censusUntil(t, folder, metric.DTM, 999); err != nil || first != 0 {
		t.Errorf("from depth %d: %v", first, err)
	}
	if err := solve.New(solve.Options{Scratch: folder}).Discard(smallSix(t).SwapColors(), []metric.Metric{metric.DTM}); err != nil {
		t.Fatal(err)
	}
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("%v are left: %v", left, err)
	}
}

func TestWhatCannotFitIsRefused(t *testing.T) {
	s := solve.New(solve.Options{Scratch: t.TempDir(), Memory: 2 << 30})
	for _, name := range []string{"KRBvKBN", "KRPvKBN", "KRBNvKBN"} {
		if _, err := s.Longest(t.Context(), metric.DTC, board.White, ending(t, name)); !errors.As(err, new(*solve.LimitError)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
