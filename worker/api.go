package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
)

const (
	jsonType = "application/json"
	cborType = "application/cbor"
)

// How long an answer may be kept. One with unknown values changes when tables are added.
const (
	keepComplete   = "public, max-age=86400"
	keepIncomplete = "public, max-age=60"
)

// A question is all of a request to the API that its reply depends on.
type question struct {
	position            rules.Position
	mainline, dtc, cbor bool
}

// A reply is the body of an answer, and how long it may be kept.
type reply struct {
	body []byte
	keep string
}

func (h *Handler) serveAPI(ctx context.Context, w http.ResponseWriter, r *http.Request, b *board.Board, mainline bool) error {
	q, err := readQuestion(b, r.URL.RawQuery)
	if err != nil {
		return refusal{http.StatusBadRequest, err.Error()}
	}
	q.mainline, q.cbor = mainline, prefersCBOR(r.Header)
	a, err := h.answer(ctx, q)
	if err != nil {
		return err
	}
	header := w.Header()
	if header.Set("Content-Type", jsonType); q.cbor {
		header.Set("Content-Type", cborType)
	}
	header.Set("Content-Length", strconv.Itoa(len(a.body)))
	header.Set("Cache-Control", a.keep)
	header.Set("Vary", "Accept")
	_, _ = w.Write(a.body) // fails only if the client has gone
	return nil
}

// answer holds a place in a gate only while it works a reply out: not for one that it remembers, and
// not while a slow client reads it.
func (h *Handler) answer(ctx context.Context, q question) (reply, error) {
	e, err := h.library.current(ctx, h.library.refresh)
	if err != nil {
		return reply{}, err
	}
	if r, ok := e.memo.get(q); ok {
		return r, nil
	}
	g, work := h.probes, probePosition
	if q.mainline {
		g, work = h.mainlines, playMainline
	}
	if err := g.enter(ctx); err != nil {
		return reply{}, err
	}
	defer g.leave()
	r, err := work(ctx, e.tablebase, q)
	if err == nil {
		e.memo.add(q, r)
	}
	return r, err
}

// An object is a position's answer or its main line.
type object interface {
	AppendJSON([]byte) []byte
	AppendCBOR([]byte) []byte
}

func (q question) encode(o object, moves int) []byte {
	const moveBytes = 280
	buffer := make([]byte, 0, (1+moves)*moveBytes)
	if q.cbor {
		return o.AppendCBOR(buffer)
	}
	return o.AppendJSON(buffer)
}

func readQuestion(b *board.Board, query string) (question, error) {
	// A semicolon is text to Lichess, and ParseQuery would drop its parameter. It drops one with a bad
	// escape too, which matters only if that is fen.
	values, malformed := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	for _, name := range []string{"fen", "dtc"} {
		if len(values[name]) > 1 {
			return question{}, fmt.Errorf("duplicate parameter %s", name)
		}
	}
	if !values.Has("fen") {
		return question{}, fmt.Errorf("missing or unreadable parameter fen: %w", cmp.Or(malformed, errNoFEN))
	}
	var q question
	switch dtc := values.Get("dtc"); {
	case dtc == "always":
		q.dtc = true
	case values.Has("dtc") && dtc != "never" && dtc != "auxiliary":
		return question{}, fmt.Errorf("invalid dtc %.40q: use never, auxiliary or always", dtc)
	}
	setup, err := rules.ParseFENOn(b, values.Get("fen"))
	if err == nil {
		setup.MoveNumber = 1 // no reply depends on it
		q.position, err = setup.Position()
	}
	return q, err
}

var errNoFEN = errors.New("ask as in ?fen=8/8/8/3k4/8/8/8/R3K3_w")

func probePosition(ctx context.Context, tb *probe.Tablebase, q question) (reply, error) {
	var further []metric.Metric
	if q.dtc {
		further = append(further, metric.DTC)
	}
	a, err := tb.Probe(ctx, q.position, further...)
	if err != nil {
		return reply{}, err
	}
	unknown := func(d probe.Distance) bool { return d.Depth == metric.Unknown }
	keep := keepComplete
	if slices.ContainsFunc(a.Distances, unknown) ||
		slices.ContainsFunc(a.Moves, func(m probe.Move) bool { return slices.ContainsFunc(m.Distances, unknown) }) {
		keep = keepIncomplete
	}
	return reply{q.encode(a, len(a.Moves)), keep}, nil
}

func playMainline(ctx context.Context, tb *probe.Tablebase, q question) (reply, error) {
	l, err := tb.Mainline(ctx, q.position)
	if uncovered, ok := errors.AsType[*probe.UncoveredError](err); ok {
		err = refusal{http.StatusNotFound, whyUncovered(uncovered.Position)}
	}
	if err != nil {
		return reply{}, err
	}
	return reply{q.encode(l, len(l.Moves)), keepComplete}, nil
}

func whyUncovered(p rules.Position) string {
	switch {
	case !format.Holds(p.Ending()):
		return "too many pieces"
	case p.Castling() != 0:
		return "the tables hold no position with castling rights"
	}
	return "missing table: " + format.Filed(p.Ending()).String()
}
