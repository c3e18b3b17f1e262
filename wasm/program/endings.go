package program

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

type endingParams struct {
	Ending string `json:"ending"`
}

func lots() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// random gives the FEN of any legal position of an ending, with White to move.
func random(r request, params endingParams) (string, error) {
	ending, err := r.ending(params.Ending)
	if err != nil {
		return "", err
	}
	return ending.Random(lots(), board.White).FEN(), nil
}

// longest gives the FEN of an ending's longest mate by either colour, with the winner to move.
func (e *engineRole) longest(r request, params endingParams) (string, error) {
	ending, err := r.ending(params.Ending)
	if err != nil {
		return "", err
	}
	var wins [2]deepest
	var failures [2]error
	var running sync.WaitGroup
	source := e.remote(r.reportSolving)
	for winner := range board.Color(2) {
		// A bare king wins nothing, and with equal men Black's wins mirror White's.
		if len(ending.Roles(winner)) == 0 || winner == board.Black && ending == ending.SwapColors() {
			wins[winner].Depth = metric.NoWin
			continue
		}
		running.Go(func() { wins[winner], failures[winner] = source.deepest(r, winner, ending) })
	}
	running.Wait()
	if err := errors.Join(failures[:]...); err != nil {
		return "", err
	}
	best := slices.MaxFunc(wins[:], func(a, b deepest) int { return int(a.Depth - b.Depth) })
	if !best.Depth.Wins() {
		return "", fmt.Errorf("neither side can ever win %v", ending)
	}
	return best.FEN, nil
}

// endingWords spells an ending out: "rook and bishop against rook".
func endingWords(e rules.Ending) string {
	side := func(c board.Color) string {
		var kinds []string
		for _, role := range slices.Compact(e.Roles(c)) {
			name := e.Board().Pieces[role].Name
			if n := e.Count(c, role); n > 1 {
				name = fmt.Sprintf("%d %ss", n, name)
			}
			kinds = append(kinds, name)
		}
		if last := len(kinds) - 1; last > 0 {
			return strings.Join(kinds[:last], ", ") + " and " + kinds[last]
		}
		return append(kinds, "king")[0]
	}
	return side(board.White) + " against " + side(board.Black)
}
