package program

import (
	"cmp"
	"maps"
	"slices"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/study"
)

// mostListed is the number of zugzwangs that a group lists. Those of zug depth 1 can run to millions.
const mostListed = 5000

type zugzwangsParams struct {
	subject
	Vital bool `json:"vital"`
}

type zugzwangKind struct {
	Type  study.Type `json:"type"`
	Depth int        `json:"depth"`
}

type zugzwangGroup struct {
	zugzwangKind
	Count  int              `json:"count"`
	Listed []listedZugzwang `json:"listed"`
}

type listedZugzwang struct {
	FEN     string       `json:"fen"`
	Turn    string       `json:"turn"`
	Moving  metric.Depth `json:"moving"`
	Waiting metric.Depth `json:"waiting"`
	Twin    string       `json:"twin,omitzero"`
	Transit []int        `json:"transit,omitzero"`
}

func newListedZugzwang(z study.Zugzwang) listedZugzwang {
	l := listedZugzwang{FEN: z.Position.FEN(), Turn: colorName(z.Position.Turn()), Moving: max(z.Moving, 0), Waiting: max(z.Waiting, 0)}
	if z.Type != study.B1M {
		l.Moving = -l.Moving
	}
	if z.Transit != nil {
		l.Twin, l.Transit = z.Position.Setup().WithTurn(z.Position.Turn().Other()).FEN(), []int{z.Transit.Min, z.Transit.Max}
	}
	return l
}

// zugzwangGroups asks White's solver, since a mutual zugzwang's type needs both colours' wins in one place.
func (e *engineRole) zugzwangGroups(r request, params zugzwangsParams) ([]zugzwangGroup, error) {
	ending, err := r.wholeEnding(params.Ending)
	if err != nil {
		return nil, err
	}
	params.subject = newSubject(metric.DTM, board.White, ending)
	return solveCall[[]zugzwangGroup](r, e.remote(r.reportSolving), "report.zugzwangs", board.White, params)
}

// zugzwangGroups gives the mutual ones by their type, and the others by falling zug depth. Within a group
// the longest wins come first.
func (s *solverRole) zugzwangGroups(r request, params zugzwangsParams) ([]zugzwangGroup, error) {
	ending, err := r.ending(params.Ending)
	if err != nil {
		return nil, err
	}
	which := study.Mutual | study.B1
	if params.Vital {
		which = study.Vital
	}
	groups := map[zugzwangKind]zugzwangGroup{}
	err = study.Zugzwangs(r, s.begin(r), ending, which, func(z study.Zugzwang) bool {
		kind := zugzwangKind{Type: z.Type}
		if z.Type == study.B1M {
			kind.Depth = z.Depth()
		}
		group := groups[kind]
		if group.Count < mostListed {
			group.Listed = append(group.Listed, newListedZugzwang(z))
		}
		groups[kind] = zugzwangGroup{kind, group.Count + 1, group.Listed}
		return true
	})
	for _, group := range groups {
		slices.SortFunc(group.Listed, func(a, b listedZugzwang) int {
			return cmp.Or(cmp.Compare(max(b.Waiting, -b.Moving), max(a.Waiting, -a.Moving)), cmp.Compare(a.FEN, b.FEN))
		})
	}
	return append([]zugzwangGroup{}, slices.SortedFunc(maps.Values(groups), func(a, b zugzwangGroup) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), b.Depth-a.Depth)
	})...), err
}
