package main

import (
	"fmt"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/shirou/gopsutil/v4/disk"
	"github.com/shirou/gopsutil/v4/mem"

	"maximin/tables/build"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// freeMemory gives the bytes that the machine can spare, within its container's limit.
func freeMemory() (int64, error) {
	memory, err := mem.VirtualMemory()
	if err != nil {
		return 0, fmt.Errorf("the free memory is unknown, so give --memory: %w", err)
	}
	free := memory.Available
	if limit, err := memlimit.FromCgroup(); err == nil {
		free = min(free, limit)
	}
	return int64(free), nil
}

// roomToGenerate gives the default budget. Five men get a third of what is free, since they can go over it, up to
// what keeps every table that a pawn promotes into. Six men stay within theirs, and may have nine tenths.
func roomToGenerate(endings []rules.Ending, metrics []metric.Metric) (int64, error) {
	const enoughForFive = 4 << 30
	free, err := freeMemory()
	if err != nil {
		return 0, err
	}
	f, err := build.Expect(endings, build.Options{Metrics: metrics})
	return max(min(free/3, enoughForFive), min(free/10*9, f.Memory), solve.DefaultMemory), err
}

// approve says what a long job is expected to take, and refuses one that cannot fit.
func (inv *invocation) approve(f build.Forecast, budget int64, dir string) error {
	if f.Memory > budget {
		return fmt.Errorf("that needs %s of memory, and the budget is %s: free some, or give a larger --memory", size(f.Memory), size(budget))
	}
	if f.Memory == 0 && f.Time < time.Minute {
		return nil
	}
	usage, err := disk.Usage(dir)
	if err != nil {
		return err
	}
	// A run that goes on from a checkpoint has much of what it needs on the disk already.
	if free := int64(usage.Free) + build.Unfinished(dir); float64(free) < build.LeastDiskShare*float64(f.Disk) {
		return fmt.Errorf("that needs about %s of disk, and %s has %s free", size(f.Disk), dir, size(free))
	}
	to := inv.out
	if inv.json {
		to = inv.err
	}
	_, err = fmt.Fprintf(to, "Expect about %v, %s of memory and %s of disk (%s is free). Long wins can take three times the time and disk.\n",
		f.Time.Round(time.Second), size(budget), size(f.Disk), size(int64(usage.Free)))
	return err
}
