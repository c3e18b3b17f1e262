package probe_test

import (
	"context"
	"fmt"
	"log"

	"maximin/tables/probe"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func Example() {
	solver := solve.New(solve.Options{})
	defer solver.Close()
	position, err := rules.ParsePosition("8/8/8/5P2/4K3/8/8/k7 w - - 0 1")
	if err != nil {
		log.Panic(err)
	}
	answer, err := probe.New(solver, probe.Options{}).Probe(context.Background(), position)
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(answer.Verdict())
	fmt.Println("DTZ:", answer.DTZ())
	fmt.Println(answer.Moves[0].SAN, answer.Moves[0].Summary())
	// Output:
	// White mates in 8
	// DTZ: 1 ply
	// f6 mates in 8
}

func ExampleTablebase_Line() {
	solver := solve.New(solve.Options{})
	defer solver.Close()
	position, err := rules.ParsePosition("8/k1P5/2K5/8/8/8/8/8 w - - 0 1")
	if err != nil {
		log.Panic(err)
	}
	line, err := probe.New(solver, probe.Options{}).Line(context.Background(), position, probe.LineOptions{})
	if err != nil {
		log.Panic(err)
	}
	for _, node := range line.Game().MainLine() {
		fmt.Print(node.SAN(), " ")
	}
	fmt.Println("-", line.Summary())
	// Output: c8=R Ka6 Ra8# - White mates in 2
}
