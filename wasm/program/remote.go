package program

import (
	"context"
	"fmt"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// A remote is a [probe.Source] whose solvers are in other workers. It serves one request.
type remote struct {
	peer *peer
	// news is called with each report of a solver, and with nil when a solver has answered.
	news func(*progress)

	mu    sync.Mutex
	known map[question]metric.Depth
}

type question struct {
	metric   metric.Metric
	winner   board.Color
	position rules.Position
}

func newRemote(p *peer, news func(*progress)) *remote {
	return &remote{peer: p, news: news, known: map[question]metric.Depth{}}
}

// tablebase waits for the solvers.
func (r *remote) tablebase() *probe.Tablebase { return probe.New(r, probe.Options{Concurrent: true}) }

// soFar answers at once, from what the solvers have reported.
func (r *remote) soFar() *probe.Tablebase { return probe.New(reported{r}, probe.Options{}) }

// Depths asks the solver of the winner's colour.
func (r *remote) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	learn := func(depths []metric.Depth, p *progress) {
		r.mu.Lock()
		for i, depth := range depths[:min(len(depths), len(positions))] {
			r.known[question{m, winner, positions[i]}] = depth
		}
		r.mu.Unlock()
		r.news(p)
	}
	params := depthsParams{newTable(m, winner, positions[0].Ending()), each(positions, rules.Position.FEN)}
	depths, err := call[[]metric.Depth](ctx, r.peer, "depths", params, func(p progress) { learn(p.Depths, &p) })
	if err == nil {
		learn(depths, nil)
	}
	return depths, err
}

// reported is the source of [remote.soFar].
type reported struct{ *remote }

func (r reported) Depths(_ context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return each(positions, func(p rules.Position) metric.Depth {
		if depth, ok := r.known[question{m, winner, p}]; ok {
			return depth
		}
		return metric.Pending
	}), nil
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

// words puts a solver's progress for people. It gives nil for nil.
func (p *progress) words() *solving {
	if p == nil {
		return nil
	}
	m, winner, _ := p.parse()
	unit := "moves"
	if m == metric.Syzygy {
		unit = "plies"
	}
	s := &solving{Text: fmt.Sprintf("%s, %v's wins by %s: depth %d %s", p.Ending, winner, probe.Label(m), p.Depth, unit)}
	if p.Total > 1 {
		s.Text += fmt.Sprintf(", part %d of %d", min(p.Done+1, p.Total), p.Total)
		s.Share = float64(p.Done) / float64(p.Total)
	}
	return s
}
