package program

import (
	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// The page offers the endings of this many men.
const minMen, maxMen = 3, 5

type catalogue struct {
	Endings    []endingInfo   `json:"endings"`
	Strategies []strategyInfo `json:"strategies"`
	Defences   []strategyInfo `json:"defences"`
}

type endingInfo struct {
	Name  string `json:"name"`
	Words string `json:"words"`
	Men   int    `json:"men"`
	Pawns bool   `json:"pawns"`
}

type strategyInfo struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// listCatalogue gives what the page's menus offer.
func listCatalogue(r request, _ struct{}) (catalogue, error) {
	named := probe.NamedStrategies()
	return catalogue{
		Endings: each(rules.EndingsOn(r.board, minMen, maxMen), func(e rules.Ending) endingInfo {
			return endingInfo{e.String(), endingWords(e), e.Men(), e.Pawns() > 0}
		}),
		Strategies: each(named, func(s probe.NamedStrategy) strategyInfo { return strategyInfo{s.Attack, s.AttackHelp} }),
		Defences:   each(named, func(s probe.NamedStrategy) strategyInfo { return strategyInfo{s.Defence, s.DefenceHelp} }),
	}, nil
}

func listFairies(request, struct{}) ([]fairy, error) {
	return each(board.NamedFairies(), newFairy), nil
}

type metricsParams struct {
	Names []string `json:"names"`
}

func describeMetrics(_ request, params metricsParams) ([]metricInfo, error) {
	metrics, err := eachOrFail(params.Names, metric.Parse)
	return each(metrics, newMetricInfo), err
}
