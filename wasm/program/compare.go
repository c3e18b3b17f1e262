package program

import (
	"slices"
	"strings"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

// gameParams name a position, and those that count as drawn.
type gameParams struct {
	FEN   string   `json:"fen"`
	Drawn []string `json:"drawn"`
}

func (g gameParams) parse(r request) (p rules.Position, sp []rules.Position, err error) {
	if p, err = r.position(g.FEN); err == nil {
		sp, err = eachOrFail(g.Drawn, r.position)
	}
	return p, sp, err
}

// game gives the tablebase of the game in which some positions, or none, count as drawn.
func (r *remote) game(sp []rules.Position) *probe.Tablebase {
	return probe.New(r.drawing(sp), probe.Options{Concurrent: true, SP: len(sp) > 0})
}

type compareParams struct {
	gameParams
	Metrics []string `json:"metrics"`
}

// compare gives a position's answer under changed rules, and says how it differs from that under the usual ones.
func (e *engineRole) compare(r request, params compareParams) (*answer, error) {
	p, sp, err := params.parse(r)
	if err != nil {
		return nil, err
	}
	metrics, err := eachOrFail(params.Metrics, metric.Parse)
	if err != nil {
		return nil, err
	}
	source := e.remote(r.reportSolving)
	if len(sp) > 0 {
		metrics = []metric.Metric{metric.DTM}
	}
	now, err := source.game(sp).Probe(r, p, metrics...)
	if err != nil {
		return nil, err
	}
	if p, err = p.On(r.board.Unbanned()); err != nil {
		return nil, err
	}
	// Chess(SP) is set against chess without the 50-move rule.
	before, err := probe.New(source, probe.Options{Concurrent: true, SP: len(sp) > 0}).Probe(r, p)
	if err != nil {
		return nil, err
	}
	out := newAnswer(now, metrics, &source.origin)
	if slices.ContainsFunc(sp, func(q rules.Position) bool { return alike(now.Position, q) }) {
		out.Clause, out.Best = "This position counts as drawn.", ""
	}
	noteChanges(out, now, before)
	return out, nil
}

// alike reports whether two positions are the same, or mirror images.
func alike(p, q rules.Position) bool { return slices.Contains(p.Images(), q.Key()) }

// noteChanges says what the position and each of its moves were worth before the rules changed.
func noteChanges(out *answer, now, before probe.Answer) {
	game := "chess"
	if now.Position.Board().Base() == board.Starchess {
		game = "Starchess"
	}
	for i, move := range now.Moves {
		old := before.Moves[slices.IndexFunc(before.Moves, func(m probe.Move) bool { return m.UCI == move.UCI })]
		if old.Summary() != move.Summary() {
			out.Moves[i].Note = old.Summary() + " in " + game
			out.Moves[i].Changed = true
		}
	}
	if before.Verdict() != now.Verdict() {
		out.Change = "In " + game + ": " + before.Verdict() + "."
	}
}

type marked struct {
	FEN   string `json:"fen"`
	Men   []man  `json:"men"`
	Turn  string `json:"turn"`
	Words string `json:"words"`
	Here  bool   `json:"here"`
}

type promotion struct {
	kind
	Banned bool `json:"banned"`
}

type changedRules struct {
	Marked     []marked    `json:"marked"`
	Promotions []promotion `json:"promotions"`
}

// describeRules lists the drawn positions and the promotions. The position on the board may be illegal.
func describeRules(r request, params gameParams) (changedRules, error) {
	sp, err := eachOrFail(params.Drawn, r.position)
	here, illegal := r.position(params.FEN)
	out := changedRules{Marked: each(sp, func(p rules.Position) marked {
		men := each(p.Men(), func(m rules.Man) man { return newMan(r.board, m) })
		return marked{p.FEN(), men, colorName(p.Turn()), menWords(p), illegal == nil && alike(here, p)}
	})}
	for c := range board.Color(2) {
		for _, role := range r.board.Promotions {
			out.Promotions = append(out.Promotions, promotion{newKind(r.board, c, role), !slices.Contains(r.board.PromotionsOf(c), role)})
		}
	}
	return out, err
}

// menWords lists a position's men as studies do: "Kb6 Pc6 / Ka1 Rd5".
func menWords(p rules.Position) string {
	var sides [2][]string
	men := p.Men()
	slices.SortStableFunc(men, func(a, b rules.Man) int { return int(a.Role) - int(b.Role) })
	for _, m := range men {
		sides[m.Color] = append(sides[m.Color], string(p.Board().Pieces[m.Role].Letter)+p.Board().Names[m.Cell])
	}
	return strings.Join(sides[board.White], " ") + " / " + strings.Join(sides[board.Black], " ")
}
