package solve

import (
	"context"
	"slices"

	"maximin/tables/metric"
)

// Syzygy's DTZ asks of a zeroing move only whether it wins, and whether the 50-move rule spoils that. The tables
// of DTM tell the first, and for a quick mate the second. So while they are at hand, the DTZ of a slice with pawns
// lies between two bounds that cost one slice each, where the true table costs every promoted ending again.

// bounds are those two metrics. Each counts a zeroing move if it mates in K moves or fewer: the lower bound
// takes every win for sound, and the upper only those that the rule cannot reach.
var bounds = [2]metric.Metric{{Kind: metric.Plies, K: endless}, {Kind: metric.Plies, K: metric.RulePlies/2 - 1}}

func isBound(m metric.Metric) bool { return m.Kind == metric.Plies && m.K != 0 }

// mostMissingRows is the most rows of DTM that are solved for the sake of the bounds: less than a pawnless ending of five men.
const mostMissingRows = 1 << 15

// bracket answers those questions of an inquiry on which the bounds agree. Of very many, some would be left in any case.
func (s *Solver) bracket(ctx context.Context, in *inquiry) error {
	keys := slices.DeleteFunc(slices.Clone(in.order), func(k key) bool { return k.metric != metric.Syzygy || k.drawn != 0 || k.pawns() == 0 })
	if len(keys) == 0 || len(in.positions) > eagerQuestions {
		return nil
	}
	var found [len(bounds)][]metric.Depth
	for i, m := range bounds {
		found[i] = slices.Clone(in.depths)
		bound := &inquiry{winner: in.winner, positions: in.positions, depths: found[i]}
		for _, k := range keys {
			bound.add(keyOf(k.slice, m), in.questions[k]...)
		}
		t := s.taskFor(bound)
		if t.depths = in.depths; t.missingRows() > mostMissingRows {
			return nil
		}
		if err := s.execute(ctx, t); err != nil {
			return err
		}
	}
	for _, k := range keys {
		in.questions[k] = slices.DeleteFunc(in.questions[k], func(q question) bool {
			if found[0][q.index] == found[1][q.index] {
				in.depths[q.index] = found[0][q.index]
			}
			return in.depths[q.index] != metric.Pending
		})
	}
	return nil
}

// missingRows counts the rows of DTM that a plan has to solve.
func (p *plan) missingRows() (rows int) {
	for _, j := range p.todo {
		if j.metric == metric.DTM {
			rows += j.findFolding().rows
		}
	}
	return rows
}
