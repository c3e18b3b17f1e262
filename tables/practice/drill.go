package practice

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"maximin/tables/board"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// A Drill says what positions to draw. The student is to move in them.
type Drill struct {
	Ending rules.Ending
	// Goal is [Win] or [Draw]. A draw is one that at least half of the moves throw away.
	Goal Result
	// Depth is the number of moves to mate that a win should have, or zero for any.
	Depth int
	// OnlyMove asks for a puzzle, in which one move of several keeps the result, and not a pawn's.
	// It sets Depth aside.
	OnlyMove bool
}

// The effort of a search. Each round tries a sample of positions.
const (
	drillRounds = 160
	// drillKings and drillOthers are the numbers of its positions in which a king has moved, and only another man.
	drillKings, drillOthers = 18, 6
	// drillShortlist is the number of a sample's positions whose moves are valued too.
	drillShortlist = 8
	// drillPatience is the number of rounds without progress after which a search starts afresh.
	drillPatience = 15
	// unfit is the cost of a position that will not do at all.
	unfit = 1 << 20
)

// Draw finds a random position for a drill, and its value. If the search meets no win of the depth
// asked for, it gives the nearest. It is an error if it meets nothing that suits the drill.
//
// Deep wins and puzzles are too rare to hit by chance, and a table file can only be asked about one
// position at a time. So the search climbs: it moves a man or two of its best position at random, and
// keeps what comes closer.
func (c *Coach) Draw(ctx context.Context, d Drill, rng *rand.Rand) (probe.Answer, error) {
	if err := solve.Check(d.Ending.Random(rng, board.White)); err != nil {
		return probe.Answer{}, err
	}
	var best probe.Answer
	var from rules.Position
	bestCost, fromCost, stalled := unfit, unfit, 0
	for round := 0; round < drillRounds && bestCost > 0; round++ {
		if stalled++; stalled > drillPatience {
			fromCost = unfit
		}
		if fromCost == unfit {
			from = d.Ending.Random(rng, board.Color(rng.IntN(2)))
		}
		answers, err := c.promising(ctx, d, neighbours(from, rng), fromCost)
		if err != nil {
			return probe.Answer{}, err
		}
		for _, a := range answers {
			cost := d.cost(a)
			if cost < fromCost {
				stalled = 0
			}
			if cost <= fromCost {
				from, fromCost = a.Position, cost
			}
			if cost < bestCost {
				best, bestCost = a, cost
			}
		}
	}
	if bestCost == unfit || bestCost > 0 && (d.OnlyMove || d.Goal == Draw) {
		return probe.Answer{}, fmt.Errorf("the search found no %s in %v", d.subject(), d.Ending)
	}
	return best, nil
}

// promising values the moves of the few positions whose own values come nearest to a drill, and within some cost.
func (c *Coach) promising(ctx context.Context, d Drill, sample []rules.Position, most int) ([]probe.Answer, error) {
	values, err := c.whole.Values(ctx, sample)
	if err != nil {
		return nil, err
	}
	gaps := map[rules.Position]int{}
	for i, v := range values {
		// An unknown value stays in, so that the probe gives its reason.
		if gaps[sample[i]] = d.gap(v); v.Category == probe.Unknown {
			gaps[sample[i]] = 0
		}
	}
	sample = filter(sample, func(p rules.Position) bool { return gaps[p] <= min(most, unfit-1) })
	slices.SortStableFunc(sample, func(p, q rules.Position) int { return gaps[p] - gaps[q] })
	return c.probeAll(ctx, sample[:min(len(sample), drillShortlist)])
}

// Exercise gives the task for one of the drill's positions.
func (d Drill) Exercise(p rules.Position) Exercise {
	e := Exercise{Student: p.Turn(), Goal: d.Goal}
	if d.OnlyMove {
		e.Moves = 1
	} else if d.Goal == Draw {
		e.Moves = HoldMoves
	}
	return e
}

func (d Drill) subject() string {
	switch {
	case d.OnlyMove:
		return fmt.Sprintf("%v that only one quiet move keeps", d.Goal)
	case d.Goal == Draw:
		return "draw that is hard to hold"
	}
	return "win that starts with a quiet move"
}

// puzzleMoves is the fewest legal moves that make a choice worth asking about.
const puzzleMoves = 4

// gap is the part of a position's cost that its own value shows.
func (d Drill) gap(v probe.Value) int {
	switch depth := int(v.DTM().Depth); {
	case ResultOf(v) != d.Goal:
		return unfit
	case d.OnlyMove || d.Goal == Draw || d.Depth == 0:
		return 0
	default:
		return max(depth-d.Depth, d.Depth-depth)
	}
}

// cost says how far a position is from suiting the drill: 0 if it does.
func (d Drill) cost(a probe.Answer) int {
	switch keeping := Keeping(a); {
	// Taking a man that hangs teaches nothing about this ending.
	case d.gap(a.Value) == unfit || len(a.Moves) < puzzleMoves || slices.ContainsFunc(keeping, probe.Move.Captures):
		return unfit
	case d.OnlyMove && keeping[0].Zeroing():
		return len(keeping) // running with a pawn is no puzzle
	case d.OnlyMove:
		return len(keeping) - 1
	case d.Goal == Draw:
		return max(0, 2*len(keeping)-len(a.Moves))
	default:
		return d.gap(a.Value)
	}
}

// neighbours gives a sample of positions near one, those first whose moves cost least to value. A file keeps
// together the positions that differ only in their kings, so most have the other men in one of two ways.
func neighbours(p rules.Position, rng *rand.Rand) (sample []rules.Position) {
	bases := [2]rules.Position{nudge(p, false, rng), p}
	for i := range drillKings {
		sample = append(sample, nudge(bases[i%2], true, rng))
	}
	for range drillOthers {
		sample = append(sample, nudge(p, false, rng))
	}
	return sample
}

// nudge moves a king, or else another man, to a random cell. It leaves the position as it is if it finds no legal way to.
func nudge(p rules.Position, king bool, rng *rand.Rand) rules.Position {
	men := p.Men()
	for range p.Board().Size {
		man, to := men[rng.IntN(len(men))], board.Cell(rng.IntN(p.Board().Size))
		if p.Occupied().Has(to) || (man.Role == board.King) != king {
			continue
		}
		if q, err := p.Setup().Remove(man.Cell).Put(rules.Man{Color: man.Color, Role: man.Role, Cell: to}).Position(); err == nil {
			return q
		}
	}
	return p
}
