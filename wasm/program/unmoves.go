package program

import (
	"cmp"
	"slices"
	"strings"

	"maximin/tables/probe"
	"maximin/tables/rules"
)

type unmovesParams struct {
	gameParams
	// Parent is the position before this one in the game, if any.
	Parent string `json:"parent"`
	Values bool   `json:"values"`
}

type unmove struct {
	step
	Capture *kind  `json:"capture,omitempty"`
	Detail  string `json:"detail,omitempty"`
	Played  bool   `json:"played"`
	Tone    string `json:"tone"`
	Verdict string `json:"verdict"`
	Mark    string `json:"mark,omitempty"`
}

// unmoves lists a position's predecessors at once, and then values them an ending at a time, the cheapest first.
func (e *engineRole) unmoves(r request, params unmovesParams) ([]unmove, error) {
	p, sp, err := params.parse(r)
	if err != nil {
		return nil, err
	}
	parent, _ := r.position(params.Parent) // without one, nothing was played
	var endings []rules.Ending
	list := each(p.Unmoves(), func(u rules.Unmove) unmove {
		if ending := u.Before.Ending(); !slices.Contains(endings, ending) {
			endings = append(endings, ending)
		}
		return newUnmove(p, u, u.Before == parent.Key())
	})
	if !params.Values {
		return list, nil
	}
	slices.SortStableFunc(endings, func(a, b rules.Ending) int { return cmp.Or(a.Men()-b.Men(), a.Pawns()-b.Pawns()) })
	tablebase := e.remote(r.reportSolving).game(sp)
	for _, ending := range endings {
		r.report(report{Unmoves: list})
		valued, err := tablebase.Unmoves(r, p, func(u rules.Unmove) bool { return u.Before.Ending() == ending })
		if err != nil {
			return nil, err
		}
		for i, u := range valued {
			if !u.Pending {
				list[i].Tone, list[i].Verdict, list[i].Mark = tones[u.Category], briefVerdict(u.Before, u.Value), markOf(u)
			}
		}
	}
	return list, nil
}

func markOf(u probe.Unmove) string {
	switch {
	case u.Only:
		return "only"
	case u.Best:
		return "best"
	}
	return ""
}

func newUnmove(after rules.Position, u rules.Unmove, played bool) unmove {
	before, b := u.Before, after.Board()
	out := unmove{step: newStep(before, u.Move), Played: played, Tone: tones[probe.Unknown]}
	out.FEN = before.FEN()
	var details []string
	if u.Move.Captures() {
		taken := newKind(b, after.Turn(), u.Move.Capture)
		taken.Limping = before.Limping().Has(u.Move.To)
		out.Capture = &taken
	}
	if before.Limping().Has(u.Move.From) {
		details = append(details, "limping")
	}
	if cell, ok := before.EnPassant(); ok {
		details = append(details, "with en passant on "+b.Names[cell])
	}
	if lost := before.Castling() &^ after.Castling(); lost != 0 {
		details = append(details, "with castling by "+strings.Join(cellNames(b, lost), " and "))
	}
	out.Detail = strings.Join(details, ", ")
	return out
}
