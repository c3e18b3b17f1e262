package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
)

// firstVisits is the number of random positions that are opened, each with nothing cached.
const firstVisits = 40

// A firstVisit is what site/bench/files.js measures for one position.
type firstVisit struct {
	RoundTrips     float64   `json:"round_trips"`
	Requests       float64   `json:"requests"`
	TableBytes     float64   `json:"table_bytes"`
	VerdictSeconds float64   `json:"verdict_seconds"`
	Seconds        float64   `json:"seconds"`
	StepSeconds    []float64 `json:"step_seconds"`
}

// visits opens random five-man positions in Chromium over a throttled link, and steps along each one's best line.
func (b *bench) visits() error {
	draw, err := b.randomQueries()
	if err != nil {
		return err
	}
	cmd := exec.Command("node", "site/bench/files.js", b.tables)
	for range firstVisits {
		cmd.Args = append(cmd.Args, draw())
	}
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	var visits []firstVisit
	if err = cmp.Or(err, json.Unmarshal(output, &visits)); err != nil {
		return err
	}
	var trips, requests, kilobytes, verdicts, answers, steps []float64
	for _, v := range visits {
		trips, requests = append(trips, v.RoundTrips), append(requests, v.Requests)
		kilobytes = append(kilobytes, v.TableBytes/1000)
		verdicts, answers = append(verdicts, v.VerdictSeconds), append(answers, v.Seconds)
		for _, seconds := range v.StepSeconds {
			steps = append(steps, 1000*seconds)
		}
	}
	b.table("Prebuilt tables in the browser", "At 20 Mbit/s and 50 ms", "Median", "95th percentile", "Worst")
	for _, r := range []struct {
		name, format string
		values       []float64
	}{
		{"Round trips of a first answer, the manifest's included", "%.0f", trips},
		{"Its range requests", "%.0f", requests},
		{"Its table bytes, KB", "%.0f", kilobytes},
		{"Navigation to verdict with an empty cache, s", "%.2f", verdicts},
		{"To the value of every move, s", "%.2f", answers},
		{"The next move along the line, ms", "%.0f", steps},
	} {
		if slices.Sort(r.values); len(r.values) > 0 {
			cell := func(x float64) string { return fmt.Sprintf(r.format, x) }
			b.row(r.name, cell(median(r.values)), cell(r.values[len(r.values)*95/100]), cell(slices.Max(r.values)))
		}
	}
	b.printf("\n%d positions and %d moves, seed %d.", len(visits), len(steps), b.seed)
	return nil
}
