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
	Put(name, ending string, write func(io.Writer) bool) bool
	Remove(name string)
}

// restore loads from the shelf the large tables that some positions need and that are not in memory.
// Those that it does not find there are due to be saved.
func (s *solverRole) restore(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) error {
	seen := map[string]bool{}
	for _, p := range positions {
		if p.Occupied().Count() < largeMen {
			continue
		}
		name := solve.TableName(m, winner, p)
		if _, due := s.due[name]; due || name == "" || seen[name] {
			continue
		}
		seen[name] = true
		q := question{m, winner, p}
		saved := s.shelf.Open(name)
		if saved == nil {
			s.due[name] = q
		} else if !s.knows(q) {
			if err := s.solver.Load(ctx, saved); errors.Is(err, solve.ErrSaved) {
				s.shelf.Remove(name)
				s.due[name] = q
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

// knows reports whether the solver can answer without solving, which it does even for a request that has ended.
func (s *solverRole) knows(q question) bool {
	ended, end := context.WithCancel(context.Background())
	end()
	_, err := s.solver.Depths(ended, q.metric, q.winner, []rules.Position{q.position})
	return err == nil
}

// save puts one table that is due on the shelf, and reports whether to go on. The host calls it when all is quiet.
func (s *solverRole) save(r request, _ struct{}) (more bool, _ error) {
	if s.worked < worthKeeping || s.refused {
		return false, nil
	}
	for name, q := range s.due {
		delete(s.due, name)
		s.refused = !s.shelf.Put(name, q.position.Ending().Normal().String(), func(w io.Writer) bool {
			saved, err := s.begin(r).Save(w, q.metric, q.winner, q.position)
			return saved && err == nil
		})
		return true, nil
	}
	return false, nil
}
