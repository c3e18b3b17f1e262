package row

import "math/bits"

// A Packed is a row without its empty half words. Most positions of one depth lie alone or in small
// clusters, so half words take about a third less room than whole ones.
type Packed struct {
	// Places has a bit for each half word that is not zero: Places[0] for words 0 to 31, low half first.
	Places [2]uint64
	// Halves holds those half words in order. The rest may hold anything, and may be read.
	Halves [128]uint32
}

// Words gives the number of 64-bit words at the start of p that mean anything.
func (p *Packed) Words() int {
	return len(p.Places) + (bits.OnesCount64(p.Places[0])+bits.OnesCount64(p.Places[1])+1)/2
}

// Has reports whether a bit of a word of the row is set.
func (p *Packed) Has(word, bit int) bool {
	side, place := word>>5&1, uint64(1)<<(word&31<<1|bit>>5&1)
	if p.Places[side]&place == 0 {
		return false
	}
	n := bits.OnesCount64(p.Places[side]&(place-1)) + side*bits.OnesCount64(p.Places[0])
	return p.Halves[n&127]>>(bit&31)&1 != 0
}
