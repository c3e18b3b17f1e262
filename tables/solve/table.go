package solve

import (
	"container/list"
	"math/bits"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/solve/internal/row"
)

// A key names a table: the attacker's wins in one slice, by one metric.
type key struct {
	slice
	metric metric.Metric
	// drawn stands for the positions of SP that the slice can reach. It is 0 in the plain game.
	drawn uint64
}

func keyOf(s slice, m metric.Metric) key {
	if m == metric.DTC && s.pawns() == 0 {
		m = metric.DTZ // the same thing, solved once
	}
	return key{slice: s, metric: m}
}

// A cover is some rows of a slice: those in which any free man stands in his set.
type cover [maxFree]board.Set

var whole = cover{everywhere, everywhere, everywhere, everywhere}

func (c cover) has(p placement) bool {
	return c[0].Has(p[0]) || c[1].Has(p[1]) || c[2].Has(p[2]) || c[3].Has(p[3])
}

// A demand says what a table must keep. An ending reached by promotion is needed only with the new
// piece on one cell, and only with one side to move: a sixteenth of it.
type demand struct {
	rows [2]cover // by outcome
	// counts asks for a tally, which a table that keeps everything can also make afterwards.
	counts bool
}

var everything = demand{rows: [2]cover{whole, whole}}

func (d demand) and(other demand) demand {
	for o := range d.rows {
		for i := range d.rows[o] {
			d.rows[o][i] |= other.rows[o][i]
		}
	}
	d.counts = d.counts || other.counts
	return d
}

func (d demand) meets(other demand) bool { return d.rows == everything.rows || d.and(other) == d }

// A table is the solved depths of a slice, or those found so far.
type table struct {
	layout
	metric metric.Metric
	// print is [key.drawn], and drawn lists the slice's own positions of SP in order.
	print uint64
	drawn []drawn
	kept  demand
	// journals is indexed by outcome. It is nil where nothing is kept.
	journals [2]*journal
	// spools take their place in a large table.
	spools [2]*spool
	// stalemates and spared are kept where a capture in passing could make a difference to them.
	stalemates *journal
	spared     [2]*journal
	deepest    [2]extreme
	tally      *tally
	// run is the unfinished solve, or nil once the table is complete.
	run *run

	// children are the tables that its exits lead to, held while it is being solved. A table that
	// keeps its losses but not its wins holds them for good, since it finds a win by trying each move.
	// A table of Chess(SP) has the plain game's as one more.
	children []*table
	// holders counts the cache and the other tables that hold this one.
	holders int
	age     *list.Element
	heap    int64
}

func (t *table) key() key { return key{t.slice, t.metric, t.print} }

// searches reports whether the table finds its wins from its losses.
func (t *table) searches() bool {
	return t.symmetric() && !t.large() && t.kept.rows[loss] == whole && t.kept.rows[win] != whole
}

// An extreme is the greatest depth seen and its first position, so that it does not depend on
// the order in which workers find them.
type extreme struct {
	depth metric.Depth
	at    spot
}

var noExtreme = extreme{depth: metric.NoWin}

// wants reports whether positions of a row at some depth could change e.
func (e *extreme) wants(depth, r int) bool {
	return depth > int(e.depth) || depth == int(e.depth) && r <= e.at.row()
}

func (e *extreme) merge(other extreme) {
	if other.depth > e.depth || other.depth == e.depth && other.at < e.at {
		*e = other
	}
}

// see takes in the positions that a and b have in common, within keep.
func (e *extreme) see(depth, r int, a, b *row.Row, keep board.Set) {
	for word := range a {
		if both := a[word] & b[word] & uint64(keep); both != 0 {
			e.merge(extreme{metric.Depth(depth), spotAt(r, board.Cell(word), board.Cell(bits.TrailingZeros64(both)))})
			return
		}
	}
}

// trim gives up the rows that a demand does not cover.
func (t *table) trim(pool *pool, d demand) {
	for o, old := range t.journals {
		if old == nil || d.rows[o] == t.kept.rows[o] {
			continue
		}
		t.journals[o] = nil
		if d.rows[o] != (cover{}) {
			j, p := newJournal(t.rows), new(pen)
			for r := range t.rows {
				if d.rows[o].has(t.place(r)) {
					old.eachPacked(r, func(depth int, packed *row.Packed) { j.put(pool, p, r, depth, packed) })
				}
			}
			j.finish(pool, p)
			t.journals[o] = j
		}
		old.free(pool)
	}
	t.kept.rows = d.rows
}

// eachPacked calls f with every record of a row, by rising depth. Only a large table can fail.
func (t *table) eachPacked(o outcome, n int, f func(depth int, p *row.Packed)) error {
	if t.large() {
		return t.spools[o].each(n, f)
	}
	t.journals[o].eachPacked(n, f)
	return nil
}

// allJournals lists the journals that the table has.
func (t *table) allJournals() (list []*journal) {
	for _, j := range []*journal{t.journals[win], t.journals[loss], t.stalemates, t.spared[win], t.spared[loss]} {
		if j != nil {
			list = append(list, j)
		}
	}
	return list
}
