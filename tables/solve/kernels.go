package solve

import (
	"maximin/tables/solve/internal/row"
	"maximin/tables/solve/internal/row/plain"
)

// kernels lists the row operations that this machine can run, the fastest first.
func kernels() []*row.Kernel { return append(vectorKernels(), &plain.Kernel) }

// Kernels names the instruction sets that this build can use on this machine, the fastest first.
// They all give the same tables.
func Kernels() []string {
	var names []string
	for _, k := range kernels() {
		names = append(names, k.Name)
	}
	return names
}
