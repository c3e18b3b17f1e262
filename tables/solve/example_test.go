package solve_test

import (
	"context"
	"fmt"

	"maximin/tables/board"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func ExampleSolver_Longest() {
	ending, _ := rules.ParseEnding("KBNvK")
	longest, err := solve.New(solve.Options{}).Longest(context.Background(), metric.DTM, board.White, ending)
	fmt.Println(longest[board.White].Depth, err)
	// Output: 33 <nil>
}
