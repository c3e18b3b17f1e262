//go:build !amd64

package solve

import "maximin/tables/solve/internal/row"

const prefetches = false

func prefetch(*row.Row) {}
