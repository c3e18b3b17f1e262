package solve

import (
	"cmp"
	"math"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A plan is the tables that some goals need, in an order that can solve them.
type plan struct {
	cache *cache
	game  *drawing
	jobs  map[key]*job
	// todo lists the jobs whose tables the cache lacks. Once sorted, each follows all that it reads.
	todo []*job
	// current is the job in hand. outer is the plan that waits for this one, if any.
	current *job
	outer   *plan
}

// A job is one table of a plan.
type job struct {
	key
	// wanted is what the goals ask of the table itself, until they are answered.
	wanted demand
	isGoal bool
	// readers counts the exits into the table from jobs that are not done. For a table that may be kept
	// in part, reads says what each of them needs.
	readers int
	reads   []read
	// children lists the jobs that its exits lead to, once it is known that it must be solved.
	children       []*job
	expanded, done bool
	// turn is its place in the plan's order, which goes by material and stage.
	turn, stage int
	material    rules.Ending
}

type read struct {
	by *job
	demand
}

// next names the table that an exit from a job's leads to.
func (p *plan) next(j *job, e *exit) key {
	switch {
	case e.zeroes && isBound(j.metric):
		return keyOf(e.to, metric.DTM)
	case j.drawn == 0:
		return keyOf(e.to, j.metric)
	}
	return p.game.key(e.to, j.metric)
}

// want adds a goal.
func (p *plan) want(k key, d demand) {
	j := p.job(k)
	j.wanted, j.isGoal = j.wanted.and(d), true
	p.check(j, d)
}

func (p *plan) job(k key) *job {
	j := p.jobs[k]
	if j == nil {
		j = &job{key: k}
		p.jobs[k] = j
	}
	return j
}

// check schedules a job, and all that it needs, unless the cache already meets a demand on it.
func (p *plan) check(j *job, d demand) {
	if t := p.cache.find(j.key); j.expanded || t != nil && t.run == nil && t.kept.meets(d) {
		return
	}
	j.expanded = true
	exits := j.exits()
	for i := range exits {
		e := &exits[i]
		if e.to.hopeless() {
			continue
		}
		child := p.job(p.next(j, e))
		j.children = append(j.children, child)
		child.readers++
		need := everything
		if child.partial() {
			need = e.demand()
			child.reads = append(child.reads, read{j, need})
		}
		p.check(child, need)
	}
	p.todo = append(p.todo, j)
}

// demand gives what an exit reads of its child.
func (e *exit) demand() (d demand) {
	rows := &d.rows[e.reads()]
	*rows = whole
	for i, from := range e.sources[:e.to.free] {
		if board.Cell(from) >= anywhere {
			continue
		}
		// This man is known to stand on one cell. A probe may number like men either way, so all are covered.
		cells := e.to.geo.Symmetries[e.symmetry][from].Set()
		if e.to.symmetric() {
			cells = e.to.geo.orbit(cells)
		}
		*rows = cover{}
		for k, m := range e.to.men[:e.to.free] {
			if m == e.to.men[i] {
				rows[k] = cells
			}
		}
	}
	return d
}

// needs gives what is still to be asked of a table, and whether anything is.
func (p *plan) needs(k key) (d demand, needed bool) {
	if p.outer != nil {
		d, needed = p.outer.needs(k)
	}
	j := p.jobs[k]
	if j == nil {
		return d, needed
	}
	if j.isGoal {
		d = d.and(j.wanted)
	}
	for _, r := range j.reads {
		if !r.by.done {
			d = d.and(r.demand)
		}
	}
	return d, needed || j.isGoal || j.readers > 0
}

// wait gives the number of jobs until a table is next read, or 0 if it is in use or a goal.
func (p *plan) wait(k key) int {
	wait := math.MaxInt
	if p.outer != nil {
		wait = p.outer.wait(k)
	}
	j := p.jobs[k]
	if j == nil {
		return wait
	}
	if j.isGoal || j == p.current {
		return 0
	}
	for _, r := range j.reads {
		if !r.by.done {
			wait = min(wait, r.by.turn-p.current.turn)
		}
	}
	return wait
}

// finish notes that a job's table is complete.
func (j *job) finish() {
	j.done = true
	for _, child := range j.children {
		child.readers--
	}
}

// ready reports whether every table that a job reads is complete.
func (j *job) ready() bool {
	return !slices.ContainsFunc(j.children, func(child *job) bool { return child.expanded && !child.done })
}

// sort orders the jobs ending by ending, each as soon as those that it turns into are done, so that
// few tables must be kept at once. Within an ending the most advanced slices come first, which also
// puts side by side those that can be solved at the same time.
func (p *plan) sort() {
	endings := map[rules.Ending][]*job{}
	for _, j := range p.todo {
		j.material = j.ending(board.White)
		endings[j.material] = append(endings[j.material], j)
	}
	var order []*job
	var visit func(e rules.Ending)
	visit = func(e rules.Ending) {
		jobs := endings[e]
		delete(endings, e)
		for _, j := range jobs {
			for _, child := range j.children {
				if child.expanded {
					visit(child.material)
				}
			}
		}
		slices.SortStableFunc(jobs, func(a, b *job) int {
			return cmp.Or(a.findStage()-b.findStage(), cmp.Compare(min(a.drawn, 1), min(b.drawn, 1)))
		})
		order = append(order, jobs...)
	}
	for _, j := range slices.Backward(p.todo) {
		visit(j.material)
	}
	for turn, j := range order {
		j.turn = turn
	}
	p.todo = order
}

// findStage gives the length of the longest chain of jobs of its own ending that ends in this one.
func (j *job) findStage() int {
	if j.stage == 0 {
		j.stage = 1
		for _, child := range j.children {
			if child.expanded && child.material == j.material {
				j.stage = max(j.stage, child.findStage()+1)
			}
		}
	}
	return j.stage
}

// roomyBytes is the budget from which every table keeps everything, so that no later question solves it again.
const roomyBytes = 1 << 30

// keeps gives what a job's table is to keep.
func (p *plan) keeps(j *job) demand {
	d, _ := p.needs(j.key)
	if !j.partial() || p.cache.budget >= roomyBytes || j.metric.Kind == metric.Rule {
		return d.and(everything)
	}
	if old := p.cache.tables[j.key]; old != nil && !d.counts {
		d = d.and(demand{rows: old.kept.rows})
	}
	return d
}
