package main

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/study"
)

const (
	// spQuestions is the number of questions that are asked in each ending.
	spQuestions = 20
	// spLeastDepth keeps out the quick wins, which would make the questions too easy.
	spLeastDepth = 10
)

// studies times the questions of Chess(SP) beside a solve of their ending.
func (b *bench) studies() error {
	b.table("Chess(SP)", "Ending", "Solve, s", "Median question ÷ solve", "Mean", "Worst", "B1-M zugzwangs", "Tested in a solve's time")
	for _, e := range b.choose(named("KRBvKR", "KBBvKN", "KQRvKQ", "KBNvKN")) {
		if err := b.studyEnding(e); err != nil {
			return err
		}
	}
	cmd := exec.Command("node", "site/bench/study.js")
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	var page struct{ Seconds float64 }
	if err = cmp.Or(err, json.Unmarshal(output, &page)); err != nil {
		return err
	}
	b.printf("\nSeed %d. Saavedra's study takes %s s in Chromium, solving included.", b.seed, number(page.Seconds))
	return nil
}

func (b *bench) studyEnding(e rules.Ending) error {
	ctx := context.Background()
	solver := solve.New(solve.Options{Threads: 1, Memory: 1 << 30})
	defer solver.Close()
	start := time.Now()
	if _, err := probe.Longest(ctx, solver, e, metric.DTM); err != nil {
		return err
	}
	solved := time.Since(start).Seconds()

	rng := rand.New(rand.NewPCG(b.seed, 0))
	var shares []float64
	var sum float64
	for len(shares) < spQuestions {
		seconds, err := spQuestion(ctx, solver, e, rng)
		if err != nil {
			return err
		}
		shares, sum = append(shares, seconds/solved), sum+seconds/solved
	}
	slices.Sort(shares)

	start = time.Now()
	tested := 0
	err := study.Zugzwangs(ctx, solver, e, study.B1|study.Vital, func(study.Zugzwang) bool {
		tested++
		return true
	})
	rate := float64(tested) * solved / time.Since(start).Seconds()
	b.row(e.String(), number(solved), number(median(shares)), number(sum/spQuestions), number(slices.Max(shares)),
		strconv.Itoa(tested), number(rate))
	return err
}

// spQuestion times whether a random win survives when a random position of its best line is drawn.
func spQuestion(ctx context.Context, solver *solve.Solver, e rules.Ending, rng *rand.Rand) (float64, error) {
	a := study.Over(solver)
	for {
		p := e.Random(rng, board.White)
		plain, err := a.Under(ctx, nil, p)
		if err != nil {
			return 0, err
		}
		if line := plain.Line; plain.Chess == study.Win && len(line.Moves) >= 2*spLeastDepth-1 {
			line.Moves = line.Moves[:1+rng.IntN(len(line.Moves))]
			start := time.Now()
			_, err := a.Under(ctx, []rules.Position{line.End()}, p)
			return time.Since(start).Seconds(), err
		}
	}
}
