package format

import (
	"math/bits"

	"maximin/tables/board"
)

// Brotli finds repeats of whole strings, but a table repeats itself in every direction at once and
// seldom for long. So brotli is given only what a prediction misses. docs/file-format.md gives every rule.
//
// Symbols rise as the side to move prefers their values. A plane's positions with White to move come first, and
// give each of Black's a floor: the best of his king's moves. Where that is the best move, it costs next to nothing.

// A predictor walks the planes of one side to move in order, to write their streams or to read them.
type predictor struct {
	*streams
	compass *compass
	count   *count
	// draw is the symbol of a draw, and last the latest other symbol that no voter offered.
	draw, last uint8
	// marks holds each position's symbol, or 0 if that was its floor, in this plane so far and beyond that in the one before.
	marks plane
	// recall gives the latest mark under each symbol of the guide.
	recall [256]uint8
}

// A task is one plane to write or read.
type task struct {
	symbols *plane
	stored  *[64]board.Set
	plights *line
	floors  *plane
	// guide, if not nil, is the same positions' DTM. Where that is guideDraw the value is a draw, and is not coded.
	guide     *plane
	guideDraw uint8
	writing   bool
}

// A poll is what the voters of earlier lines say of a line.
type poll struct {
	floor, lineWest, lineSouth, plane line
	// flags holds the first five flags, and above them which pairs of these three voters agree.
	flags line
	// marks and hits are the line's own. A cell's hits are the voters that were right there.
	marks, hits line
}

func (p *predictor) walk(t *task) {
	var hits plane
	var v poll
	after := afterLively
	for king := range p.compass.cells {
		west := p.compass.like(king, 0, t.plights)
		symbols, coded := &t.symbols[king], t.stored[king]
		// A position that is not coded takes after the line to the west.
		v.marks, v.hits, v.floor = p.marks[west], hits[west], t.floors[king]
		var agree, draws board.Set
		for i := range 8 {
			vote := greater(v.marks.word(i), v.floor.word(i))
			v.lineWest.set(i, vote)
			agree |= cellsOf(i, same(vote, symbols.word(i)))
			if t.guide != nil {
				draws |= cellsOf(i, same(t.guide[king].word(i), uint64(t.guideDraw)*ones))
			}
		}
		if coded &^= draws; coded != 0 {
			after = p.liveliness(after, t.writing, coded&^agree == 0)
		}
		lively := coded != 0 && after == afterLively
		// The writer's symbols end up as the reader's do, since they may guide another block.
		for i := range 8 {
			w := v.lineWest.word(i)
			if draws != 0 {
				w ^= (w ^ uint64(p.draw)*ones) & bytesOf(i, draws)
			}
			if t.writing {
				w ^= (w ^ symbols.word(i)) & bytesOf(i, coded)
			}
			symbols.set(i, w)
		}
		if lively {
			p.ask(&v, t, king, west, &hits)
			p.line(&v, symbols, coded, t.writing)
		}
		for cells := coded; lively && t.guide != nil && cells != 0; cells &= cells - 1 {
			p.recall[t.guide[king][cells.First()&63]] = v.marks[cells.First()&63]
		}
		p.marks[king], hits[king] = v.marks, v.hits
	}
}

// liveliness writes or reads whether a line is dull, which is to say that the line to the west is right throughout.
// It is guessed to be as the one before. The result is the stream for the next line.
func (p *predictor) liveliness(after int, writing, dull bool) int {
	switch {
	case writing && dull == (after == afterDull):
		p.runs[after]++
		return after
	case writing:
		p.put(after, 1)
	case p.runs[after] > 0:
		p.runs[after]--
		return after
	default:
		p.take(after)
	}
	return afterDull + afterLively - after
}

// ask completes a poll.
func (p *predictor) ask(v *poll, t *task, king int, west uint8, hits *plane) {
	south := p.compass.like(king, 1, t.plights) & 63
	hitsWest, hitsSouth := &hits[west&63], &hits[south]
	v.plane = p.marks[king&63]
	if t.guide == nil {
		for i := range 8 {
			v.flags.set(i, hitsWest.word(i)&(3*ones)|hitsSouth.word(i)&(3*ones)<<2)
		}
	} else {
		guide := &t.guide[king&63]
		for c, g := range guide {
			v.plane[c], v.flags[c] = p.recall[g], uint8(bit(g == guide[p.compass.west[c]&63])|bit(g == guide[p.compass.south[c]&63])<<1)
		}
		for i := range 8 {
			v.flags.set(i, v.flags.word(i)|same(guide.word(i), t.guide[west&63].word(i))<<2|same(guide.word(i), t.guide[south].word(i))<<3)
		}
	}
	for i := range 8 {
		a, b, c := v.lineWest.word(i), greater(p.marks[south].word(i), v.floor.word(i)), greater(v.plane.word(i), v.floor.word(i))
		v.lineSouth.set(i, b)
		v.plane.set(i, c)
		v.flags.set(i, v.flags.word(i)|hitsWest.word(i)&hitsSouth.word(i)&(ones<<voterPlane)|same(a, b)<<5|same(a, c)<<6|same(b, c)<<7)
	}
}

// line writes or reads the symbols of some cells.
func (p *predictor) line(v *poll, symbols *line, cells board.Set, writing bool) {
	count, compass, s := p.count, p.compass, p.streams
	for _, c := range compass.order {
		c &= 63
		west, south, floor := compass.west[c]&63, compass.south[c]&63, uint(v.floor[c])
		if cells&(1<<c) == 0 {
			v.marks[c], v.hits[c] = v.marks[west], v.hits[west]
			continue
		}
		a, b := atLeast(uint(v.marks[west]), floor), atLeast(uint(v.marks[south]), floor)
		d, e, f, known := uint(v.lineWest[c]), uint(v.lineSouth[c]), uint(v.plane[c]), uint(v.flags[c])
		agreeing := known>>5<<7 + (bit(b == d)+2*bit(b == e)+4*bit(b == f))<<4 + bit(a == b) + 2*bit(a == d) + 4*bit(a == e) + 8*bit(a == f)
		votes := uint64(a|b<<8|d<<16|e<<24) | uint64(f)<<32
		n := uint(count.partition[agreeing&(1<<pairs-1)])<<flags | known&31 | uint(v.hits[west]>>2)<<5 | uint(v.hits[south]>>2)<<8
		hits, grade := count.first[n]&(1<<voters-1), int(count.first[n]>>voters)
		symbol := uint8(votes >> (bits.TrailingZeros8(hits) & 7 * 8))
		switch {
		case writing && symbol == symbols[c]:
			s.runs[grade]++
		case !writing && s.runs[grade] > 0:
			s.runs[grade]--
		default:
			others := count.others[n]
			ballot := ballot{symbol, uint8(votes >> (others & 7 * 8)), uint8(votes >> (others >> 4 & 7 * 8))}
			if symbol = symbols[c]; writing {
				p.putMiss(grade, ballot, symbol)
			} else {
				symbol = p.takeMiss(grade, ballot)
			}
			hits = uint8(cellsOf(0, same(votes, uint64(symbol)*ones))) & (1<<voters - 1)
		}
		symbols[c], v.marks[c], v.hits[c] = symbol, symbol&uint8(bit(uint(symbol) == floor)-1), hits
	}
}
