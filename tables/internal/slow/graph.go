package slow

import (
	"slices"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

// A graph holds numbered positions and all their moves. A move is inner if it leads to another of the
// positions and does not reset the clock. Any other is an exit, whose value comes from elsewhere.
type graph struct {
	moves    []uint8 // by position: how many it has, exits included
	inner    []uint8 // by position: how many are inner
	children []int32 // where the inner moves lead, position after position
	exits    []exit
	mated    []int32

	// The positions with an inner move to position n are parents[first[n]:first[n+1]].
	parents, first []int32

	buffer []rules.Move
}

type exit struct {
	from int32
	move rules.Move
}

// newGraph gives an empty graph with room for some positions.
func newGraph(positions int) *graph {
	const usualMoves = 14
	return &graph{children: make([]int32, 0, usualMoves*positions), exits: make([]exit, 0, positions)}
}

// skip gives the next number to no position.
func (g *graph) skip() {
	g.moves, g.inner = append(g.moves, 0), append(g.inner, 0)
}

// add gives the next number to a position. For each move, follow gives the number of the position
// after it, or false to make the move an exit, as it must if the move is zeroing.
func (g *graph) add(p rules.Position, follow func(after rules.Position, zeroing bool) (int32, bool)) {
	from := int32(len(g.moves))
	g.skip()
	g.buffer = p.AppendMoves(g.buffer[:0])
	if len(g.buffer) == 0 && p.InCheck() {
		g.mated = append(g.mated, from)
	}
	g.moves[from] = uint8(len(g.buffer))
	for _, move := range g.buffer {
		if child, ok := follow(p.Play(move), move.Zeroing()); ok {
			g.children = append(g.children, child)
			g.inner[from]++
		} else {
			g.exits = append(g.exits, exit{from, move})
		}
	}
}

// invert lists each position's parents, once all positions are in.
func (g *graph) invert() {
	g.first = make([]int32, len(g.moves)+1)
	for _, child := range g.children {
		g.first[child+1]++
	}
	for n := range g.moves {
		g.first[n+1] += g.first[n]
	}
	g.parents = make([]int32, len(g.children))
	free, rest := slices.Clone(g.first), g.children
	for from, count := range g.inner {
		for _, child := range rest[:count] {
			g.parents[free[child]] = int32(from)
			free[child]++
		}
		rest = rest[count:]
	}
	g.children = nil
}

// solve values every position. beyond gives the values of the positions after the exits, in a metric
// other than DTR.
func (g *graph) solve(m metric.Metric, beyond func(metric.Metric) []value) []value {
	if m.Kind == metric.Rule {
		return g.leastRule(m.K, beyond)
	}
	return g.retrograde(m, beyond(m))
}

// leastRule is DTR by its definition: it tries one move rule after another until all wins are found.
func (g *graph) leastRule(least int, beyond func(metric.Metric) []value) []value {
	values := make([]value, len(g.moves))
	for _, n := range g.mated {
		values[n] = loss(least)
	}
	open := -len(g.mated)
	for _, v := range g.solve(metric.DTZ, beyond) {
		if v != draw {
			open++
		}
	}
	for k := max(least, 1); open > 0 && k <= metric.MaxK; k++ {
		for n, v := range g.solve(metric.DTZk(k), beyond) {
			if v != draw && values[n] == draw {
				values[n] = v.like(k)
				open--
			}
		}
	}
	return values
}

// retrograde settles positions in the order of their length. A position is won by its first move that
// turns out to win, which is its quickest, and lost by the last to lose, which is its slowest.
func (g *graph) retrograde(m metric.Metric, afterExits []value) []value {
	// byLength[n] holds the exits whose worth has length n. A position that is settled at length n
	// makes every inner move to it worth a length of n+1.
	type outcome struct {
		from  int32
		worth value
	}
	var byLength [][]outcome
	for i, e := range g.exits {
		if v := worth(m, e.move, afterExits[i]); v != draw {
			for len(byLength) <= v.length() {
				byLength = append(byLength, nil)
			}
			byLength[v.length()] = append(byLength[v.length()], outcome{e.from, v})
		}
	}

	values := make([]value, len(g.moves))
	hopes := slices.Clone(g.moves) // the moves not known to lose; 0 once a position is settled
	var earlier, settled []int32
	learn := func(from int32, worth value) {
		if hopes[from] == 0 {
			return
		}
		hopes[from]--
		if worth > 0 || hopes[from] == 0 {
			values[from], hopes[from] = worth, 0
			settled = append(settled, from)
		}
	}
	for _, n := range g.mated {
		values[n] = loss(0)
		settled = append(settled, n)
	}
	for length := 0; length < len(byLength) || len(earlier)+len(settled) > 0; length++ {
		if m.K > 0 && length > 2*m.K {
			break
		}
		if length < len(byLength) {
			for _, o := range byLength[length] {
				learn(o.from, o.worth)
			}
		}
		for _, child := range earlier {
			worth := (-values[child]).like(length)
			for _, parent := range g.parents[g.first[child]:g.first[child+1]] {
				learn(parent, worth)
			}
		}
		earlier, settled = settled, earlier[:0]
	}
	return values
}
