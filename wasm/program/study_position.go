package program

import (
	"fmt"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
	"maximin/tables/study"
)

func testZugzwang(r request, a *study.Analyst, params studyParams) (sheet, error) {
	p, err := r.pasted(params.Text, nil)
	if err != nil {
		return sheet{}, err
	}
	z, err := a.Zugzwang(r, p)
	if err != nil {
		return sheet{}, err
	}
	s := sheet{Summary: z.Summary(), Rows: []sheetRow{}}
	add := func(label, text string, l study.Line, drawn ...rules.Position) {
		s.Rows = append(s.Rows, sheetRow{Label: label, Text: text, Line: s.addLine(label+": "+text, l, p.Turn(), drawn...)})
	}
	if z.Type == study.NoZugzwang {
		s.addLine("The position", study.Line{Start: p}, p.Turn())
		return s, nil
	}
	twin, err := p.Pass()
	if err != nil {
		return s, err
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

// showUnder gives the line that shows a position's result under an SP.
func showUnder(r request, a *study.Analyst, params studyParams) (s sheet, err error) {
	positions, err := eachOrFail(append(params.Drawn, params.Text), r.position)
	if err != nil {
		return s, err
	}
	last := len(positions) - 1
	outcome, err := a.Under(r, positions[:last], positions[last])
	if err == nil {
		s.addLine("", outcome.Line, board.White)
	}
	return s, err
}

func compareBan(r request, a *study.Analyst, params studyParams) (sheet, error) {
	p, err := r.pasted(params.Text, nil)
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
	effect, err := a.Ban(r, p, banned)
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
