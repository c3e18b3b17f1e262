//go:build !goexperiment.simd || !(amd64 || wasm || arm64)

package solve

import "maximin/tables/solve/internal/row"

func vectorKernels() []*row.Kernel { return nil }
