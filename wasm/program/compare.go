package program

import (
	"context"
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

// ruleless is a source for a game without the 50-move rule: every win is about to reset the clock.
type ruleless struct{ probe.Source }

func (s ruleless) Depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	if m == metric.Syzygy {
		return slices.Repeat([]metric.Depth{1}, len(positions)), nil
	}
	return s.Source.Depths(ctx, m, winner, positions)
}

// game gives the tablebase of chess or of Chess(SP), and a position as that game sees it.
func (r *remote) game(p rules.Position, sp []rules.Position) (*probe.Tablebase, rules.Position) {
	if len(sp) == 0 {
		return r.tablebase(), p
	}
	return probe.New(ruleless{r.drawing(sp)}, probe.Options{Concurrent: true}), p.Key()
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
	changed, p := source.game(p, sp)
	usual := source.tablebase()
	if len(sp) > 0 {
		metrics, usual = []metric.Metric{metric.DTM}, probe.New(ruleless{source}, probe.Options{Concurrent: true})
	}
	now, err := changed.Probe(r, p, metrics...)
	if err != nil {
		return nil, err
	}
	if p, err = p.On(r.board.Unbanned()); err != nil {
		return nil, err
	}
	before, err := usual.Probe(r, p)
	if err != nil {
		return nil, err
	}
	// A drawn position's moves may still win.
	marked := slices.ContainsFunc(sp, func(q rules.Position) bool { return alike(now.Position, q) })
	if marked {
		now.Category, now.Checkmate = probe.Draw, false
	}
	out := newAnswer(now, metrics, &source.origin)
	if marked {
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
	if out.Change = "In " + game + ": " + before.Verdict() + "."; before.Verdict() == now.Verdict() {
		out.Change = "The same as in " + game + "."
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
