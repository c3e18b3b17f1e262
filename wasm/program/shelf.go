package program

import (
	"context"
	"errors"
	"io"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// worthKeeping is how long a solver must have worked before its large tables go on the shelf.
const worthKeeping = time.Second

// A Shelf is where a device keeps solved tables. It may lose any of them.
type Shelf interface {
	// Open gives a table's bytes, or nil if it has none.
	Open(name string) io.Reader
	// Put keeps what write writes, if that reports true. It reports false if the device refuses.
	Put(name string, ending rules.Ending, write func(io.Writer) bool) bool
	Remove(name string)
}

// restore loads from the shelf the large tables that some positions need and that are not in memory.
// Those that it does not find there, or finds with too little in them, are due to be saved.
func (s *solverRole) restore(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) error {
	byName := map[string][]rules.Position{}
	for _, p := range positions {
		if p.Occupied().Count() >= largeMen {
			name := solve.TableName(m, winner, p)
			byName[name] = append(byName[name], p)
		}
	}
	// The solver answers what it knows even for a request that has ended.
	ended, end := context.WithCancel(ctx)
	end()
	for name, own := range byName {
		if _, due := s.due[name]; due || name == "" {
			continue
		}
		known := func() bool {
			_, err := s.solver.Depths(ended, m, winner, own)
			return err == nil
		}
		if saved := s.shelf.Open(name); saved != nil {
			if known() {
				continue
			}
			if err := s.solver.Load(ctx, saved); errors.Is(err, solve.ErrSaved) {
				s.shelf.Remove(name)
			} else if err != nil {
				return err
			} else if known() {
				continue
			}
		}
		s.due[name] = question{m, winner, own[0]}
	}
	return nil
}

// save puts one table that is due on the shelf, and reports whether to go on. The host calls it when all is quiet.
func (s *solverRole) save(r request, _ struct{}) (more bool, _ error) {
	if s.worked < worthKeeping || s.refused {
		return false, nil
	}
	for name, q := range s.due {
		delete(s.due, name)
		s.refused = !s.shelf.Put(name, q.position.Ending().Normal(), func(w io.Writer) bool {
			saved, err := s.begin(r).Save(w, q.metric, q.winner, q.position)
			return saved && err == nil
		})
		return true, nil
	}
	return false, nil
}
