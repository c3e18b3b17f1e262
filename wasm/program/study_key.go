package program

import (
	"fmt"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

// mostDependents is the most dependent wins that the screen lists.
const mostDependents = 2000

type dependentsParams struct {
	subject
	FENs []string `json:"fens"`
}

type dependents struct {
	Counts [2]solve.Count `json:"counts"`
	Wins   []deepest      `json:"wins"`
}

func (s *solverRole) dependents(r request, params dependentsParams) (dependents, error) {
	keys, err := eachOrFail(params.FENs, r.position)
	if err != nil {
		return dependents{}, err
	}
	d, err := study.Dependents(r, s.begin(r), keys, keys[0].Ending(), mostDependents)
	return dependents{d.Counts, each(d.Wins, func(w study.Dependent) deepest { return deepest{w.Depth, w.Position.FEN()} })}, err
}

func (e *engineRole) studyKey(r request, params studyParams) (sheet, error) {
	p, err := r.pasted(params.Text, nil)
	if err != nil {
		return sheet{}, err
	}
	keys := []rules.Position{p}
	if twin, err := p.Pass(); err == nil && params.Both {
		keys = append(keys, twin)
	}
	source := e.remote(r.reportSolving)
	for _, key := range keys {
		for winner := range board.Color(2) {
			found, err := source.Depths(r, metric.DTM, winner, []rules.Position{key})
			if err != nil {
				return sheet{}, err
			}
			if found[0].Wins() {
				return keySheet(r, source, winner, keys)
			}
		}
	}
	return sheet{}, study.ErrNotWon
}

func keySheet(r request, source *remote, winner board.Color, keys []rules.Position) (sheet, error) {
	ending := keys[0].Ending()
	params := dependentsParams{newSubject(metric.DTM, winner, ending), each(keys, rules.Position.FEN)}
	d, err := solveCall[dependents](r, source, "studyDependents", winner, params)
	if err != nil {
		return sheet{}, err
	}
	moving, waiting := d.Counts[winner].Placements, d.Counts[winner.Other()].Placements
	s := sheet{Rows: []sheetRow{}, Summary: fmt.Sprintf(
		"%d of %v's wins in %v depend on it, itself and mirror images included: %d with %[2]v to move and %[5]d with %v to move.",
		moving+waiting, winner, ending, moving, waiting, winner.Other())}
	if len(d.Wins) == mostDependents {
		s.Summary += fmt.Sprintf(" The list has the %d shallowest, mirror images left out.", mostDependents)
	} else {
		s.Summary += fmt.Sprintf(" Without mirror images, that is %d.", len(d.Wins))
	}
	s.addLine("The key position", study.Line{Start: keys[0]}, winner, keys...)
	for _, win := range d.Wins {
		q, err := rules.ParsePositionOn(ending.Board(), win.FEN)
		if err != nil {
			return s, err
		}
		label := fmt.Sprintf("Mate in %d, %v to move", win.Depth, q.Turn())
		s.Rows = append(s.Rows, sheetRow{Label: label, Text: menWords(q), Kind: "dependent", Line: s.addLine(label, study.Line{Start: q}, winner, keys...)})
	}
	return s, nil
}
