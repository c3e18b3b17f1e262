package store

import (
	"sync"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// pageEntries is the number of entries of a directory that are read together.
const pageEntries = 128

// A table is one file, and the places of its cached parts.
type table struct {
	file   format.File
	ending rules.Ending
	metric metric.Metric
	// guide is the DTM table that decoding this one needs, and follower the table that this one guides.
	guide, follower *table

	// The rest is made on first use.
	once sync.Once
	*format.Table
	pages, blocks []slot
}

func (t *table) prepare() {
	t.Table = format.NewTable(t.ending, t.metric)
	t.pages, t.blocks = make([]slot, (t.Blocks()+pageEntries-1)/pageEntries), make([]slot, t.Blocks())
	if t.guide != nil {
		t.guide.once.Do(t.guide.prepare)
	}
}

// A drawer is a table as it serves the positions of some material on one board.
type drawer struct {
	*table
	board *board.Board
	// swapped says, by the side to move, whether a position is found under its colour swap. Where both
	// sides have the same men, White to move serves both, and is the sooner decoded.
	swapped [2]bool
}

// A shelf finds tables by material, and by name. It does not change.
type shelf struct {
	drawers map[rules.Material][]drawer
	named   map[string]*table
	men     int
}

func newShelf(files []format.File) shelf {
	s := shelf{drawers: map[rules.Material][]drawer{}, named: map[string]*table{}}
	dtm := map[rules.Ending]*table{}
	var guided []*table
	for _, file := range files {
		t := &table{file: file}
		t.ending, t.metric, _ = format.ParseFileName(file.Name)
		switch t.metric {
		case metric.Syzygy:
			guided = append(guided, t)
			continue
		case metric.DTM:
			dtm[t.ending] = t
		}
		s.add(t)
	}
	for _, t := range guided {
		if t.guide = dtm[t.ending]; t.guide != nil {
			t.guide.follower = t
			s.add(t)
		}
	}
	return s
}

func (s *shelf) add(t *table) {
	s.men, s.named[t.file.Name] = max(s.men, t.ending.Men()), t
	even := t.ending == t.ending.SwapColors()
	for swap, e := range []rules.Ending{t.ending, t.ending.SwapColors()} {
		s.drawers[e.Material()] = append(s.drawers[e.Material()], drawer{t, e.Board(), [2]bool{swap == 1, swap == 1 || even}})
	}
}

// find gives the table that holds a position, if any does, ready for use.
func (s *shelf) find(p *rules.Position, m metric.Metric) (t *table, swapped bool) {
	if p.Occupied().Count() > s.men || p.Castling() != 0 {
		return nil, false
	}
	home := p.Board()
	if home != home.Base() {
		home = format.Home(p.Ending())
	}
	for _, d := range s.drawers[rules.MaterialOf(p)] {
		if d.metric == m && d.board == home {
			d.once.Do(d.prepare)
			return d.table, d.swapped[p.Turn()&1]
		}
	}
	return nil, false
}
