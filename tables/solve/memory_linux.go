package solve

import (
	"fmt"
	"syscall"
	"unsafe"
)

const regionBytes = regionBlocks * int(blockBytes)

// newRegion maps blocks on huge pages, outside Go's heap: small pages would cost a fault every
// eight rows, and the collector would let garbage grow to the size of the tables.
func newRegion() []block {
	b, err := syscall.Mmap(-1, 0, regionBytes, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		panic(fmt.Errorf("solve: out of memory: %w", err))
	}
	_ = syscall.Madvise(b, syscall.MADV_HUGEPAGE) // only a hint
	return unsafe.Slice((*block)(unsafe.Pointer(&b[0])), regionBlocks)
}

func freeRegion(region []block) {
	_ = syscall.Munmap(unsafe.Slice((*byte)(unsafe.Pointer(&region[0])), regionBytes)) // fails only on a bad range
}
