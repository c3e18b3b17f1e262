package program

import (
	"fmt"
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/pgn"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

// pasted reads a position in any form that people paste it.
func (r request) pasted(text string) (rules.Position, error) {
	pasted, err := pgn.PasteOn(r.board, text)
	if err != nil {
		return rules.Position{}, err
	}
	return pasted.Setup.Position()
}

func (e *engineRole) studyZugzwang(r request, params readParams) (sheet, error) {
	p, err := r.pasted(params.Text)
	if err != nil {
		return sheet{}, err
	}
	a := e.analyst(r)
	z, err := a.Zugzwang(r, p)
	if err != nil {
		return sheet{}, err
	}
	s := sheet{Summary: z.Summary(), Rows: []sheetRow{}}
	add := func(label, text string, l study.Line, drawn ...rules.Position) {
		s.Rows = append(s.Rows, sheetRow{Label: label, Text: text, Line: s.addLine(label+": "+text, l, p.Turn(), drawn...)})
	}
	twin, err := p.Pass()
	if z.Type == study.NoZugzwang || err != nil {
		s.addLine("The position", study.Line{Start: p}, p.Turn())
		return s, nil
	}
	other := twin.Turn()
	if z.Transit != nil {
		add("The transit", fmt.Sprintf("%v forces the same position with %[1]v to move", other), z.Transit.Line, twin)
	} else if z.Type == study.B1M {
		outcome, err := a.Under(r, []rules.Position{twin}, p)
		if err != nil {
			return s, err
		}
		add("The way round", fmt.Sprintf("a win that avoids this position with %v to move", other), outcome.Line, twin)
	}
	for _, q := range []rules.Position{p, twin} {
		outcome, err := a.Under(r, nil, q)
		if err != nil {
			return s, err
		}
		add(fmt.Sprintf("%v to move", q.Turn()), map[study.Result]string{study.Win: "wins", study.Draw: "draws", study.Loss: "loses"}[outcome.Chess], outcome.Line)
	}
	return s, nil
}

// mostDependents is the most dependent wins that the screen lists.
const mostDependents = 2000

type keyParams struct {
	Text string `json:"text"`
	Both bool   `json:"both"`
}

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

func (e *engineRole) studyKey(r request, params keyParams) (sheet, error) {
	p, err := r.pasted(params.Text)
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
		s.Rows = append(s.Rows, sheetRow{Label: label, Text: placesOf(q), Kind: "dependent", Line: s.addLine(label, study.Line{Start: q}, winner, keys...)})
	}
	return s, nil
}

// placesOf lists the men as books do, such as "Kc6 Qa5 / Kb8 Rb7".
func placesOf(p rules.Position) string {
	var sides [2][]string
	for _, m := range p.Men() {
		sides[m.Color] = append(sides[m.Color], string(rune(p.Board().Pieces[m.Role].Letter))+p.Board().Names[m.Cell])
	}
	return strings.Join(sides[board.White], " ") + " / " + strings.Join(sides[board.Black], " ")
}

type underParams struct {
	FEN   string   `json:"fen"`
	Drawn []string `json:"drawn"`
}

// studyUnder gives the moves that show a position's result under an SP.
func (e *engineRole) studyUnder(r request, params underParams) ([]step, error) {
	positions, err := eachOrFail(append(params.Drawn, params.FEN), r.position)
	if err != nil {
		return nil, err
	}
	last := len(positions) - 1
	outcome, err := e.analyst(r).Under(r, positions[:last], positions[last])
	return newSteps(outcome.Line.Start, outcome.Line.Moves), err
}

type banParams struct {
	Text string `json:"text"`
	// Banned holds the names of roles, by the name of a colour.
	Banned map[string][]string `json:"banned"`
}

func (e *engineRole) studyBan(r request, params banParams) (sheet, error) {
	p, err := r.pasted(params.Text)
	if err != nil {
		return sheet{}, err
	}
	var banned [2][]board.Role
	for c := range board.Color(2) {
		for _, role := range p.Board().Promotions {
			if slices.Contains(params.Banned[colorName(c)], p.Board().Pieces[role].Name) {
				banned[c] = append(banned[c], role)
			}
		}
	}
	effect, err := e.analyst(r).Ban(r, p, banned)
	if err != nil {
		return sheet{}, err
	}
	mover := p.Turn()
	var s sheet
	switch {
	case effect.Plain.Result == study.Unknown:
		s.Summary = "Unknown: the position is outside the tables."
	case effect.Plain == effect.Banned:
		s.Summary = fmt.Sprintf("%v %v, with the ban or without it.", mover, effect.Plain)
	default:
		s.Summary = fmt.Sprintf("%v %v, but with the ban %v.", mover, effect.Plain, effect.Banned)
	}
	s.Rows = []sheetRow{
		{Label: "Without the ban", Text: fmt.Sprint(mover, " ", effect.Plain), Line: s.addLine("Best play without the ban", effect.PlainLine, mover)},
		{Label: "With the ban", Text: fmt.Sprint(mover, " ", effect.Banned), Line: s.addLine("Best play with the ban", effect.BannedLine, mover)},
	}
	if len(effect.Moves) > 0 {
		s.Rows = append(s.Rows, sheetRow{Label: "The moves that change", Kind: "heading"})
	}
	for _, m := range effect.Moves {
		text, start := fmt.Sprintf("%v, but with the ban %v", m.Plain, m.Banned), effect.BannedLine.Start
		if m.Forbidden {
			text, start = fmt.Sprintf("%v, but is banned", m.Plain), effect.PlainLine.Start
		}
		line := s.addLine(m.SAN+" "+text, study.Line{Start: start, Moves: []rules.Move{m.Move}}, mover)
		s.Rows = append(s.Rows, sheetRow{Label: m.SAN, Text: text, Line: line, Ply: 1})
	}
	return s, nil
}
