package solve

import (
	"slices"
	"sync"
	"unsafe"

	"maximin/tables/solve/internal/row"
)

// A block is the one size in which the solver takes memory, for bitmaps and journals alike, so
// that what one solve gives back always fits the next. WebAssembly never returns memory to the system.
type block [64]row.Row

const (
	blockBytes = int64(unsafe.Sizeof(block{}))
	rowBytes   = int64(unsafe.Sizeof(row.Row{}))
	blockWords = int(blockBytes / 8)
	// regionBlocks is the number of blocks that the pool gets from the system at a time: two huge pages.
	regionBlocks = 128
)

func (b *block) words() []uint64 { return unsafe.Slice(&b[0][0], blockWords) }

// A pool hands out blocks, which may hold anything. It is safe for concurrent use.
type pool struct {
	mu      sync.Mutex
	regions [][]block
	spare   []*block
}

func (p *pool) take() *block {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.spare) == 0 {
		region := newRegion()
		p.regions = append(p.regions, region)
		for i := range region {
			p.spare = append(p.spare, &region[len(region)-1-i])
		}
	}
	b := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	return b
}

// bitmap takes the blocks for some rows.
func (p *pool) bitmap(rows int) bitmap {
	b := make(bitmap, (rows+63)/64)
	for i := range b {
		b[i] = p.take()
	}
	return b
}

// give takes blocks back. They will be handed out again in the same order.
func (p *pool) give(blocks ...*block) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range blocks {
		p.spare = append(p.spare, blocks[len(blocks)-1-i])
	}
}

// bytes gives the size of the blocks that are out.
func (p *pool) bytes() int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return int64(len(p.regions)*regionBlocks-len(p.spare)) * blockBytes
}

// reserved gives the size of all the blocks, spare ones too.
func (p *pool) reserved() int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return int64(len(p.regions)*regionBlocks) * blockBytes
}

// shrink returns the regions that are wholly spare to the system.
func (p *pool) shrink() {
	p.mu.Lock()
	defer p.mu.Unlock()
	spare := map[*block]bool{}
	for _, b := range p.spare {
		spare[b] = true
	}
	p.regions = slices.DeleteFunc(p.regions, func(region []block) bool {
		for i := range region {
			if !spare[&region[i]] {
				return false
			}
		}
		for i := range region {
			delete(spare, &region[i])
		}
		freeRegion(region)
		return true
	})
	p.spare = slices.DeleteFunc(p.spare, func(b *block) bool { return !spare[b] })
}

// close returns every block to the system.
func (p *pool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, region := range p.regions {
		freeRegion(region)
	}
	p.regions, p.spare = nil, nil
}
