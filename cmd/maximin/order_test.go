package main

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func TestResultsKeepTheOrderOfTheirJobs(t *testing.T) {
	second := make(chan struct{})
	jobs := []func(context.Context) int{
		func(context.Context) int { <-second; return 0 },
		func(context.Context) int { return 1 },
		func(context.Context) int { close(second); return 2 },
	}
	if got := slices.Collect(inOrder(t.Context(), 2, slices.Values(jobs))); !slices.Equal(got, []int{0, 1, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestStoppingEarlyEndsEveryJob(t *testing.T) {
	var running atomic.Int32
	endless := func(yield func(func(context.Context) int) bool) {
		for job := func(context.Context) int { return 0 }; yield(job); {
			job = func(ctx context.Context) int {
				running.Add(1)
				<-ctx.Done()
				return int(running.Add(-1))
			}
		}
	}
	for range inOrder(t.Context(), 3, endless) {
		break
	}
	if running.Load() != 0 {
		t.Errorf("%d jobs still run", running.Load())
	}
}

func TestStudiesComeOutTheSameOnAnyNumberOfThreads(t *testing.T) {
	games := strings.Repeat(`[FEN "8/8/8/3k4/8/8/8/R3K3 w"]

1. Ra5+ Kd4 2. Kd2 1-0

[FEN "8/8/8/8/8/k7/6P1/7K w"]

1. Kh2 Kb4 1-0

1. e5 *

[FEN "k7/8/K7/8/8/8/8/5RRR w"]

1. Rf8# 1-0

`, 4)
	want, _, _ := maximin(t, games, "study", "-", "--threads", "1", "--tables", t.TempDir())
	got, stderr, _ := maximin(t, games, "study", "-", "--threads", "5", "--tables", t.TempDir())
	if got != want || !strings.Contains(got, "game 15: ") || !strings.Contains(stderr, "4 of 16 games") {
		t.Errorf("got %s%s\nwant %s", got, stderr, want)
	}
}
