//go:build goexperiment.simd && (wasm || arm64)

package solve

import (
	"maximin/tables/solve/internal/row"
	"maximin/tables/solve/internal/row/plain"
	"maximin/tables/solve/internal/row/simd128"
	"maximin/tables/solve/internal/row/small128"
)

func vectorKernels() []*row.Kernel { return []*row.Kernel{&simd128.Kernel} }

func smallKernel(k *row.Kernel, t *row.Tables) *row.Kernel {
	if k == &plain.Kernel {
		return plain.Tabled(*k, t)
	}
	return small128.Tabled(small128.General, t)
}
