//go:build !linux

package solve

func newRegion() []block { return make([]block, regionBlocks) }

// freeRegion leaves the region to the garbage collector.
func freeRegion([]block) {}
