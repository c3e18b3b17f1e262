package format

// The streams of a plane hold what its ballots miss.
//
// Each grade has a stream of misses. A miss is a byte: four times the number of ballots of that grade
// that were right since its last byte, plus 1 if the second value was right, 2 if the third was, or 3.
// A byte of 0 is 64 right ballots, and all after the stream's end are right. Each 3 has a byte in
// the last stream: 0 for a draw, or else the value less a base.
type streams struct {
	bytes [grades + 1][]byte
	// runs counts, by grade, the right ballots since the last byte when writing, and those until the
	// next miss when reading, which is then held in misses.
	runs   [grades]int
	misses [grades]uint8
	// last is the latest value in the last stream that was not a draw.
	last uint8
}

const (
	longestRun = 64
	outside    = 3
)

// base gives the value from which one that is not on the ballot is counted.
func (s *streams) base(b ballot, draw uint8) uint8 {
	switch {
	case uint8(b.first) != draw:
		return uint8(b.first)
	case b.second != 0:
		return uint8(b.second)
	}
	return s.last
}

func (s *streams) put(grade int, b ballot, value, draw uint8) {
	if value == uint8(b.first) {
		s.runs[grade]++
		return
	}
	s.putMiss(grade, b, value, draw)
}

func (s *streams) putMiss(grade int, b ballot, value, draw uint8) {
	miss := outside
	switch {
	case b.second != 0 && value == uint8(b.second):
		miss = 1
	case b.third != 0 && value == uint8(b.third):
		miss = 2
	case value == draw:
		s.bytes[grades] = append(s.bytes[grades], 0)
	default:
		// The difference is 0 only from the last value, and then the draw's own difference stands for it.
		base := s.base(b, draw)
		if s.last = value; value == base {
			value = draw
		}
		s.bytes[grades] = append(s.bytes[grades], value-base)
	}
	for ; s.runs[grade] >= longestRun; s.runs[grade] -= longestRun {
		s.bytes[grade] = append(s.bytes[grade], 0)
	}
	s.bytes[grade], s.runs[grade] = append(s.bytes[grade], uint8(s.runs[grade]<<2|miss)), 0
}

// next reads a grade's stream up to its next miss.
func (s *streams) next(grade int) {
	run, stream := 0, s.bytes[grade]
	for len(stream) > 0 && stream[0] == 0 {
		run, stream = run+longestRun, stream[1:]
	}
	if len(stream) == 0 {
		s.runs[grade] = BlockLines * 64
		return
	}
	s.runs[grade], s.misses[grade], s.bytes[grade] = run+int(stream[0]>>2), stream[0]&3, stream[1:]
}

func (s *streams) get(grade int, b ballot, draw uint8) uint8 {
	if s.runs[grade]--; s.runs[grade] >= 0 {
		return uint8(b.first)
	}
	return s.getMiss(grade, b, draw)
}

func (s *streams) getMiss(grade int, b ballot, draw uint8) uint8 {
	miss := s.misses[grade]
	s.next(grade)
	switch rest := s.bytes[grades]; {
	case miss == 1:
		return uint8(b.second)
	case miss == 2:
		return uint8(b.third)
	case len(rest) == 0: // only in a damaged block
		return draw
	case rest[0] == 0:
		s.bytes[grades] = rest[1:]
		return draw
	default:
		base := s.base(b, draw)
		if s.last, s.bytes[grades] = base+rest[0], rest[1:]; s.last == draw {
			s.last = base
		}
		return s.last
	}
}
