package program

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// smallHost answers a program's calls: it has no files, and solves three men.
func smallHost(t *testing.T, solver *solve.Solver, call packet) packet {
	var params depthsParams
	_ = json.Unmarshal(call.Params, &params)
	m, winner, _ := params.parse()
	positions, err := eachOrFail(params.FENs, rules.ParsePosition)
	switch {
	case call.Method == "manifest":
		return packet{ID: call.ID, Result: encode(nil)}
	case call.Method != "depths" || err != nil || m.Kind == metric.Rule || slices.ContainsFunc(positions, func(p rules.Position) bool { return p.Occupied().Count() > 3 }):
		return packet{ID: call.ID, Error: "not served"}
	}
	depths, _ := solver.Depths(t.Context(), m, winner, positions)
	return packet{ID: call.ID, Result: encode(depths)}
}

func FuzzCalls(f *testing.F) {
	var e engineRole
	names := slices.Sorted(maps.Keys(join(e.explorerMethods(), e.studyMethods(), e.reportMethods(), e.practiceMethods())))
	const fen = `"8/8/8/3k4/8/8/8/R3K3"`
	for _, name := range append(names, "board", "view", "value", "line", "prefetch", "probe", "era", "none") {
		f.Add(name, `{}`)
		f.Add(name, `{"fen":`+fen+`,"text":`+fen+`,"ending":"KRvK","cell":"a1","values":true,"moves":[],"variant":"chess"}`)
	}
	solver := solve.New(solve.Options{Threads: 1})
	f.Fuzz(func(t *testing.T, name, params string) {
		const calls = 2 // with one id, as a careless host may send them
		text := `{"id":1,"method":` + string(encode(name)) + `,"params":` + params + `}`
		if name == "" || !json.Valid([]byte(params)) {
			return
		}
		for _, start := range []func(Port) Port{NewEngine, NewExtras} {
			sent := make(chan string, calls)
			receive := start(func(text string, _ []byte) {
				select {
				case sent <- text:
				case <-t.Context().Done():
				}
			})
			for range calls {
				receive(text, nil)
			}
			for replies := 0; replies < calls; {
				var out packet
				switch err := json.Unmarshal([]byte(<-sent), &out); {
				case err != nil:
					t.Fatal(err)
				case out.Method != "":
					receive(string(encode(smallHost(t, solver, out))), nil)
				case out.Result != nil || out.Error != "":
					replies++
				}
			}
		}
	})
}
