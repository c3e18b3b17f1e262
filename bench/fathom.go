package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/ebitengine/purego"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// A fathom is the C prober of Syzygy's files, loaded as a shared library.
type fathom struct {
	tables string
	start  func(tables string) bool
	// probe is the address of its probe, and idle that of a function that does next to nothing.
	probe, idle uintptr
}

// Its results run from 0 for a loss, by way of a blessed loss, a draw and a cursed win, to 4 for a win.
const fathomDraw = 2

func loadFathom(library, tables string) (*fathom, error) {
	if tables == "" {
		return nil, errors.New("name the folder of Fathom's tables with --peer-tables")
	}
	path, err := filepath.Abs(library)
	if err != nil {
		return nil, err
	}
	handle, err := purego.Dlopen(path, purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	f := &fathom{tables: tables}
	var start uintptr
	for name, address := range map[string]*uintptr{"tb_init": &start, "tb_probe_wdl_impl": &f.probe, "labs": &f.idle} {
		if *address, err = purego.Dlsym(handle, name); err != nil {
			return nil, err
		}
	}
	purego.RegisterFunc(&f.start, start)
	return f, nil
}

func (f *fathom) has(e rules.Ending) bool {
	_, err := os.Stat(filepath.Join(f.tables, e.Normal().String()+".rtbw"))
	return err == nil
}

// open starts the prober afresh, with no file mapped.
func (f *fathom) open(positions []rules.Position) (pass, error) {
	if !f.start(f.tables) {
		return nil, fmt.Errorf("the peer cannot open %s", f.tables)
	}
	calls := make([][10]uintptr, len(positions))
	for i, p := range positions {
		calls[i] = [10]uintptr{0: uintptr(p.Side(board.White)), 1: uintptr(p.Side(board.Black)), 9: uintptr(p.Turn().Other())}
		for role := board.King; role <= board.Pawn; role++ {
			calls[i][2+role] = uintptr(p.Cells(board.White, role) | p.Cells(board.Black, role))
		}
		if cell, ok := p.EnPassant(); ok {
			calls[i][8] = uintptr(cell)
		}
	}
	timeCalls := func(function uintptr, results []int8) time.Duration {
		start := time.Now()
		for i := range calls {
			result, _, _ := purego.SyscallN(function, calls[i][:]...)
			results[i] = int8(result) - fathomDraw
		}
		return time.Since(start)
	}
	// An engine in C would not pay for the calls from Go, so as many idle ones are taken off.
	return func(results []int8) (time.Duration, error) {
		idle := timeCalls(f.idle, results)
		return timeCalls(f.probe, results) - idle, nil
	}, nil
}
