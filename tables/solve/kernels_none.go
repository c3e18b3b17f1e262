//go:build !goexperiment.simd || !(amd64 || wasm || arm64)

package solve

import (
	"maximin/tables/solve/internal/row"
	"maximin/tables/solve/internal/row/plain"
)

func vectorKernels() []*row.Kernel { return nil }

func smallKernel(k *row.Kernel, t *row.Tables) *row.Kernel { return plain.Tabled(*k, t) }
