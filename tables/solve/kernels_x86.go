//go:build goexperiment.simd && amd64

package solve

import (
	"simd/archsimd"

	"maximin/tables/solve/internal/row"
	"maximin/tables/solve/internal/row/avx2"
	"maximin/tables/solve/internal/row/avx512"
	"maximin/tables/solve/internal/row/plain"
)

func vectorKernels() (list []*row.Kernel) {
	if archsimd.X86.AVX512() {
		list = append(list, &avx512.Kernel)
	}
	if archsimd.X86.AVX2() {
		list = append(list, &avx2.Kernel)
	}
	return list
}

func smallKernel(k *row.Kernel, t *row.Tables) *row.Kernel { return plain.Tabled(*k, t) }
