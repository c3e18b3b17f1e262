package solve

import (
	"math"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
)

// A run is the solve of one table, which advances a tick at a time and can pause between ticks.
//
// At tick t the attacker wins where he has a move into the losses of depth t-1. Then the defender
// loses where he has no move into what is still open. In a metric that counts the winner's moves those
// losses have depth t. In plies they have depth t+1, so two waves run at once, an even and an odd one.
// Beyond that, a metric only decides at which tick the results of an exit come in: see [run.due].
type run struct {
	*table
	crew crew
	pool *pool
	// open is the positions with the attacker to move that are not yet won,
	// and holding those with the defender to move that are not yet lost.
	open, holding bitmap
	// marks says which rows the defender must look at again.
	marks []mark
	// fronts holds the latest losses: one frontier, or in plies one for each wave.
	fronts []frontier
	// escapes[i] is where the defender has a move into open by a free man after the ith, or by an exit.
	// The last is nil if no exit of his needs one.
	escapes []bitmap
	// unseen, by outcome, is the positions that the journal has yet to be told of. It is needed
	// for wins, which several passes find, and under the Rule metric, which finds everything many times.
	unseen [2]bitmap
	links  []link
	// homes is where each king may stand, by colour.
	homes [2]board.Set
	// locks guards each row, where several workers can reach one in the same pass. Otherwise it is nil.
	locks []sync.Mutex
	hands []hand

	// tick is the next tick, or -1 before the mates are found.
	tick int
	// limit is the last tick that the move rule allows.
	limit int
	// level is the move rule now being tried, under the Rule metric. Otherwise it is 0.
	level int
	// lag is how much deeper the losses of a tick are than its wins.
	lag int
	// muted is set while the run goes over what an earlier one has recorded.
	muted bool
	// notesWins says whether the attack must keep track of the deepest win. Otherwise recording does.
	notesWins bool
}

// A mark says why a row needs another look.
type mark = uint8

const (
	// won: some of its open positions are won, which bears on every row with a move into it.
	won mark = 1 << iota
	// taken: the same for a row that holds the positions after a capture by one of the defender's free men.
	taken
	// cornered: the king has fewer captures, or fewer steps that give up castling.
	cornered
	// narrowed: the next bitmap of escapes has shrunk.
	narrowed

	anyMark = won | taken | cornered | narrowed
)

// A frontier is the losses of one depth. Only its marked rows mean anything.
type frontier struct {
	rows  bitmap
	marks []mark
	// busy is false if no row is marked.
	busy bool
}

// A hand is one worker's share of a run's results.
type hand struct {
	pens       [2]pen
	stalemates pen
	spared     [2]pen
	deepest    [2]extreme
	tally      *tally
	// marked and lost say whether the worker has marked a row, or added to a frontier, since they were last read.
	marked, lost bool
	_            [64]byte // keeps other workers off this one's cache lines
}

const endless = math.MaxInt16

// start makes the run of a table, whose children stand in the order of its exits.
func start(t *table, exits []exit, c crew) *run {
	r := &run{table: t, crew: c, pool: c[0].pool, tick: -1, hands: make([]hand, len(c))}
	r.homes = [2]board.Set{t.home(board.White), t.home(board.Black)}
	r.open, r.holding, r.marks = r.pool.bitmap(t.rows), r.pool.bitmap(t.rows), make([]mark, t.rows)
	if t.metric.Kind == metric.Plies {
		r.lag = 1
	}
	for range 1 + r.lag {
		r.fronts = append(r.fronts, frontier{rows: r.pool.bitmap(t.rows), marks: make([]mark, t.rows)})
	}
	r.escapes = make([]bitmap, max(t.defenders, 1))
	for i := range len(r.escapes) - 1 {
		r.escapes[i] = r.pool.bitmap(t.rows)
	}
	for o, rows := range t.kept.rows {
		if rows != (cover{}) && !t.large() {
			t.journals[o] = newJournal(t.rows)
		}
	}
	if t.pawns() > 1 {
		t.stalemates = newJournal(t.rows)
		if t.drawn != nil {
			t.spared = [2]*journal{newJournal(t.rows), newJournal(t.rows)}
		}
	}
	r.notesWins = t.metric.Kind != metric.Rule && t.drawn == nil
	if t.kept.rows[win] != (cover{}) || t.kept.counts {
		r.unseen[win] = r.pool.bitmap(t.rows)
	}
	if t.metric.Kind == metric.Rule {
		r.level, r.unseen[loss] = t.metric.K, r.pool.bitmap(t.rows)
	}
	for i := range r.hands {
		if r.hands[i].deepest = [2]extreme{noExtreme, noExtreme}; t.kept.counts {
			r.hands[i].tally = new(tally)
		}
	}
	for i := range exits {
		r.addLink(&exits[i], t.children[i])
	}
	if t.crowded() && len(c) > 1 {
		r.locks = make([]sync.Mutex, t.rows)
	}
	return r
}

