package format

// The streams of a block hold what its ballots miss.
//
// Each grade has a stream of misses, and so has the guess that a line is dull or lively. A miss is a byte:
// four times the number of guesses of that stream that were right since its last byte, plus 1 if the second
// value was right, 2 if the third was, or 3. A byte of 0 is 16 right guesses, and all after the stream's end
// are right. Each 3 has a byte in a stream of steps.
type streams struct {
	bytes [streamCount][]byte
	// runs counts the right guesses since a stream's last byte when writing, and those until the next miss
	// when reading, which is then held in misses.
	runs   [16]int32
	misses [16]uint8
}

const (
	// The streams after those of the grades.
	afterLively = grades + iota
	afterDull
	steps
	streamCount = steps + 2

	longestRun = 16
	outside    = 3
)

func (s *streams) put(stream int, miss uint8) {
	for ; s.runs[stream] >= longestRun; s.runs[stream] -= longestRun {
		s.bytes[stream] = append(s.bytes[stream], 0)
	}
	s.bytes[stream], s.runs[stream] = append(s.bytes[stream], uint8(s.runs[stream])<<2|miss), 0
}

// take gives the miss that a stream has come to, and reads up to the next.
func (s *streams) take(stream int) (miss uint8) {
	run, rest := int32(0), s.bytes[stream]
	for len(rest) > 0 && rest[0] == 0 {
		run, rest = run+longestRun, rest[1:]
	}
	if miss = s.misses[stream]; len(rest) == 0 {
		s.runs[stream] = 1 << 30
	} else {
		s.runs[stream], s.misses[stream], s.bytes[stream] = run+int32(rest[0]>>2), rest[0]&3, rest[1:]
	}
	return miss
}

// A ballot is the three symbols with the most weight. One that is lacking is the first again.
type ballot struct{ first, second, third uint8 }

// stride gives the stream for a symbol that is not on the ballot, the symbol from which it is counted, and
// 1 or -1 for the direction: away from the second.
func (b ballot) stride(p *predictor) (stream int, base, sign uint8) {
	switch alone := b.first == b.second; {
	case alone && b.first == p.draw:
		return steps, p.last, 1
	case alone || b.second == p.draw:
		return steps, b.first, 1
	case b.first == p.draw:
		return steps, b.second, 1
	case b.second > b.first:
		return steps + 1, b.first, 255
	}
	return steps + 1, b.first, 1
}

// putMiss writes a symbol that is not the first on its ballot.
func (p *predictor) putMiss(grade int, b ballot, symbol uint8) {
	switch symbol {
	case b.second:
		p.put(grade, 1)
	case b.third:
		p.put(grade, 2)
	default:
		p.put(grade, outside)
		stream, base, sign := b.stride(p)
		// The draw changes places with the base, which is seldom the symbol.
		step := (swap(symbol, base, p.draw) - base) * sign
		if p.bytes[stream] = append(p.bytes[stream], step); symbol != p.draw {
			p.last = symbol
		}
	}
}

// takeMiss is the inverse of putMiss.
func (p *predictor) takeMiss(grade int, b ballot) uint8 {
	if miss := p.take(grade); miss != outside {
		return uint8((uint32(b.second)<<8 | uint32(b.third)<<16) >> (8 * miss))
	}
	stream, base, sign := b.stride(p)
	if len(p.bytes[stream]) == 0 { // only in a damaged block
		return p.draw
	}
	symbol := swap(base+p.bytes[stream][0]*sign, base, p.draw)
	if p.bytes[stream] = p.bytes[stream][1:]; symbol != p.draw {
		p.last = symbol
	}
	return symbol
}

// swap gives b for a, a for b, and any other x for itself.
func swap(x, a, b uint8) uint8 {
	if x == a || x == b {
		return x ^ a ^ b
	}
	return x
}
