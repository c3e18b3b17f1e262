// Package solve finds the depth of every win in an ending, by retrograde analysis over bitmaps.
//
// One colour's wins are solved at a time, slice by slice, in memory. docs/solver.md explains the method.
package solve

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// DefaultMemory is the budget that keeps a whole process under 350 MB.
const DefaultMemory = 280 << 20

// Options configure a [Solver]. The zero value is ready to use.
type Options struct {
	// Threads is the number of threads that share a solve. Zero means one for each core.
	Threads int
	// Memory is the number of bytes of tables to keep, or zero for [DefaultMemory]. The least recently
	// used are dropped first. A solve that needs more at once takes more.
	Memory int64
	// Scratch is a folder for endings of six men without pawns, which are refused if it is empty. Their finished
	// depths go there, and a solve that was stopped or killed goes on from them. See [Solver.Discard].
	Scratch string
	// Kernel is one of [Kernels], or empty for the fastest.
	Kernel string
	// Progress, if set, is called between passes, on the goroutine that asked for the solve.
	// It must not call the Solver.
	Progress func(Progress)
}

// Progress says how far a solve has come.
type Progress struct {
	// Ending is what is being solved now, which may be one that the question turns into.
	Ending rules.Ending
	Winner board.Color
	Metric metric.Metric
	// Depth is the depth reached there. Done of the Total slices that the question needs are complete.
	Depth, Done, Total int
	// Reserved is the number of bytes that the Solver has taken for tables, in use or spare.
	// Except on Linux they are on Go's heap, and never garbage.
	Reserved int64
	// Depths holds the answers so far of a call of [Solver.Depths], with [metric.Pending] for the rest.
	// It is valid only during the call of Progress.
	Depths []metric.Depth
	// Found holds, during [Solver.Census], the placements won so far by the colour to move and by depth.
	Found [2][]int64
}

// A Solver solves endings and keeps their tables. It is safe for concurrent use: calls take turns.
type Solver struct {
	*core
	// sp is the positions that count as drawn in this view, and drawings the same for each winner, once needed.
	sp       []rules.Position
	drawings [2]*drawing
}

// A core is what a Solver shares with its views.
type core struct {
	mu       sync.Mutex
	crew     crew
	cache    cache
	scratch  string
	progress func(Progress)
	reported time.Time
}

// New makes a Solver. It panics if the kernel is not one of [Kernels].
func New(o Options) *Solver {
	kernel := max(slices.Index(Kernels(), o.Kernel), 0)
	if o.Kernel != "" && Kernels()[kernel] != o.Kernel {
		panic(fmt.Sprintf("solve: no kernel %q among %v", o.Kernel, Kernels()))
	}
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if o.Memory <= 0 {
		o.Memory = DefaultMemory
	}
	p := new(pool)
	s := &core{crew: newCrew(o.Threads, kernels()[kernel], p), scratch: o.Scratch, progress: o.Progress}
	s.cache.pool, s.cache.budget, s.cache.tables = p, o.Memory, map[key]*table{}
	runtime.AddCleanup(s, (*pool).close, p)
	return &Solver{core: s}
}

// Bytes gives the size of the tables that the Solver holds.
func (s *Solver) Bytes() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cache.bytes()
}

// Close frees every table. The Solver can still be used, and starts from nothing.
func (s *Solver) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.cache.tables {
		t.closeSpools()
	}
	clear(s.cache.tables)
	s.cache.ages.Init()
	s.cache.heap = 0
	s.cache.pool.close()
}
