//go:build goexperiment.simd && (wasm || arm64)

package solve

import (
	"maximin/tables/solve/internal/row"
	"maximin/tables/solve/internal/row/simd128"
)

func vectorKernels() []*row.Kernel { return []*row.Kernel{&simd128.Kernel} }
