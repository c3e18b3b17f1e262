package store_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"maximin/tables/build"
	"maximin/tables/metric"
	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
	"maximin/tables/store"
)

// generate writes one ending's tables to a new folder, as "maximin generate" does.
func generate(ctx context.Context, name string) (dir string) {
	ending, err := rules.ParseEnding(name)
	if err != nil {
		log.Panic(err)
	}
	if dir, err = os.MkdirTemp("", "tables"); err != nil {
		log.Panic(err)
	}
	solver := solve.New(solve.Options{})
	defer solver.Close()
	if err := build.Generate(ctx, solver, dir, []rules.Ending{ending}, build.Options{}); err != nil {
		log.Panic(err)
	}
	return dir
}

// A search asks for one position at a time.
func ExampleStore_Distance() {
	ctx := context.Background()
	dir := generate(ctx, "KRvK")
	defer os.RemoveAll(dir)

	tables, err := store.Open(ctx, store.Dir(dir), store.Options{})
	if err != nil {
		log.Panic(err)
	}
	position, err := rules.ParsePosition("8/8/8/3k4/8/8/8/R3K3 w - - 0 1")
	if err != nil {
		log.Panic(err)
	}
	dtm, err := tables.Distance(ctx, position, metric.DTM)
	if err != nil {
		log.Panic(err)
	}
	plies, _ := dtm.Signed()
	fmt.Println(dtm, "or", plies, "plies")
	// Output: 14 moves or 27 plies
}

// Package probe values every move. The solver takes over where the files end, here after a promotion.
func Example() {
	ctx := context.Background()
	dir := generate(ctx, "KPvK")
	defer os.RemoveAll(dir)

	solver := solve.New(solve.Options{})
	defer solver.Close()
	tables, err := store.Open(ctx, store.Dir(dir), store.Options{Fallback: solver})
	if err != nil {
		log.Panic(err)
	}
	position, err := rules.ParsePosition("8/k1P5/2K5/8/8/8/8/8 w - - 0 1")
	if err != nil {
		log.Panic(err)
	}
	answer, err := probe.New(tables, probe.Options{}).Probe(ctx, position)
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(answer.Verdict(), "by", answer.Moves[0].SAN)
	// Output: White mates in 2 by c8=R
}
