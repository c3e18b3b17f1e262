package program

import (
	"maximin/tables/probe"
	"maximin/tables/rules"
)

type lineParams struct {
	gameParams
	Attack     string `json:"attack"`
	Defence    string `json:"defence"`
	IgnoreRule bool   `json:"ignoreRule"`
}

type line struct {
	Moves   []step `json:"moves"`
	Outcome string `json:"outcome"`
}

// line plays two strategies against each other, and reports each move once it is final.
func (e *engineRole) line(r request, params lineParams) (line, error) {
	p, sp, err := params.parse(r)
	if err != nil {
		return line{}, err
	}
	strategies, err := eachOrFail([]string{params.Attack, params.Defence}, probe.ParseStrategy)
	if err != nil {
		return line{}, err
	}
	options := probe.LineOptions{Attack: strategies[0], Defence: strategies[1], IgnoreRule: params.IgnoreRule}
	moves, last := []step{}, p
	options.Played = func(m rules.Move) {
		moves, last = append(moves, newStep(last, m)), last.Play(m)
		r.report(report{Moves: moves[len(moves)-1:]})
	}
	played, err := e.remote(r.reportSolving).game(sp).Line(r, p, options)
	if err != nil {
		return line{}, err
	}
	outcome := "This line: " + played.Summary()
	switch {
	case played.End == probe.Drawn && len(played.Moves) == 0:
		outcome = "A drawn position has no best line: every drawing move is as good as another"
	case len(sp) > 0:
		outcome += ", by the quickest mate that avoids the drawn positions"
	case options.IgnoreRule:
		outcome += ", with the 50-move rule ignored"
	}
	return line{moves, sentence(outcome)}, nil
}
