package study

import (
	"context"
	"errors"
	"math"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// errGap means that the source knows a position, but not one that follows it.
var errGap = errors.New("the tables lack an ending that the position turns into")

// never is a number of plies beyond any win.
const never = math.MaxInt32

// A state is what is known of a position in Chess(SP).
type state uint8

const (
	open state = iota
	won
	drawn
)

// A node is a position that is won in the plain game, and that SP may spoil.
type node struct {
	position rules.Position
	class    class
	plies    int // to mate in the plain game
	state    state
	// marked says that the position is in SP. A suspect is marked, or has a move to a shallower
	// suspect that was not won when the floor passed it.
	marked, suspect bool
	expanded        bool
	visit           int
	// children are the nodes after the position's moves, once it is expanded.
	children, parents []*node
	// witness is where the winner must move, if that is not just any move that mates soonest.
	witness class
}

// A stage is what the search needs to know of a phase.
type stage struct {
	key        stageKey
	symmetries [][]board.Cell
	// floor is the least number of plies of the positions of SP that the phase may lead to.
	floor int
	// reached says that the phase may come of a position that the search was started for, converted
	// that one of those has other men, and unfolds that one has fewer symmetries.
	reached, converted, unfolds bool
	// byMoves says that the winner's positions are best measured by their moves.
	byMoves bool
}

type stageKey struct {
	material rules.Material
	pawns    [2]board.Set
}

// A graph holds the nodes that a search has met. A won position that is not in it, and is no deeper
// than the floor or than its stage's, is won in Chess(SP) too.
type graph struct {
	source probe.Source
	winner board.Color
	nodes  map[class]*node
	// levels holds by their plies the nodes that the floor has yet to pass.
	levels [][]*node
	floor  int

	// starts are the phases of the positions that the search was started for, and castlings the most
	// rights to castle that one of those has.
	starts    []phase
	castlings int
	marks     map[phase]int // the least plies of SP in each phase
	stages    map[stageKey]*stage
	// last is the stage asked for last, which most of a position's moves share.
	last *stage
	// known holds the depths that the source has given, and spent counts the work, in look-ups.
	known map[class]metric.Depth
	spent int
	// These are buffers.
	unmet, next []sighting
	asked       []rules.Position
}

// newGraph gives a graph for questions about what may come of some positions.
func newGraph(ctx context.Context, source probe.Source, winner board.Color, sp, starts []rules.Position) (*graph, error) {
	g := &graph{
		source: source, winner: winner, floor: never,
		nodes: map[class]*node{}, marks: map[phase]int{}, stages: map[stageKey]*stage{}, known: map[class]metric.Depth{},
	}
	for _, p := range starts {
		g.castlings = max(g.castlings, p.Castling().Count())
		if f := phaseOf(&p); !slices.Contains(g.starts, f) {
			g.starts = append(g.starts, f)
		}
	}
	sp = filter(sp, func(i int) bool {
		return len(starts) > 0 && sp[i].Board() == starts[0].Board() &&
			sp[i].Occupied().Count() <= mostMen(starts) && g.stageOf(&sp[i]).reached
	})
	found, err := depths(ctx, source, winner, sp)
	if err != nil {
		return nil, err
	}
	for i, p := range sp {
		if c := g.classOf(&p); found[i].Wins() && g.nodes[c] == nil {
			n, f := g.add(p, c, g.plies(&p, found[i])), phaseOf(&p)
			n.marked, n.suspect, n.state = true, true, drawn
			g.floor = min(g.floor, n.plies)
			if least, ok := g.marks[f]; !ok || n.plies < least {
				g.marks[f] = n.plies
			}
		}
	}
	clear(g.stages) // Their floors were found before SP was in.
	g.last = nil
	return g, nil
}

func mostMen(positions []rules.Position) (men int) {
	for i := range positions {
		men = max(men, positions[i].Occupied().Count())
	}
	return men
}

func (g *graph) plies(p *rules.Position, depth metric.Depth) int {
	if p.Turn() == g.winner {
		return 2*int(depth) - 1
	}
	return 2 * int(depth)
}

func (g *graph) stageOf(p *rules.Position) *stage {
	key := stageKey{rules.MaterialOf(p), pawnsOf(p)}
	if g.last == nil || g.last.key != key {
		if g.last = g.stages[key]; g.last == nil {
			g.last = g.newStage(key, p)
		}
	}
	return g.last
}

func (g *graph) newStage(key stageKey, p *rules.Position) *stage {
	f := phaseOf(p)
	s := &stage{key: key, symmetries: f.ending.Symmetries(), floor: never}
	s.byMoves = f.ending.Pawns() == 0 && f.ending.Men() >= 5 && !probe.Filed(g.source, *p)
	for _, start := range g.starts {
		if start.leadsTo(f) {
			s.reached = true
			s.converted = s.converted || start.ending != f.ending
			s.unfolds = s.unfolds || g.castlings > 0 || len(start.ending.Symmetries()) < len(s.symmetries)
		}
	}
	for mark, plies := range g.marks {
		if plies < s.floor && f.leadsTo(mark) {
			s.floor = plies
		}
	}
	g.stages[key] = s
	return s
}

func (g *graph) classOf(p *rules.Position) class { return classOf(p, g.stageOf(p).symmetries) }

// A sighting is a position with its stage and its class, which cost too much to find twice.
type sighting struct {
	position rules.Position
	stage    *stage
	class    class
}

func (g *graph) sight(p *rules.Position) sighting {
	s := g.stageOf(p)
	return sighting{*p, s, classOf(p, s.symmetries)}
}

// find gives a position's node, or nil.
func (g *graph) find(p rules.Position) *node { return g.nodes[g.classOf(&p)] }

func (g *graph) add(p rules.Position, c class, plies int) *node {
	n := &node{position: p, class: c, plies: plies}
	g.nodes[c] = n
	for len(g.levels) <= plies {
		g.levels = append(g.levels, nil)
	}
	g.levels[plies] = append(g.levels[plies], n)
	return n
}

// These stand for the positions that need no node of their own, and never change.
var (
	surelyWon = &node{state: won}
	notWon    = &node{state: drawn}
	beyond    = &node{state: drawn} // the source's limits
)

// meet gives the node of each position, and adds those that are new and in doubt. If the positions are
// known to be won in the plain game, most is a limit to their plies. Otherwise it is [unbounded].
func (g *graph) meet(ctx context.Context, positions []rules.Position, most int) ([]*node, error) {
	met := make([]*node, len(positions))
	g.unmet = g.unmet[:0]
	for i := range positions {
		s := g.sight(&positions[i])
		if s.stage.floor != never {
			met[i] = g.nodes[s.class]
		}
		switch {
		case met[i] != nil:
		case most != unbounded && most <= max(g.floor, s.stage.floor):
			met[i] = surelyWon
		default:
			g.unmet = append(g.unmet, s)
		}
	}
	found, err := g.measure(ctx, g.unmet)
	if err != nil {
		return nil, err
	}
	for i, n := 0, 0; i < len(met); i++ {
		if met[i] == nil {
			met[i], n = g.place(&g.unmet[n], found[n]), n+1
		}
	}
	g.spent++
	return met, nil
}

const unbounded = -1

func (g *graph) place(s *sighting, depth metric.Depth) *node {
	switch {
	case depth == metric.Unknown:
		return beyond
	case !depth.Wins():
		return notWon
	}
	plies := g.plies(&s.position, depth)
	if plies <= max(g.floor, s.stage.floor) {
		return surelyWon
	}
	if n := g.nodes[s.class]; n != nil {
		return n // An image came earlier in the same batch.
	}
	return g.add(s.position, s.class, plies)
}
