package study

import (
	"container/heap"
	"context"
	"math"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// A search finds whether wins survive in Chess(SP), from the depths of the plain game alone.
//
// The wins of Chess(SP) are the least set in which the winner has a move to a win, and the defender has
// only such moves. Every win that SP spoils has a path into SP along which the depth falls and every
// position is spoilt. So nothing below the floor, at first the least depth in SP, can be spoilt.
//
// The search works from both ends, with equal effort, on one graph.
//
// Forwards from the question, it tries all of the winner's moves and one reply of the defender's at a
// time, shallowest position first, as in Liu and Smolka's local algorithm for fixed points. If nothing
// is left to try, all that it still waits for is drawn. That is quick where the winner has few moves.
//
// Backwards from SP, it un-moves the positions that are in doubt, depth by depth, and raises the floor
// over the rest. That is quick where little depends on SP, however deep the question lies.
type search struct {
	*graph
	budget int
	// forwards is how much of what was spent went on the way forwards.
	forwards int
	visit    int
	queue    shallowest
}

// mostLookUps and mostNodes bound any search, at a minute or two and about a gigabyte.
const (
	mostLookUps = 1 << 24
	mostNodes   = 1 << 21
)

// costOfSolve gives a number of look-ups that take a good part of the time of solving an ending.
func costOfSolve(b *board.Board, men int) int {
	const least, placementsPerLookUp = 1 << 14, 1 << 13
	return int(min(max(math.Pow(float64(b.Size), float64(men))/placementsPerLookUp, least), mostLookUps))
}

// wins reports which of some positions are won in Chess(SP).
func (s *search) wins(ctx context.Context, positions []rules.Position) ([]bool, error) {
	goals, err := s.meet(ctx, positions, unbounded)
	for err == nil && s.gather(goals) {
		if s.spent > s.budget || len(s.nodes) > mostNodes {
			return nil, ErrTooHard
		}
		// A round grows with the graph, so that gathering stays a small part of the work.
		before := s.spent
		err = s.advance(ctx, goals, before+before/16)
		if s.forwards += s.spent - before; err == nil && slices.ContainsFunc(goals, isOpen) {
			err = s.retreat(ctx)
		}
	}
	wins := make([]bool, len(goals))
	for i, n := range goals {
		wins[i] = n.state == won
	}
	return wins, err
}

func isOpen(n *node) bool { return n.state == open }

// gather queues the nodes that the goals wait for and that are not expanded. If there is none, the
// goals wait only for each other and for SP, so it draws them and reports false.
func (s *search) gather(goals []*node) bool {
	s.visit++
	s.queue = s.queue[:0]
	var waiting []*node
	for stack := slices.Clone(goals); len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if n.state != open || n.visit == s.visit {
			continue
		}
		if n.visit = s.visit; n.expanded {
			waiting, stack = append(waiting, n), append(stack, s.awaited(n)...)
		} else {
			heap.Push(&s.queue, n)
		}
	}
	if len(s.queue) > 0 {
		return true
	}
	for _, n := range waiting {
		n.state = drawn
	}
	return false
}

// awaited gives the children that an open node waits for: all of the winner's, or the one of the
// defender's that is likeliest to draw for the least work.
func (s *search) awaited(n *node) []*node {
	if n.position.Turn() == s.winner {
		return n.children
	}
	best, bestRank := 0, -1
	for i, child := range n.children {
		rank := child.plies
		switch {
		case child.state == won:
			continue
		case child.state == drawn:
			rank = never
		case child.expanded:
			rank += len(s.levels)
		}
		if rank > bestRank {
			best, bestRank = i, rank
		}
	}
	return n.children[best : best+1]
}

// advance expands what the goals wait for, until so much has been spent.
func (s *search) advance(ctx context.Context, goals []*node, limit int) error {
	for len(s.queue) > 0 && s.spent <= limit && slices.ContainsFunc(goals, isOpen) {
		n := heap.Pop(&s.queue).(*node)
		if n.state != open || n.expanded || !slices.ContainsFunc(n.parents, isOpen) && !slices.Contains(goals, n) {
			continue
		}
		if err := s.expand(ctx, n); err != nil {
			return err
		}
		s.await(n)
	}
	return nil
}

