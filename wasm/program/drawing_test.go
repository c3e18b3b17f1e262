package program

import (
	"encoding/json"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"testing"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// wired gives an engine whose host has no files, and one solver for both colours.
func wired(t *testing.T) *engineRole {
	t.Cleanup(func() { debug.SetGCPercent(100) }) // a solver turns the collector off
	var e *engineRole
	var busy sync.Mutex
	solver := NewSolver(func(text string, _ []byte) {
		var out packet
		if _ = json.Unmarshal([]byte(text), &out); out.Progress == nil {
			busy.Unlock()
		}
		e.peer.receive(text, nil)
	}, func() {}, nil)
	e = newEngineRole(func(text string, _ []byte) {
		var out packet
		switch _ = json.Unmarshal([]byte(text), &out); out.Method {
		case "":
		case "manifest":
			go e.peer.receive(string(encode(packet{ID: out.ID, Result: encode(nil)})), nil)
		default:
			busy.Lock()
			solver(text, nil)
		}
	})
	return e
}

// The engine keeps from the solvers whatever it thinks that SP cannot change.
func TestTheEnginesChessSPIsTheSolvers(t *testing.T) {
	e, direct, rng := wired(t), solve.New(solve.Options{}), rand.New(rand.NewPCG(5, 6))
	changed := 0
	for _, b := range []*board.Board{board.Chess, board.Starchess} {
		for _, name := range []string{"KRvK", "KPvK", "KvKP"} {
			ending, _ := rules.ParseEndingOn(b, name)
			for i := range 4 {
				p := ending.Random(rng, board.Color(i%2))
				line, err := probe.New(direct, probe.Options{}).Line(t.Context(), p, probe.LineOptions{})
				if err != nil {
					t.Fatal(err)
				}
				sp, q := []rules.Position{ending.Random(rng, board.White)}, p
				for _, m := range line.Moves {
					if q = q.Play(m); rng.IntN(4) == 0 {
						sp = append(sp, q)
					}
				}
				want, err := probe.New(direct.Drawing(sp), probe.Options{SP: true}).Probe(t.Context(), p)
				if err != nil {
					t.Fatal(err)
				}
				r := request{t.Context(), func(any) {}, b}
				got, err := e.compare(r, compareParams{gameParams: gameParams{p.FEN(), each(sp, rules.Position.FEN)}})
				if err != nil || got.Verdict != want.Verdict() {
					t.Fatalf("%v without %v: got %+v, %v, want %s", p, sp, got, err, want.Verdict())
				}
				for n, move := range want.Moves {
					if a, b := encode(got.Moves[n].Distances), encode(newValuedMove(move, []metric.Metric{metric.DTM}).Distances); string(a) != string(b) {
						t.Errorf("%v without %v, %s: got %s, want %s", p, sp, move.SAN, a, b)
					}
				}
				if got.Change != "" {
					changed++
				}
			}
		}
	}
	if changed < 5 {
		t.Errorf("SP changed only %d verdicts", changed)
	}
}
