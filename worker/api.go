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

// A question is the query of a request to the API.
type question struct {
	position rules.Position
	// further holds DTC if the request asks for it.
	further []metric.Metric
}

// An object is the body of an answer.
type object interface {
	AppendJSON([]byte) []byte
	AppendCBOR([]byte) []byte
}

// A reply is an object with its number of moves, and how long it may be kept.
type reply struct {
	object
	moves int
	keep  string
}

type endpoint func(context.Context, *probe.Tablebase, question) (reply, error)

func (h *Handler) serveAPI(ctx context.Context, w http.ResponseWriter, r *http.Request, g gate, answer endpoint) error {
	q, err := readQuestion(r.URL.RawQuery)
	if err != nil {
		return refusal{http.StatusBadRequest, err.Error()}
	}
	a, err := h.work(ctx, g, answer, q)
	if err != nil {
		return err
	}
	contentType, encode := jsonType, a.AppendJSON
	if prefersCBOR(r.Header) {
		contentType, encode = cborType, a.AppendCBOR
	}
	const moveBytes = 280
	body := encode(make([]byte, 0, (1+a.moves)*moveBytes))
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Cache-Control", a.keep)
	header.Set("Vary", "Accept")
	_, _ = w.Write(body) // fails only if the client has gone
	return nil
}

// work holds a place in a gate while it finds a reply, but not while a slow client reads it.
func (h *Handler) work(ctx context.Context, g gate, answer endpoint, q question) (reply, error) {
	if err := g.enter(ctx); err != nil {
		return reply{}, err
	}
	defer g.leave()
	e, err := h.library.current(ctx, h.library.refresh)
	if err != nil {
		return reply{}, err
	}
	return answer(ctx, e.tablebase, q)
}

func readQuestion(query string) (question, error) {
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
		q.further = []metric.Metric{metric.DTC}
	case values.Has("dtc") && dtc != "never" && dtc != "auxiliary":
		return question{}, fmt.Errorf("invalid dtc %.40q: use never, auxiliary or always", dtc)
	}
	var err error
	q.position, err = rules.ParsePosition(values.Get("fen"))
	return q, err
}

var errNoFEN = errors.New("ask as in ?fen=8/8/8/3k4/8/8/8/R3K3_w")

func probePosition(ctx context.Context, tb *probe.Tablebase, q question) (reply, error) {
	a, err := tb.Probe(ctx, q.position, q.further...)
	unknown := func(d probe.Distance) bool { return d.Depth == metric.Unknown }
	keep := keepComplete
	if slices.ContainsFunc(a.Distances, unknown) ||
		slices.ContainsFunc(a.Moves, func(m probe.Move) bool { return slices.ContainsFunc(m.Distances, unknown) }) {
		keep = keepIncomplete
	}
	return reply{a, len(a.Moves), keep}, err
}

func playMainline(ctx context.Context, tb *probe.Tablebase, q question) (reply, error) {
	l, err := tb.Mainline(ctx, q.position)
	if uncovered, ok := errors.AsType[*probe.UncoveredError](err); ok {
		err = refusal{http.StatusNotFound, whyUncovered(uncovered.Position)}
	}
	return reply{l, len(l.Moves), keepComplete}, err
}

func whyUncovered(p rules.Position) string {
	const tableMen = 5
	switch {
	case p.Occupied().Count() > tableMen:
		return "too many pieces"
	case p.Castling() != 0:
		return "the tables hold no position with castling rights"
	}
	return "missing table: " + p.Ending().Normal().String()
}
