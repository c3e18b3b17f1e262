package rules_test

import (
	"fmt"
	"log"

	"maximin/tables/rules"
)

func ExamplePosition_Play() {
	p, err := rules.ParsePosition("7k/8/6K1/8/8/8/8/R7 w")
	if err != nil {
		log.Fatal(err)
	}
	m, err := p.ParseMove("a1a8")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.SAN(m), p.Play(m).FEN())
	// Output: Ra8# R6k/8/6K1/8/8/8/8/8 b - - 1 1
}
