package solve

import "maximin/tables/solve/internal/row"

const prefetches = true

// prefetch starts to bring a row into the caches, and does not wait for it. Go has no intrinsic for that.
//
//go:noescape
func prefetch(r *row.Row)
