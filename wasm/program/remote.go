package program

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// blink is a wait too short to be worth a report of what is known meanwhile.
const blink = 30 * time.Millisecond

// A remote is a [probe.Source] over the files and the solvers in other workers. It serves one request.
type remote struct {
	*engineRole
	// changed is called whenever a solver has reported or answered, once a blink has passed, and after a slow read.
	changed func(*remote)
	origin  origin
	began   time.Time
	// patience is the time from then after which it leaves the files for the solvers.
	patience time.Duration

	mu sync.Mutex
	// running holds the last report of each colour's call, until the call returns. It is empty before the first.
	running [2]*progress
}

func (e *engineRole) remote(changed func(*remote)) *remote {
	return &remote{engineRole: e, changed: changed, began: time.Now(), patience: math.MaxInt64}
}

func (r *remote) impatient() bool { return time.Since(r.began) >= r.patience }

// tablebase waits for the solvers.
func (r *remote) tablebase() *probe.Tablebase { return probe.New(r, probe.Options{Concurrent: true}) }

// Depths looks in turn at what the engine recalls, in the files, and to the solver of the winner's colour.
func (r *remote) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths, ways := r.recall.depths(m, winner, positions)
	r.origin.add(ways)
	for _, find := range []finder{r.read, r.solve} {
		var open []rules.Position
		for i, p := range positions {
			if depths[i] == metric.Pending {
				open = append(open, p)
			}
		}
		if open == nil {
			break
		}
		found, err := find(ctx, m, winner, open)
		if err != nil {
			return nil, err
		}
		for i := range depths {
			if depths[i] == metric.Pending && len(found) > 0 {
				depths[i], found = found[0], found[1:]
			}
		}
	}
	return depths, nil
}

// Covers reports whether the files hold a position, as far as is known once [remote.Depths] has been called.
func (r *remote) Covers(p rules.Position, m metric.Metric) bool {
	r.library.mu.Lock()
	defer r.library.mu.Unlock()
	return r.library.store != nil && r.library.store.Covers(p, m)
}

type finder func(context.Context, metric.Metric, board.Color, []rules.Position) ([]metric.Depth, error)

// read leaves pending what the files lack or fail to give. Each ending is read by itself, all at once,
// so that a faulty file costs no other, and is not waited for again in this request.
func (r *remote) read(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths := slices.Repeat([]metric.Depth{metric.Pending}, len(positions))
	if r.origin.hasFailed(rules.Ending{}) || r.impatient() {
		return depths, nil
	}
	ctx = context.WithValue(ctx, originKey{}, &r.origin)
	files, err := r.library.open(ctx)
	if err != nil {
		return depths, r.excuse(ctx, rules.Ending{}, err)
	}
	byEnding := map[rules.Ending][]int{}
	for i, p := range positions {
		if e := p.Ending(); files.Covers(p, m) && !r.origin.hasFailed(e) {
			byEnding[e] = append(byEnding[e], i)
		}
	}
	var reading sync.WaitGroup
	start := time.Now()
	for e, rows := range byEnding {
		reading.Go(func() {
			own := each(rows, func(i int) rules.Position { return positions[i] })
			found, err := r.library.depths(ctx, m, winner, own)
			if err != nil {
				_ = r.excuse(ctx, e, err) // the context's error is given below
				return
			}
			r.recall.learn(m, winner, own, found, fromFiles)
			r.origin.add(fromFiles)
			for n, i := range rows {
				depths[i] = found[n]
			}
		})
	}
	if reading.Wait(); time.Since(start) > blink {
		r.changed(r)
	}
	return depths, ctx.Err()
}

// excuse notes a failure of the files, which is an error only if the request has ended.
func (r *remote) excuse(ctx context.Context, e rules.Ending, err error) error {
	if ctx.Err() == nil {
		r.origin.fail(e, err)
	}
	return ctx.Err()
}

func (r *remote) solve(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if !slices.ContainsFunc(positions, func(p rules.Position) bool { return solve.Check(p) == nil }) {
		unknown := slices.Repeat([]metric.Depth{metric.Unknown}, len(positions))
		r.recall.learn(m, winner, positions, unknown, 0)
		return unknown, nil
	}
	learn := func(depths []metric.Depth) {
		r.recall.learn(m, winner, positions, depths, fromSolver)
		if slices.ContainsFunc(depths, func(d metric.Depth) bool { return d != metric.Pending && d != metric.Unknown }) {
			r.origin.add(fromSolver)
		}
	}
	params := depthsParams{subject: newSubject(m, winner, positions[0].Ending()), FENs: each(positions, rules.Position.FEN)}
	r.update(winner, new(progress))
	found, err := call[[]metric.Depth](ctx, r.peer, "depths", params, func(p progress) {
		learn(p.Depths)
		r.update(winner, &p)
	})
	learn(found)
	r.update(winner, nil)
	return found, err
}

// deepest gives the longest mate of a colour that is to move.
func (r *remote) deepest(ctx context.Context, winner board.Color, ending rules.Ending) (deepest, error) {
	byTurn, err := solveCall[[2]deepest](ctx, r, "deepest", winner, newSubject(metric.DTM, winner, ending))
	return byTurn[winner], err
}

// solveCall calls a method of winner's solver, whose progress counts as the source's. The parameters embed a [subject].
func solveCall[Result any](ctx context.Context, r *remote, name string, winner board.Color, params any) (Result, error) {
	r.update(winner, new(progress))
	defer r.update(winner, nil)
	return call[Result](ctx, r.peer, name, params, func(p progress) { r.update(winner, &p) })
}

func (r *remote) update(winner board.Color, p *progress) {
	r.mu.Lock()
	r.running[winner] = p
	r.mu.Unlock()
	if time.Since(r.began) >= blink {
		r.changed(r)
	}
}

// A report is the progress of a request to the engine.
type report struct {
	Solving *solving `json:"solving,omitempty"`
	Answer  *answer  `json:"answer,omitempty"`
	Moves   []step   `json:"moves,omitempty"`
	Unmoves []unmove `json:"unmoves,omitempty"`
}

type solving struct {
	Text  string  `json:"text"`
	Share float64 `json:"share,omitempty"`
}

// manySlices is the number from which the share of slices done says something about the time left.
const manySlices = 16

// solving puts the solvers' progress for people, a line for each. It is nil if none is at work.
func (r *remote) solving() *solving {
	r.mu.Lock()
	defer r.mu.Unlock()
	var lines []string
	var done, total int
	for _, p := range r.running {
		if p == nil || p.Ending == "" {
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
	switch {
	case r.running == [2]*progress{}:
		return nil
	case lines == nil:
		return &solving{Text: "Starting the solver"}
	}
	s := new(solving)
	if total >= manySlices {
		s.Share = float64(done) / float64(total)
		lines = append([]string{fmt.Sprintf("%d of %d tables solved", done, total)}, lines...)
	}
	s.Text = strings.Join(lines, "\n")
	return s
}
