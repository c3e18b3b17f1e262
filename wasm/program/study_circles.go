package program

import (
	"errors"
	"slices"

	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/study"
)

// findCircles gives the moves that win only by coming back to a position of the game.
func findCircles(r request, source probe.Source, o study.Options, params studyParams) (any, error) {
	game, err := eachOrFail(params.Game, r.position)
	sp, spErr := eachOrFail(params.Drawn, r.position)
	if err = errors.Join(err, spErr); err != nil || len(game) == 0 {
		return []string{}, err
	}
	if drawing := o.Drawing; len(sp) > 0 {
		source, o.Drawing = drawing(sp), func(more []rules.Position) probe.Source { return drawing(slices.Concat(sp, more)) }
	}
	moves, err := study.New(source, o).Circles(r, game)
	return each(moves, game[len(game)-1].UCI), err
}
