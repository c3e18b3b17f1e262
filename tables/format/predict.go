package format

import (
	"math/bits"

	"maximin/tables/board"
)

// Brotli finds repeats of whole strings, but a table repeats itself in every direction at once and
// seldom for long. So brotli is given only what a prediction misses.
//
// Eight earlier positions vote on each value: those with the same waiting king in six earlier lines,
// where a man stands one step away, and those of the same line with that king a step west and a step
// south. A voter weighs more the more often it was right nearby. The eight sit in the bytes of one word,
// so that all are compared and weighed at once. docs/file-format.md gives every rule and number.

// A plane holds a byte for each position of a block, by line and by the cell of the waiting king.
type plane [BlockLines][64]uint8

const (
	ones  = 0x0101010101010101
	highs = 0x8080808080808080
	// lineVoters marks the bytes of the six voters from earlier lines.
	lineVoters = 0x0000010101010101
	// recalled marks the byte of the voter that, in a guided block, recalls the last value with the same guide.
	recalled = 0xff << 24
)

// back is how many lines before a position's own its first six voters lie.
var back = [6]int{1, 8, 9, 7, 64, 512}

// same gives 1 in each byte in which a and b agree.
func same(a, b uint64) uint64 {
	x := a ^ b
	return ^((x&^highs + ^uint64(highs)) | x) & highs >> 7
}

// steady counts the earlier lines that vote alike on two cells.
func steady(a, b uint64) uint64 { return same(a, b) & lineVoters * ones >> 56 }

// voters sets out[c] to the votes of earlier lines on cell c of line n.
func (p *plane) voters(n int, out *[64]uint64) {
	var lines [len(back)]*[64]uint8
	for k, distance := range back {
		if distance > n {
			distance = 1
		}
		lines[k] = &p[(n-distance)&(BlockLines-1)] // for line 0 that is the last, which is still all zeros
	}
	a, b, c, d, e, f := lines[0], lines[1], lines[2], lines[3], lines[4], lines[5]
	for i := range out {
		out[i] = uint64(a[i]) | uint64(b[i])<<8 | uint64(c[i])<<16 | uint64(d[i])<<24 | uint64(e[i])<<32 | uint64(f[i])<<40
	}
}

// A ballot is the three values with the most weight, each as (its weight + 1) << 8 | value, or 0 if there are fewer.
type ballot struct{ first, second, third int }

func count(votes, weights uint64) (b ballot) {
	even, odd := weights&0x00ff00ff00ff00ff, weights>>8&0x00ff00ff00ff00ff
	for left := uint64(ones); left != 0; {
		value := votes >> (bits.TrailingZeros64(left) & 56) & 0xff
		agree := same(votes, value*ones)
		left, agree = left&^agree, agree*0xff
		key := int((even&agree+odd&(agree>>8))*0x0001000100010001>>48+1)<<8 | int(value)
		b = ballot{max(b.first, key), max(b.second, min(b.first, key)), max(b.third, min(b.second, key))}
	}
	return b
}

// grades is the number of degrees of confidence in a ballot. Each has a stream of its own.
const grades = 6

// gradeOf gives the grade of a margin, in steps of 8.
var gradeOf = [32]uint8{0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5}

// grade says how far the first value leads. A draw that leads clearly is surer than other values.
func (b ballot) grade(draw uint8) int {
	grade := int(gradeOf[min(max(b.first>>8-b.second>>8*5/4-b.third>>8*3/4, 0)>>3, 31)])
	if uint8(b.first) == draw && grade >= 2 {
		grade = min(grade+1, grades-1)
	}
	return grade
}

// A predictor walks a plane in order, to write its streams or to read them.
type predictor struct {
	// values is the plane so far. Positions that a file does not hold are filled in, so that they too can vote.
	values *plane
	stored *[BlockLines]board.Set
	draw   uint8
	// guide, if not nil, is the same positions' DTM. Where that is guideDraw the value is draw, and is not coded.
	guide     *plane
	guideDraw uint8
	// source is the plane to encode, or nil when decoding.
	source *plane
	streams
}

func (p *predictor) walk() {
	var earlier, guides [64]uint64
	// hits[8+c] says which voters were right at cell c, in this line and in the last that held a value.
	var hits [2][8 + 64]uint64
	var byGuide [256]uint8
	var trust uint64
	hit, before := &hits[0], &hits[1]
	for n := range p.values {
		line, stored := &p.values[n], p.stored[n]
		if stored == 0 {
			*line = p.values[(n-1)&(BlockLines-1)]
			continue
		}
		if p.values.voters(n, &earlier); p.guide != nil {
			p.guide.voters(n, &guides)
		}
		hit, before = before, hit
		for c := range line {
			// In the first rank the cell to the west stands in for that to the south, and in the first file the reverse.
			west, south := max(c-1, 0), c-8
			if south < 0 {
				south = west
			} else if c&7 == 0 {
				west = south
			}
			west, south = west&63, south&63
			votes := earlier[c] | uint64(line[west])<<48 | uint64(line[south])<<56
			hitWest, hitSouth := hit[8+west], hit[8+south]
			if !stored.Has(board.Cell(c)) {
				line[c], hit[8+c] = uint8(votes>>(bits.TrailingZeros64(hitWest|1<<48)&56)), hitWest
				continue
			}
			if p.guide != nil && p.guide[n][c] == p.guideDraw {
				line[c], hit[8+c] = p.draw, hitWest
				continue
			}
			var guide uint8
			if p.guide != nil {
				guide = p.guide[n][c]
				votes = votes&^recalled | uint64(byGuide[guide])<<24
			}
			// Voters who all agree, and were all right on both sides, weigh enough for the top grade.
			b, grade := ballot{first: 1<<8 | int(uint8(votes))}, grades-1
			if votes != votes&0xff*ones || hitWest&hitSouth != ones || p.guide != nil && uint8(votes) == p.draw {
				weights := 3<<32 + (hitWest+hitSouth+hit[c+1])*5 + (hitWest&hitSouth)*16 + (before[8+c]+trust>>4&(15*ones))*3
				weights += steady(earlier[c], earlier[west])*3/2<<48 + steady(earlier[c], earlier[south])*5/2<<56
				if p.guide != nil {
					g := &p.guide[n]
					weights += same(guides[c]|uint64(g[west])<<48|uint64(g[south])<<56, uint64(guide)*ones)&^recalled*16 + 10<<24
					weights &^= same(votes, uint64(p.draw)*ones) * 0xff
				}
				b = count(votes, weights)
				grade = b.grade(p.draw)
			}
			var value uint8
			if p.source != nil {
				value = p.source[n][c]
				p.put(grade, b, value, p.draw)
			} else {
				value = p.get(grade, b, p.draw)
			}
			right := same(votes, uint64(value)*ones)
			line[c], hit[8+c], byGuide[guide] = value, right, value
			trust += right*10 - trust>>3&(31*ones)
		}
	}
}
