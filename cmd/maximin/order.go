package main

import (
	"context"
	"iter"
	"sync"
)

// inOrder runs jobs on some threads, and yields each result as soon as those before it have been. If the caller
// stops early, it cancels the jobs under way and waits for them.
func inOrder[T any](ctx context.Context, threads int, jobs iter.Seq[func(context.Context) T]) iter.Seq[T] {
	// lead is the most results for each thread that wait for a slow job.
	const lead = 64
	return func(yield func(T) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		seats, results := make(chan struct{}, threads), make(chan chan T, lead*threads)
		running.Go(func() {
			defer close(results)
			for job := range jobs {
				result := make(chan T, 1)
				select {
				case results <- result:
				case <-ctx.Done():
					return
				}
				seats <- struct{}{}
				running.Go(func() {
					result <- job(ctx)
					<-seats
				})
			}
		})
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}
