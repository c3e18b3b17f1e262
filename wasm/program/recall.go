package program

import (
	"context"
	"slices"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

const (
	// recalled is the size of each of a recall's two generations: some lines of a hundred plies.
	recalled = 1 << 14
	// largeMen is the number of men of the endings whose tables fill a solver.
	largeMen = 5
)

type question struct {
	metric   metric.Metric
	winner   board.Color
	position rules.Position
}

// A finding is a depth and where it came from.
type finding struct {
	depth metric.Depth
	way   way
}

// A recall is what the engine keeps between requests: the latest depths, so that stepping back
// needs no table, and the large ending that the user is in. The zero value is empty.
type recall struct {
	mu           sync.Mutex
	newer, older map[question]finding
	ending       rules.Ending
	era          int
}

// Depths makes a recall a [probe.Source] that does not wait.
func (r *recall) Depths(_ context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths, _ := r.depths(m, winner, positions)
	return depths, nil
}

// depths gives [metric.Pending] for what it does not hold, and says where the rest came from.
func (r *recall) depths(m metric.Metric, winner board.Color, positions []rules.Position) (depths []metric.Depth, ways way) {
	r.mu.Lock()
	defer r.mu.Unlock()
	depths = each(positions, func(p rules.Position) metric.Depth {
		for _, generation := range []map[question]finding{r.newer, r.older} {
			if found, ok := generation[question{m, winner, p}]; ok {
				ways |= found.way
				return found.depth
			}
		}
		return metric.Pending
	})
	return depths, ways
}

func (r *recall) learn(m metric.Metric, winner board.Color, positions []rules.Position, depths []metric.Depth, w way) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer == nil || len(r.newer) >= recalled {
		r.newer, r.older = map[question]finding{}, r.newer
	}
	for i, depth := range depths[:min(len(depths), len(positions))] {
		if depth != metric.Pending {
			r.newer[question{m, winner, positions[i]}] = finding{depth, w}
		}
	}
}

// enter notes that an ending is about to be solved, and gives a number that grows whenever that is
// a large one that no game connects with the last. The tables from before are then of no use.
func (r *recall) enter(e rules.Ending) (era int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if e.Men() == largeMen && (r.era == 0 || !leadsTo(r.ending, e)) {
		if r.era == 0 || !leadsTo(e, r.ending) {
			r.era++
		}
		r.ending = e
	}
	return r.era
}

// holds reports whether an ending belongs to the large one that was entered last, which a solver may still have.
func (r *recall) holds(e rules.Ending) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.era > 0 && leadsTo(r.ending, e)
}

// leadsTo reports whether captures and promotions can turn one ending into another.
func leadsTo(from, to rules.Ending) bool {
	b := from.Board()
	if b.Unbanned() != to.Board().Unbanned() {
		return false
	}
	for c := range board.Color(2) {
		pawns := from.Count(c, board.Pawn) - to.Count(c, board.Pawn)
		for role := board.Queen; int(role) < len(b.Pieces); role++ {
			gained := max(0, to.Count(c, role)-from.Count(c, role))
			if gained > 0 && !slices.Contains(b.Promotions, role) {
				return false
			}
			pawns -= gained
		}
		if pawns < 0 {
			return false
		}
	}
	return true
}