// await queues what a node waits for.
func (s *search) await(n *node) {
	if n.state != open {
		return
	}
	for _, child := range s.awaited(n) {
		if child.state == open && !child.expanded {
			heap.Push(&s.queue, child)
		}
	}
}

// expand finds a node's children, and proves it if they allow.
func (s *search) expand(ctx context.Context, n *node) error {
	attacking := n.position.Turn() == s.winner
	_, next := successors(n.position)
	most := n.plies - 1
	if attacking {
		most = unbounded
	}
	met, err := s.meet(ctx, next, most)
	if err != nil {
		return err
	}
	if slices.Contains(met, beyond) {
		return errGap
	}
	n.expanded = true
	if i := slices.IndexFunc(met, func(child *node) bool { return child.state == won }); i >= 0 && attacking {
		n.witness = s.classOf(&next[i])
		s.prove(n)
		return nil
	}
	for _, child := range met {
		if child.state != won && child != notWon {
			n.children, child.parents = append(n.children, child), append(child.parents, n)
		}
	}
	if len(n.children) == 0 {
		s.prove(n)
	}
	return nil
}

// prove marks a node won, and all that follows from that.
func (s *search) prove(n *node) {
	n.state = won
	for proven := []*node{n}; len(proven) > 0; proven = proven[1:] {
		child := proven[0]
		for _, parent := range child.parents {
			switch {
			case parent.state != open:
				continue
			case parent.position.Turn() == s.winner:
				parent.witness = child.class
			case slices.ContainsFunc(parent.children, func(other *node) bool { return other.state != won }):
				s.await(parent)
				continue
			}
			parent.state, proven = won, append(proven, parent)
		}
		child.children, child.parents = nil, nil
	}
}

// retreat raises the floor, until as much has been spent backwards as forwards.
func (s *search) retreat(ctx context.Context) error {
	for s.floor < len(s.levels) && s.spent < 2*s.forwards {
		level := s.levels[s.floor]
		if len(level) == 0 {
			s.floor++
			continue
		}
		s.levels[s.floor] = level[1:]
		if err := s.pass(ctx, level[0]); err != nil {
			return err
		}
	}
	if s.floor >= len(s.levels) {
		s.floor = never
	}
	return nil
}

// pass takes the floor past a node.
func (s *search) pass(ctx context.Context, n *node) (err error) {
	if n.state == open && !n.suspect {
		s.prove(n)
	}
	if n.state == open && !n.expanded {
		err = s.expand(ctx, n)
	}
	if err != nil || n.state == won {
		return err
	}
	return s.accuse(ctx, n)
}

// accuse makes suspects of the deeper positions that have a move to a node.
func (s *search) accuse(ctx context.Context, n *node) error {
	met, err := s.meet(ctx, s.predecessors(n), unbounded)
	for _, earlier := range met {
		if earlier.plies > n.plies {
			earlier.suspect = true
		}
	}
	return err
}

// predecessors gives the positions that have a move to a node, and may come of those that the search was started for.
func (s *search) predecessors(n *node) (before []rules.Position) {
	st := s.stageOf(&n.position)
	images, unmoves := []rules.Position{n.position}, rules.Position.QuietUnmoves
	if st.converted {
		unmoves = rules.Position.Unmoves
	}
	// The images' un-moves are images of each other, but for those into less symmetry.
	if st.unfolds {
		images = n.position.Images()
	}
	for _, image := range images {
		all := unmoves(image)
		s.spent += len(all) / stepsPerLookUp
		for _, u := range all {
			if s.stageOf(&u.Before).reached && u.Before.Castling().Count() <= s.castlings {
				before = append(before, u.Before)
			}
		}
	}
	return before
}

// shallowest is a heap of nodes by their plies.
type shallowest []*node

func (h shallowest) Len() int           { return len(h) }
func (h shallowest) Less(i, j int) bool { return h[i].plies < h[j].plies }
func (h shallowest) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *shallowest) Push(n any)        { *h = append(*h, n.(*node)) }

func (h *shallowest) Pop() any {
	n := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return n
}
