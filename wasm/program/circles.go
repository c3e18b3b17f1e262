package program

import (
	"errors"
	"slices"

	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/study"
)

type circlesParams struct {
	// Game holds the positions so far, the one on the board last.
	Game  []string `json:"game"`
	Drawn []string `json:"drawn"`
}

// circles gives the moves that win only by coming back to a position of the game.
func (e *engineRole) circles(r request, params circlesParams) ([]string, error) {
	game, err := eachOrFail(params.Game, r.position)
	sp, spErr := eachOrFail(params.Drawn, r.position)
	if err = errors.Join(err, spErr); err != nil || len(game) == 0 {
		return []string{}, err
	}
	source := e.remote(r.reportSolving)
	drawing := func(more []rules.Position) probe.Source { return source.drawing(slices.Concat(sp, more)) }
	moves, err := study.New(source.drawing(sp), study.Options{Drawing: drawing}).Circles(r, game)
	return each(moves, game[len(game)-1].UCI), err
}
