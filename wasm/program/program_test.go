package program

import (
	"encoding/json"
	"strings"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
)

// exchange sends one packet to a new program, and gives its first reply.
func exchange(t *testing.T, text string) packet {
	t.Helper()
	replies := make(chan string, 1)
	send := func(text string, _ []byte) { replies <- text }
	switch {
	case strings.Contains(text, `"winner"`):
		NewSolver(send, func() {}, nil)(text, nil)
	case strings.Contains(text, `"view"`) || strings.Contains(text, `"value"`):
		NewEngine(send)(text, nil)
	default:
		NewExtras(send)(text, nil)
	}
	var reply packet
	if err := json.Unmarshal([]byte(<-replies), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestBadCallsGetAnError(t *testing.T) {
	const fen = `"fen":"8/8/8/3k4/8/8/8/R3K3"`
	for text, want := range map[string]string{
		`{"id":1,"method":`:                                                                         "bad packet",
		`{"id":1,"method":"castle"}`:                                                                "no such method",
		`{"id":1,"method":"view","params":[]}`:                                                      "Bad parameters",
		`{"id":1,"method":"view","params":{}}`:                                                      "FEN",
		`{"id":1,"method":"random","params":{}}`:                                                    "ending",
		`{"id":1,"method":"pgn","params":{"fen":"8/8/8/3kK3/8/8/8/8"}}`:                             "kings",
		`{"id":1,"method":"pgn","params":{` + fen + `,"moves":[{"uci":"a1a2","parent":1}]}}`:        "follows no position",
		`{"id":1,"method":"edit","params":{` + fen + `,"put":{"color":"white","role":"elephant"}}}`: "Cannot put",
		`{"id":1,"method":"value","params":{` + fen + `,"metrics":["dtx"]}}`:                        "Unknown metric",
		`{"id":1,"method":"depths","params":{"metric":"dtm","winner":"red"}}`:                       "no such colour",
		`{"id":1,"method":"deepest","params":{"metric":"dtm","winner":"white","ending":"KRBvKBN"}}`: "6 men",
	} {
		if got := exchange(t, text).Error; !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
			t.Errorf("%s: error %q, want %q in it", text, got, want)
		}
	}
}

func TestAnEraLastsWhileOneGameCouldConnectTheEndings(t *testing.T) {
	var r recall
	for _, visit := range []struct {
		ending string
		era    int
	}{
		{"KQvKR", 0}, {"KQRvKR", 1}, {"KRvKR", 1}, {"KRPvKR", 1}, {"KRNvKR", 1}, {"KQRvKR", 1},
		{"KQRvKQ", 2}, {"KPvKP", 2}, {"KQRPPvKQRPP", 2}, {"KQvKQR", 3},
	} {
		ending, err := rules.ParseEnding(visit.ending)
		if err != nil {
			t.Fatal(err)
		}
		if era := r.enter(ending); era != visit.era {
			t.Errorf("%v is in era %d, want %d", ending, era, visit.era)
		}
	}
}

func TestRecallKeepsOnlyTheLatestDepths(t *testing.T) {
	p, err := rules.ParsePosition("8/8/8/3k4/8/8/8/R3K3")
	if err != nil {
		t.Fatal(err)
	}
	var r recall
	positions := []rules.Position{p}
	for k := range 3 * recalled {
		r.learn(metric.DTZk(k), board.White, positions, []metric.Depth{7}, fromSolver)
	}
	r.learn(metric.DTZk(3*recalled-1), board.White, positions, []metric.Depth{metric.Pending}, fromSolver)
	for k, want := range map[int]metric.Depth{0: metric.Pending, 2 * recalled: 7, 3*recalled - 1: 7} {
		if got, _ := r.depths(metric.DTZk(k), board.White, positions); got[0] != want {
			t.Errorf("depth %d reads %d, want %d", k, got[0], want)
		}
	}
}

func TestADrillOfFewMenIsSolvedAndNotRead(t *testing.T) {
	e, r := wired(t), request{t.Context(), func(any) {}, board.Chess}
	drawn, err := e.practiceDrill(r, drillParams{Ending: "KRvK", Goal: "win", Depth: 5})
	if err != nil || drawn.Depth != 5 || e.library.store != nil {
		t.Fatalf("got %+v and %v, with files %v", drawn, err, e.library.store)
	}
	if _, err := e.practiceAnswer(r, fenParams{"8/8/8/3k4/8/8/8/Q3K3 w"}); err != nil || e.library.store == nil {
		t.Errorf("one position did not go to the files: %v", err)
	}
}
