package program

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A remote is a [probe.Source] whose solvers are in other workers. It serves one request.
type remote struct {
	*engineRole
	// changed is called whenever a solver has reported or answered.
	changed func(*remote)

	mu sync.Mutex
	// running holds the last report of each colour's call, until the call returns.
	running [2]*progress
}

func (e *engineRole) remote(changed func(*remote)) *remote {
	return &remote{engineRole: e, changed: changed}
}

// tablebase waits for the solvers.
func (r *remote) tablebase() *probe.Tablebase { return probe.New(r, probe.Options{Concurrent: true}) }

// Depths asks the solver of the winner's colour for what the engine does not recall.
func (r *remote) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths := r.recall.depths(m, winner, positions)
	var open []rules.Position
	for i, p := range positions {
		if depths[i] == metric.Pending {
			open = append(open, p)
		}
	}
	if open == nil {
		return depths, nil
	}
	params := depthsParams{r.subject(m, winner, open[0].Ending()), each(open, rules.Position.FEN)}
	found, err := call[[]metric.Depth](ctx, r.peer, "depths", params, func(p progress) {
		r.recall.learn(m, winner, open, p.Depths)
		r.update(winner, &p)
	})
	r.recall.learn(m, winner, open, found)
	r.update(winner, nil)
	for i := range depths {
		if depths[i] == metric.Pending && len(found) > 0 {
			depths[i], found = found[0], found[1:]
		}
	}
	return depths, err
}

// deepest gives the longest mate of a colour that is to move.
func (r *remote) deepest(ctx context.Context, winner board.Color, ending rules.Ending) (deepest, error) {
	defer r.update(winner, nil)
	byTurn, err := call[[2]deepest](ctx, r.peer, "deepest", r.subject(metric.DTM, winner, ending), func(p progress) {
		r.update(winner, &p)
	})
	return byTurn[winner], err
}

func (r *remote) subject(m metric.Metric, winner board.Color, ending rules.Ending) subject {
	return subject{newTable(m, winner, ending), r.recall.enter(ending)}
}

func (r *remote) update(winner board.Color, p *progress) {
	r.mu.Lock()
	r.running[winner] = p
	r.mu.Unlock()
	r.changed(r)
}

// A report is the progress of a request to the engine.
type report struct {
	Solving *solving `json:"solving,omitempty"`
	Answer  *answer  `json:"answer,omitempty"`
}

type solving struct {
	Text  string  `json:"text"`
	Share float64 `json:"share,omitempty"`
}

// manySlices is the number from which the share of slices done says something about the time left.
const manySlices = 16

// solving puts the solvers' progress for people, a line for each. It is nil if none has reported.
func (r *remote) solving() *solving {
	r.mu.Lock()
	defer r.mu.Unlock()
	var lines []string
	var done, total int
	for _, p := range r.running {
		if p == nil {
			continue
		}
		m, winner, _ := p.parse()
		depth := probe.Distance{Metric: m, Depth: metric.Depth(p.Depth)}
		if m == metric.Syzygy {
			depth.Depth = min(depth.Depth, metric.RulePlies)
		}
		lines = append(lines, fmt.Sprintf("%s, %s for %v: depth %v", p.Ending, probe.Label(m), winner, depth))
		done, total = done+p.Done, total+p.Total
	}
	if lines == nil {
		return nil
	}
	s := new(solving)
	if total >= manySlices {
		s.Share = float64(done) / float64(total)
		lines = append([]string{fmt.Sprintf("%d of %d tables solved", done, total)}, lines...)
	}
	s.Text = strings.Join(lines, "\n")
	return s
}
