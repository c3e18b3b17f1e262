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

func (e *engineRole) line(r request, params lineParams) (line, error) {
	p, sp, err := params.parse(r)
	if err != nil {
		return line{}, err
	}
	strategies, err := eachOrFail([]string{params.Attack, params.Defence}, probe.ParseStrategy)
	if err != nil {
		return line{}, err
	}
	options := probe.LineOptions{Attack: strategies[0], Defence: strategies[1], IgnoreRule: params.IgnoreRule || len(sp) > 0}
	played, err := probe.New(e.remote(r.reportSolving).drawing(sp), probe.Options{}).Line(r, p, options)
	if err != nil {
		return line{}, err
	}
	outcome := "This line: " + played.Summary()
	switch {
	case played.End == probe.Drawn && len(played.Moves) == 0:
		outcome = "A drawn position has no best line: every drawing move is as good as another"
	case options.IgnoreRule:
		outcome += ", with the 50-move rule ignored"
	}
	moves := each(played.Moves, func(m rules.Move) step {
		s := newStep(p, m)
		p = p.Play(m)
		return s
	})
	return line{moves, sentence(outcome)}, nil
}
