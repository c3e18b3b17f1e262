package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// mapped is the number of random positions of each ending whose result map is timed.
const mapped = 20

// resultMaps times the result map in Chromium, with the ending's tables solved beforehand.
func (b *bench) resultMaps() error {
	b.table("The result map in the browser", "Ending", "Median, ms", "Worst, ms")
	rng := rand.New(rand.NewPCG(b.seed, 0))
	for _, e := range b.choose(named("KPvK", "KQvKR", "KRBvKR")) {
		cmd := exec.Command("node", "site/bench/explore.js", "map")
		for range 1 + 2*mapped {
			cmd.Args = append(cmd.Args, e.Random(rng, board.White).FEN())
		}
		cmd.Stderr = os.Stderr
		output, err := cmd.Output()
		var times struct {
			Seconds []float64 `json:"map_seconds"`
		}
		if err = cmp.Or(err, json.Unmarshal(output, &times)); err != nil {
			return err
		}
		b.row(e.String(), fmt.Sprintf("%.0f", 1000*median(times.Seconds)), fmt.Sprintf("%.0f", 1000*slices.Max(times.Seconds)))
	}
	b.printf("\n%d positions of each, seed %d.", mapped, b.seed)
	return nil
}

// starchessInBrowser times each five-man Starchess ending without pawns in a new Chromium.
func (b *bench) starchessInBrowser() error {
	b.table("Starchess in the browser: five men without pawns", "Ending", "Chromium, s")
	var c column
	endings := slices.DeleteFunc(rules.EndingsOn(board.Starchess, 5, 5), func(e rules.Ending) bool { return e.Pawns() > 0 })
	for _, e := range b.choose(endings) {
		r, err := b.quickest(func() (result, error) { return measure("node", "site/bench/explore.js", "star", e.String()) })
		if err != nil {
			return err
		}
		b.row(e.String(), c.add(r.Seconds))
	}
	b.summaries(c)
	return nil
}
