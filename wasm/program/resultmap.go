package program

import (
	"fmt"
	"strconv"
	"strings"

	"maximin/tables/probe"
	"maximin/tables/rules"
)

type mapParams struct {
	gameParams
	Cell string `json:"cell"`
}

type spot struct {
	Cell  string `json:"cell"`
	Tone  string `json:"tone"`
	Text  string `json:"text,omitempty"`
	Label string `json:"label"`
}

// resultMap gives the result for the side of one man, on each cell where he may stand.
func (e *engineRole) resultMap(r request, params mapParams) ([]spot, error) {
	p, sp, err := params.parse(r)
	if err != nil {
		return nil, err
	}
	cell, ok := r.board.Named(params.Cell)
	if !ok {
		return nil, fmt.Errorf("no such cell: %q", params.Cell)
	}
	spots, err := e.remote(r.reportSolving).game(sp).ResultMap(r, p, cell)
	return each(spots, func(s probe.Spot) spot {
		category := s.Category
		if !p.Side(p.Turn()).Has(cell) {
			category = category.Opposite()
		}
		out := spot{Cell: r.board.Names[s.Cell], Tone: tones[category], Label: "from here: " + briefVerdict(s.Position, s.Value)}
		if depth := s.DTM().Depth; depth > 0 {
			out.Text = strconv.Itoa(int(depth))
		} else if depth == 0 {
			out.Text = "#"
		}
		return out
	}), err
}

// briefVerdict words the value of a position whose moves have not been valued.
func briefVerdict(p rules.Position, v probe.Value) string {
	verdict, _, _ := strings.Cut(probe.Answer{Position: p, Value: v}.Verdict(), ", ")
	if v.Category == probe.CursedWin || v.Category == probe.BlessedLoss {
		verdict += ", drawn by the 50-move rule"
	}
	return verdict
}
