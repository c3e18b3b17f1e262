package solve

import (
	"maximin/tables/metric"
	"maximin/tables/solve/internal/row"
)

// A link feeds a run with the results of one exit, by reading the child's journal depth by depth.
type link struct {
	*exit
	// child numbers the rows of the slice reached. from is its journal, or nil if it has no table.
	child      layout
	from       *journal
	stalemates *journal
	// feeds lists the rows that have the exit, and next holds each one's first unread record.
	feeds []feed
	next  []entry
	// reached is the greatest depth that has been read, and last the greatest that there is.
	reached, last int
	// lane, for an exit of the defender's that ends outside open, is the positions that still escape by it.
	// Only the rows that have the exit mean anything, and has lists those.
	lane bitmap
	has  []bool
	// second marks a link that shares the exit and the lane of the one before it.
	second bool
}

// A feed is a row, or a cube, and the child's row that it leads to.
type feed struct {
	row, source int32
	// back is the symmetry that turns the child's row to match.
	back uint8
}

// addLink prepares an exit. The child is nil if the attacker has nothing left to win with.
func (r *run) addLink(e *exit, child *table) {
	l := link{exit: e, child: newLayout(e.to), last: -1}
	if child != nil {
		l.from, l.stalemates, l.last = child.journals[e.reads()], child.stalemates, int(child.deepest[e.reads()].depth)
	}
	if e.zeroes && isBound(r.metric) {
		l.last = min(l.last, r.metric.K)
	}
	if !e.attacker && (e.kind == fixedMoves || e.kind == castles || e.kind == declines) {
		l.lane, l.has = r.pool.bitmap(r.rows), make([]bool, r.rows)
		if exits := &r.escapes[len(r.escapes)-1]; *exits == nil {
			*exits = r.pool.bitmap(r.rows)
		}
	}
	r.feed(l)
	if child != nil && e.kind == declines && child.spared[e.reads()] != nil {
		l.from, l.last, l.second = child.spared[e.reads()], -1, true
		for _, d := range child.drawn {
			l.last = max(l.last, int(l.from.depth(d.at)))
		}
		r.feed(l)
	}
}

// feed finds a link's feeds, and adds it unless it has nothing to do.
func (r *run) feed(l link) {
	if l.lane == nil && l.last < 0 {
		return
	}
	e := l.exit
	r.eachFeed(e, func(n int, p placement) {
		f := feed{row: int32(n)}
		if l.last >= 0 {
			source, symmetry := l.child.locate(e.carry(p), e.symmetry)
			f.source, f.back = int32(source), uint8(r.geo.inverse[symmetry])
		}
		if l.lane != nil {
			l.has[n] = true
		} else if l.from.first[f.source] == 0 {
			return
		}
		l.feeds = append(l.feeds, f)
	})
	l.next = make([]entry, len(l.feeds))
	r.links = append(r.links, l)
}

// eachFeed calls f with the rows that an exit feeds, and their placements. A capture by a free man
// feeds the rows in which he shares his victim's cell. A king's capture of a free man feeds the
// victim's cubes, so there f gets the number of a cube.
func (l *layout) eachFeed(e *exit, f func(n int, p placement)) {
	freeVictim := e.victim != noMan && e.victim < int(l.free)
	if freeVictim && e.kind == kingTakes {
		for n, rest := range l.cubes[e.victim] {
			if _, valid := l.occupied(rest, e.victim); valid {
				f(n, rest)
			}
		}
		return
	}
	for n := range l.rows {
		p, twice := l.place(n), noMan // twice is a free man who stands where the capture is made
		switch {
		case e.kind == pieceTakes:
			if twice = e.mover; p[e.mover] != l.cellOf(p, e.victim) {
				continue
			}
		case freeVictim:
			if twice = e.victim; p[e.victim] != e.target {
				continue
			}
		}
		if occupied, distinct := l.occupied(p, twice); distinct && occupied&^l.pinned&e.empty == 0 {
			f(n, p)
		}
	}
}

// beginLinks rewinds the links, and makes every legal exit of the defender's an escape.
func (r *run) beginLinks() {
	exits := r.escapes[len(r.escapes)-1]
	for n := 0; exits != nil && n < r.rows; n++ {
		*exits.at(n) = row.Row{}
	}
	for i := range r.links {
		l := &r.links[i]
		l.reached = -1
		r.crew.share(len(l.feeds), 256, func(w *worker, lo, hi int) {
			for i, f := range l.feeds[lo:hi] {
				if l.last >= 0 {
					l.next[lo+i] = l.from.first[f.source]
				}
				if l.lane != nil {
					r.beginLane(w, l, f)
					w.Merge(exits.at(int(f.row)), exits.at(int(f.row)), l.lane.at(int(f.row)), uint64(everywhere))
				}
			}
		})
	}
}

func (r *run) beginLane(w *worker, l *link, f feed) {
	n := int(f.row)
	lane := l.lane.at(n)
	if l.kind == declines {
		// Declining is an escape until the plain position is lost, unless there is no move to decline with.
		w.copy(lane, r.holding.at(n))
		source, symmetry := l.child.locate(l.carry(r.place(n)), l.symmetry)
		l.stalemates.each(w.Kernel, source, &w.x, func(int) {
			w.Turn(&w.z, &w.x, r.geo.inverse[symmetry], &w.y)
			w.Remove(lane, &w.z, uint64(everywhere))
		})
		return
	}
	// The child's fixed men are in its own frame, so its legal positions are found there and turned back.
	l.child.legalOpen(w, r.geo.turn(l.carry(r.place(n)), l.symmetry), &w.x)
	w.Turn(lane, &w.x, r.geo.inverse[l.symmetry], &w.y)
	r.before(w, l, n, lane)
}

// due gives the greatest depth of the child's that counts by now.
func (r *run) due(l *link) int {
	// t is the depth of the child's that this tick would take if the exit were a move within the slice.
	t := r.tick
	switch {
	case l.kind == declines && !l.attacker:
		t += r.lag
	case l.kind != declines && l.attacker:
		t--
	}
	switch kind := r.metric.Kind; {
	case kind == metric.Rule:
		return r.level
	case kind == metric.Mate || !l.zeroes || kind == metric.Conversion && !l.converts:
		return t
	case isBound(r.metric):
		return r.metric.K
	case kind == metric.Plies && t < metric.RulePlies:
		return metric.RulePlies
	}
	return endless
}

// follow takes in what is due from the attacker's exits, or from the defender's.
func (r *run) follow(attacker bool) {
	for i := range r.links {
		l := &r.links[i]
		due := r.due(l)
		if l.attacker != attacker || l.reached >= min(due, l.last) {
			continue
		}
		l.reached = due
		r.crew.share(len(l.feeds), 128, func(w *worker, lo, hi int) {
			for i := lo; i < hi; i++ {
				if e := l.next[i]; e != 0 && e.depth() <= due {
					x := &w.x
					w.copy(x, &w.None)
					for e != 0 && e.depth() <= due {
						e = l.from.read(w.Kernel, e, x)
					}
					l.next[i] = e
					if back := l.feeds[i].back; back != 0 {
						x = &w.z
						w.Turn(x, &w.x, int(back), &w.y)
					}
					r.arrive(w, l, int(l.feeds[i].row), x)
				}
			}
		})
	}
}