// runBytes gives the memory that the run of a slice without fixed men takes, besides its children and its journals.
func (s *slice) runBytes(m metric.Metric, wins bool) int64 {
	const bookkeeping = 160 // for each row: marks, locks, feeds, folds and places in spools
	bitmaps := 2 + max(int64(s.defenders), 1)
	if wins {
		bitmaps++
	}
	if m.Kind == metric.Plies || m.Kind == metric.Rule {
		bitmaps++
	}
	return int64(s.findFolding().rows) * (bitmaps*rowBytes + bookkeeping)
}

// step does one tick, and reports whether the table is complete.
func (r *run) step() (complete bool) {
	if r.pass(); r.tick <= r.limit && r.busy() {
		return false
	}
	if r.metric.Kind == metric.Rule && r.limit != endless {
		r.level, r.tick = r.level+1, -1
		return false
	}
	r.finish()
	return true
}

// pass does the passes of one tick.
func (r *run) pass() {
	r.crew.use(r.geo)
	if r.tick < 0 {
		r.begin()
		r.defend(0, true)
	} else {
		if r.tick > 0 {
			r.attack(r.front(r.tick - 1))
		}
		r.follow(false)
		r.defend(r.tick+r.lag, false)
	}
	r.tick++
}

// begin makes every legal position undecided.
//
// The Rule metric begins many times. It solves under a rule of 0 moves, then 1, 2 and so on, and a
// position's depth is the first rule under which it is won. Once the rule is as long as any that a
// child needs, a longer one only adds ticks, so the last solve runs to its end.
func (r *run) begin() {
	r.limit = endless
	if r.metric.Kind == metric.Zeroing && r.metric.K > 0 {
		r.limit = r.metric.K
	}
	for i := range r.links {
		if r.metric.Kind == metric.Rule && r.links[i].last > r.level {
			r.limit = r.level
		}
	}
	first := r.metric.Kind != metric.Rule || r.level == r.metric.K
	r.crew.share(r.rows, 256, func(w *worker, lo, hi int) {
		for n := lo; n < hi; n++ {
			r.beginRow(w, n, first)
		}
	})
	for i := range r.fronts {
		r.fronts[i].clear()
	}
	r.hands[0].marked = true
	r.beginLinks()
}

func (r *run) beginRow(w *worker, n int, first bool) {
	p, open, holding := r.place(n), r.open.at(n), r.holding.at(n)
	if !p.within(r.geo.Size) {
		return
	}
	r.legalOpen(w, p, open)
	clearWords(open, ^r.homes[board.White])
	if _, distinct := r.occupied(p, noMan); distinct {
		r.legalHolding(w, p, holding)
		if r.homes != [2]board.Set{everywhere, everywhere} {
			w.Merge(holding, holding, holding, uint64(r.homes[board.Black]))
			clearWords(holding, ^r.homes[board.White])
		}
	}
	r.marks[n] = anyMark
	if first && r.watches(p) {
		w.copy(r.unseen[win].at(n), open)
	}
	if first && r.unseen[loss] != nil {
		w.copy(r.unseen[loss].at(n), holding)
	}
}

// watches reports whether the wins of a placement are to be recorded.
func (r *run) watches(p placement) bool { return r.kept.counts || r.kept.rows[win].has(p) }

func (r *run) lock(n int) {
	if r.locks != nil {
		r.locks[n].Lock()
	}
}

func (r *run) unlock(n int) {
	if r.locks != nil {
		r.locks[n].Unlock()
	}
}

func (r *run) front(depth int) *frontier { return &r.fronts[depth&r.lag] }

func (f *frontier) clear() {
	clear(f.marks)
	f.busy = false
}

// busy reports whether another tick could decide anything.
func (r *run) busy() bool {
	for i := range r.links {
		if r.links[i].reached < r.links[i].last {
			return true
		}
	}
	return r.fronts[0].busy || r.fronts[r.lag].busy
}

// finish gathers the workers' results into the table, and frees the run.
func (r *run) finish() {
	t := r.table
	t.deepest = [2]extreme{noExtreme, noExtreme}
	for i := range r.hands {
		h := &r.hands[i]
		for o, j := range t.journals {
			if t.deepest[o].merge(h.deepest[o]); j != nil {
				j.finish(r.pool, &h.pens[o])
			}
			if t.spared[o] != nil {
				t.spared[o].finish(r.pool, &h.spared[o])
			}
		}
		if t.stalemates != nil {
			t.stalemates.finish(r.pool, &h.stalemates)
		}
		if i > 0 && t.kept.counts {
			r.hands[0].tally.merge(h.tally)
		}
	}
	t.tally = r.hands[0].tally
	r.release()
}

func (r *run) release() {
	bitmaps := append([]bitmap{r.open, r.holding, r.unseen[win], r.unseen[loss]}, r.escapes...)
	for i := range r.fronts {
		bitmaps = append(bitmaps, r.fronts[i].rows)
	}
	for i := range r.links {
		if !r.links[i].second {
			bitmaps = append(bitmaps, r.links[i].lane)
		}
	}
	for _, b := range bitmaps {
		r.pool.give(b...)
	}
	r.run = nil
}
