// Package crew shares numbered jobs among goroutines.
package crew

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
)

// Do runs the jobs from 0 to n-1, on the caller's goroutine and as many more as make up the threads.
// It starts none after one has failed or the context has ended, and gives the error of the earliest.
func Do(ctx context.Context, threads, n int, job func(i int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
			if errs[i] = ctx.Err(); errs[i] == nil {
				errs[i] = job(i)
			}
			if errs[i] != nil {
				next.Store(int64(n))
			}
		}
	}
	var others sync.WaitGroup
	for range min(threads, n) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return cmp.Or(errs...)
}
