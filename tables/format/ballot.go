package format

import (
	"math/bits"
	"sync"
)

// Five earlier positions vote on each value. How their votes rank, and how sure the first is, depends only
// on which of them agree and on eleven flags. So every ballot is counted beforehand, into a table.

const (
	// Voters 0 and 1 have the waiting king a step west and south, and 2 and 3 the other king. The last has the same
	// kings in the plane before or, with a guide, is the latest position with the same guide.
	voters, voterPlane = 5, 4

	flags = 11
	// pairs is the number of pairs of voters, and partitions that of the ways in which they can agree.
	pairs, partitions = 10, 52
	// grades is the number of degrees of confidence in a ballot. Each has a stream of its own.
	grades = 4
)

// pairOf gives the voters of each bit of a set of pairs.
var pairOf = [pairs][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}

// A model weighs ballots. Eight units of weight double the odds.
type model struct {
	// parties is the weight of each set of voters that agree. The empty set stands for the values that nobody offers.
	parties [1 << voters]int8
	// flags is what each flag adds for each voter of a party, and last for the empty one.
	flags [voters + 1][flags]int8
}

// A count is every ballot of a model, by the partition of the voters and then by the flags.
type count struct {
	// partition numbers the sets of pairs that can agree.
	partition [1 << pairs]uint8
	// first is the voters for the first value, and above them the grade.
	first [partitions << flags]uint8
	// others is a voter for the second value, and in the high half for the third. Each is that for the first if there is none.
	others [partitions << flags]uint8
}

// counts holds the ballots for White to move, for Black to move, and for either with a guide.
var counts = func() (all [len(models)]func() *count) {
	for i := range all {
		all[i] = sync.OnceValue(models[i].count)
	}
	return all
}()

// parties gives the sets of voters that agree, and whether exactly these pairs can.
func parties(agreeing int) (sets []uint8, possible bool) {
	with := [voters]uint8{1, 2, 4, 8, 16}
	for i, pair := range pairOf {
		if agreeing>>i&1 != 0 {
			with[pair[0]] |= 1 << pair[1]
			with[pair[1]] |= 1 << pair[0]
		}
	}
	for i, pair := range pairOf {
		if agreeing>>i&1 != 0 && with[pair[0]] != with[pair[1]] {
			return nil, false
		}
	}
	for v, party := range with {
		if bits.TrailingZeros8(party) == v {
			sets = append(sets, party)
		}
	}
	return sets, true
}

// odds is about 2 to the power of an eighth of a weight, times 2048.
func odds(weight int) int {
	weight = min(max(weight+64, 0), 160)
	return (8 + weight&7) << (weight >> 3)
}

// sureness lists, in quarters, the odds on the first value that each grade but the lowest needs.
var sureness = [grades - 1]int{3, 12, 56}

func (m *model) count() *count {
	c := new(count)
	var all [][]uint8
	for agreeing := range c.partition {
		if sets, ok := parties(agreeing); ok {
			c.partition[agreeing], all = uint8(len(all)), append(all, sets)
		}
	}
	for set := range 1 << flags {
		var weights [1 << voters]int
		for v, row := range m.flags {
			weight := 0
			for f, more := range row {
				weight += set >> f & 1 * int(more)
			}
			if v == voters {
				weights[0] = weight
				break
			}
			for party := range 1 << v {
				weights[party|1<<v] = weights[party] + weight
			}
		}
		for party, weight := range weights {
			weights[party] = odds(weight + int(m.parties[party]))
		}
		for n, sets := range all {
			var a, b, d int // the three best parties, below their odds
			sum := weights[0]
			for _, party := range sets {
				own := weights[party]
				key := own<<voters | int(party)
				a, b, d, sum = max(a, key), max(b, min(a, key)), max(d, min(b, key)), sum+own
			}
			grade := 0
			for own := a >> voters; grade < len(sureness) && 4*int64(own) >= int64(sureness[grade])*int64(sum-own); {
				grade++
			}
			c.first[n<<flags|set] = uint8(grade<<voters | a&(1<<voters-1))
			c.others[n<<flags|set] = speaker(b, a) | speaker(d, a)<<4
		}
	}
	return c
}

// speaker gives the first voter of a party, or of another if it is empty.
func speaker(party, other int) uint8 {
	if party == 0 {
		party = other
	}
	return uint8(bits.TrailingZeros(uint(party)))
}
