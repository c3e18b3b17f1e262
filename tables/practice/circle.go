package practice

import (
	"context"
	"errors"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/study"
)

// What may be spent on a move while the student waits.
const (
	// quickMen is the most men of an ending that is quick to solve again, or to read at random.
	quickMen = 4
	// quickLookUps is the number of positions that a search may ask about in a larger one.
	quickLookUps = 4000
)

// circles reports whether a winning move has been found to win only by coming back to a position of the game.
func (c *Coach) circles(ctx context.Context, g Game, move rules.Move) (bool, error) {
	analyst := study.New(&rationed{c.source, quickLookUps}, study.Options{})
	if c.drawing != nil && g.Position().Occupied().Count() <= quickMen {
		analyst = study.New(c.source, study.Options{Drawing: c.drawing})
	}
	circles, err := analyst.Circles(ctx, g.phase(), move)
	if errors.Is(err, study.ErrTooHard) {
		return false, nil
	}
	return len(circles) > 0, err
}

// A rationed source answers about so many positions, and no more.
type rationed struct {
	probe.Source
	left int
}

func (r *rationed) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if r.left -= len(positions); r.left < 0 {
		return nil, study.ErrTooHard
	}
	return r.Source.Depths(ctx, m, winner, positions)
}
