package solve

import (
	"context"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
)

// A task is a plan, and the question that it is for.
type task struct {
	*plan
	winner board.Color
	// answer reads a goal's table, which may be incomplete, and reports whether it has all it needs of it.
	answer func(*table) bool
	// depths and what found gives are passed on to Progress.
	depths []metric.Depth
	found  func(running *table) [2][]int64
	// crowded is set once making room has failed, until a finished job makes it worth another try.
	crowded bool
}

func (s *Solver) newTask(winner board.Color, answer func(*table) bool) *task {
	return &task{plan: &plan{cache: &s.cache, game: s.game(winner), jobs: map[key]*job{}}, winner: winner, answer: answer}
}

// execute works through a task until every goal is answered.
func (s *Solver) execute(ctx context.Context, t *task) error {
	for _, j := range t.jobs {
		if j.drawn != 0 && j.metric.Kind == metric.Rule {
			return &LimitError{"Chess(SP) has no move rule, and so no DTR"}
		}
		if j.isGoal && !j.expanded {
			t.consult(j)
		}
	}
	t.sort()
	for i, j := range t.todo {
		var err error
		switch t.current = j; {
		case j.done:
		case j.large():
			err = s.solveLarge(ctx, t, j)
		case j.big():
			err = s.solveBig(ctx, t, j)
		default:
			err = s.solveSmall(ctx, t, t.todo[i:])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// consult offers a job's table to the question.
func (t *task) consult(j *job) {
	if j.isGoal && t.answer(t.cache.tables[j.key]) {
		j.isGoal = false
	}
}

// complete hands on a table that has just been completed.
func (t *task) complete(j *job, table *table) {
	t.cache.settle(table)
	j.finish()
	t.consult(j)
	t.crowded = false
}

// create puts a job's empty table in the cache, and gives it with its exits.
func (t *task) create(j *job) (*table, []exit) {
	exits := j.exits()
	created := &table{layout: newLayout(j.slice), metric: j.metric, print: j.drawn, kept: t.keeps(j), children: make([]*table, len(exits))}
	for i := range exits {
		created.children[i] = t.cache.find(t.next(j, &exits[i]))
	}
	if j.drawn != 0 {
		created.drawn, created.children = t.game.spots[j.slice], append(created.children, t.cache.find(keyOf(j.slice, j.metric)))
	}
	t.cache.add(created)
	return created, exits
}

// solveBig solves one table with the whole crew, going on from where an earlier call paused. It pauses
// in turn when the context ends, or when the table has answered its goal and no other job reads it.
func (s *Solver) solveBig(ctx context.Context, t *task, j *job) error {
	table := s.cache.find(j.key)
	if need, _ := t.needs(j.key); table == nil || !table.kept.meets(need) {
		if err := s.restore(ctx, t, j); err != nil {
			return err
		}
		if err := s.unpause(ctx, t, j); err != nil {
			return err
		}
		var exits []exit
		table, exits = t.create(j)
		s.makeRoom(t, int64(table.rows)*rowBytes*usualBitmaps)
		table.run = start(table, exits, s.crew)
		if j.drawn != 0 && j.metric == metric.DTM && table.children[len(exits)] != nil {
			table.run.branch(table.children[len(exits)], t.game.reachOf(j.slice).since)
		}
	}
	for table.run != nil {
		if t.consult(j); !j.isGoal && j.readers == 0 {
			j.finish()
			return nil
		}
		if err := s.report(ctx, t, j, max(table.run.tick-1, table.run.level, 0)); err != nil {
			return err
		}
		// A tick adds at most about a bitmap to each journal.
		s.makeRoom(t, int64(table.rows)*rowBytes)
		table.run.step()
	}
	t.complete(j, table)
	return nil
}

// unpause completes the other paused solves of a job's slice in the plain game, if memory is getting short.
// Their bitmaps would otherwise crowd out a table, and whoever walks along a line needs both at every move.
func (s *Solver) unpause(ctx context.Context, t *task, j *job) error {
	for k, table := range s.cache.tables {
		if table.run == nil || k.slice != j.slice || k == j.key || k.drawn != 0 || s.cache.bytes() < s.cache.budget/2 {
			continue
		}
		for table.run != nil {
			if err := s.report(ctx, t, j, 0); err != nil {
				return err
			}
			table.run.step()
		}
		s.cache.settle(table)
	}
	return nil
}

// restore solves again those of a job's children that were dropped to make room.
func (s *Solver) restore(ctx context.Context, t *task, j *job) error {
	again := s.newTask(t.winner, func(t *table) bool { return t.run == nil })
	again.depths, again.found = t.depths, t.found
	for _, child := range j.children {
		if s.cache.tables[child.key] == nil {
			need, _ := t.needs(child.key)
			again.want(child.key, need)
		}
	}
	again.outer = t.plan
	return s.execute(ctx, again)
}

const (
	// usualBitmaps is how many bitmaps most runs take, and usualJournals as many as both journals may come to.
	usualBitmaps, usualJournals = 4, 20
	// batchRows and batchJobs keep a batch of small tables to some tens of milliseconds.
	batchRows, batchJobs = 2048, 128
)

// solveSmall solves the first of some jobs and those next to it that are ready too, each on one worker.
func (s *Solver) solveSmall(ctx context.Context, t *task, jobs []*job) error {
	if err := s.report(ctx, t, jobs[0], 0); err != nil {
		return err
	}
	type member struct {
		job   *job
		table *table
		exits []exit
	}
	var batch []member
	rows := 0
	for _, j := range jobs[:min(len(jobs), batchJobs)] {
		if j.big() || rows > batchRows {
			break
		}
		if !j.done && j.ready() {
			table, exits := t.create(j)
			batch, rows = append(batch, member{j, table, exits}), rows+table.rows
		}
	}
	s.makeRoom(t, int64(rows)*rowBytes*(usualBitmaps+usualJournals))
	s.crew.share(len(batch), 1, func(w *worker, lo, hi int) {
		crew := w.alone()
		if len(batch) == 1 {
			crew = s.crew
		}
		for _, m := range batch[lo:hi] {
			for m.table.run = start(m.table, m.exits, crew); m.table.run != nil; {
				m.table.run.step()
			}
		}
	})
	for _, m := range batch {
		t.complete(m.job, m.table)
	}
	return nil
}

func (s *Solver) makeRoom(t *task, more int64) {
	t.crowded = t.crowded || !s.cache.makeRoom(t.plan, more)
}

// reportEvery is the least time between calls of Progress.
const reportEvery = 15 * time.Millisecond

// report calls Progress if it is time to, and gives the context's error.
func (s *Solver) report(ctx context.Context, t *task, j *job, depth int) error {
	if s.progress != nil && time.Since(s.reported) >= reportEvery {
		whole := t.plan
		for whole.outer != nil {
			whole = whole.outer
		}
		p := Progress{
			Ending: j.ending(t.winner), Winner: t.winner, Metric: j.metric, Depth: depth,
			Done: whole.current.turn, Total: len(whole.todo), Reserved: s.cache.pool.reserved(), Depths: t.depths,
		}
		if isBound(j.metric) {
			p.Metric = metric.Syzygy
		}
		if t.found != nil {
			p.Found = t.found(s.cache.tables[j.key])
		}
		s.progress(p)
		s.reported = time.Now()
	}
	return ctx.Err()
}
