package program

import (
	"strconv"
	"strings"

	"maximin/tables/metric"
	"maximin/tables/probe"
)

// An answer is a [probe.Answer] in the page's words.
type answer struct {
	Verdict   string       `json:"verdict"`
	Clause    string       `json:"clause"`
	Warning   string       `json:"warning"`
	Change    string       `json:"change,omitempty"`
	Origin    string       `json:"origin"`
	Trouble   string       `json:"trouble"`
	Tone      string       `json:"tone"`
	Best      string       `json:"best"`
	Metrics   []metricInfo `json:"metrics"`
	Distances []*distance  `json:"distances"`
	Moves     []valuedMove `json:"moves"`
}

type metricInfo struct {
	Name    string `json:"name"`
	Label   string `json:"label"`
	Meaning string `json:"meaning"`
}

type distance struct {
	Value *int   `json:"value,omitempty"`
	Text  string `json:"text"`
}

type valuedMove struct {
	UCI       string      `json:"uci"`
	Tone      string      `json:"tone"`
	Distances []*distance `json:"distances"`
	Note      string      `json:"note,omitempty"`
	Changed   bool        `json:"changed,omitempty"`
}

var tones = map[probe.Category]string{
	probe.Win: "win", probe.MaybeWin: "win", probe.CursedWin: "cursed", probe.Draw: "draw",
	probe.BlessedLoss: "blessed", probe.MaybeLoss: "loss", probe.Loss: "loss", probe.Unknown: "unknown",
}

func newAnswer(a probe.Answer, metrics []metric.Metric, from *origin) *answer {
	out := &answer{
		Warning:   a.Warning(),
		Tone:      tones[a.Category],
		Metrics:   each(metrics, newMetricInfo),
		Distances: each(metrics, func(m metric.Metric) *distance { return newDistance(a.Value, a.Distance(m)) }),
		Moves:     each(a.Moves, func(move probe.Move) valuedMove { return newValuedMove(move, metrics) }),
	}
	out.Origin, out.Trouble = from.words()
	if len(a.Moves) > 0 && (a.Category == probe.Win && a.DTM().Depth.Wins() || a.Category != probe.Unknown && !a.Pending) {
		out.Best = a.Moves[0].UCI
	}
	if a.Checkmate {
		clear(out.Distances)
	}
	switch {
	case a.Category != probe.Unknown:
		out.Verdict, out.Clause, _ = strings.Cut(a.Verdict(), ", ")
		out.Warning = strings.TrimSpace(out.Warning + " " + a.Reason())
	case !a.Solving() && a.Reason() != "":
		// Only a move into a smaller ending can change this, so it is said without waiting for those.
		out.Verdict, out.Clause = "Unknown", a.Reason()
	}
	return out
}

func newMetricInfo(m metric.Metric) metricInfo {
	return metricInfo{m.String(), probe.Label(m), probe.Explain(m)}
}

func newValuedMove(move probe.Move, metrics []metric.Metric) valuedMove {
	out := valuedMove{UCI: move.UCI, Tone: tones[move.Category.Opposite()]}
	out.Distances = each(metrics, func(m metric.Metric) *distance { return newDistance(move.Value, move.Cost(m)) })
	switch {
	case move.Checkmate || move.Stalemate || move.InsufficientMaterial:
		out.Note = move.Summary()
	case move.Category == probe.MaybeWin || move.Category == probe.MaybeLoss:
		out.Note = "rule unchecked"
	}
	return out
}

// newDistance gives nil where there is nothing to show: for a draw, and until the depth is known.
func newDistance(v probe.Value, d probe.Distance) *distance {
	if v.Category == probe.Draw || d.Depth == metric.Pending || d.Depth == metric.Unknown {
		return nil
	}
	number, unit, _ := strings.Cut(d.String(), " ")
	if value, err := strconv.Atoi(number); err == nil {
		return &distance{&value, unit}
	}
	return &distance{Text: d.String()}
}
