// Proof checks the solver against the published figures and a slow solver. See docs/proof.md.
//
// Usage:
//
//	proof [flags] [ENDING...]
//
// It exits with 1 if any difference is unexplained, and with 2 on bad usage.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"maximin/tables/metric"
	"maximin/tables/proof"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	plan, options, err := parse(args, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		return 2
	}
	if options.Scratch, err = os.MkdirTemp("", "proof"); err != nil {
		fmt.Fprintln(stderr, "proof:", err)
		return 1
	}
	defer os.RemoveAll(options.Scratch)
	solver := solve.New(options)
	defer solver.Close()
	summary, err := proof.Run(context.Background(), solver, plan, stdout)
	fmt.Fprintln(stdout, "total     ", summary)
	if err == nil && summary.Figures+summary.Depths == 0 {
		err = errors.New("there is nothing to check in those endings and metrics")
	}
	if err != nil {
		fmt.Fprintln(stderr, "proof:", err)
	}
	if err != nil || summary.Faults > 0 {
		return 1
	}
	return 0
}

// parse reads the command line, and reports any fault in it.
func parse(args []string, stderr io.Writer) (proof.Plan, solve.Options, error) {
	plan := proof.Everything()
	var options solve.Options
	flags := flag.NewFlagSet("proof", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "Usage: ./build.sh proof [flags] [ENDING...]")
		flags.PrintDefaults()
	}
	flags.Var((*metrics)(&plan.Metrics), "metrics", "the `list` of metrics to check against published figures, or none")
	flags.Var((*metrics)(&plan.Slow), "slow", "the `list` of metrics to compare with the slow solver, or none")
	flags.BoolVar(&plan.Index, "index", true, "check that the files' index is no larger than Nalimov's")
	parts := proof.Parts
	flags.Func("parts", "the `list` of parts to run (default "+strings.Join(parts, ",")+")", func(text string) error {
		parts = strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' })
		for _, part := range parts {
			if !slices.Contains(proof.Parts, part) {
				return errors.New("choose from " + strings.Join(proof.Parts, ", "))
			}
		}
		return nil
	})
	men := flags.Uint("men", 0, "only the endings with this many men")
	pawnless := flags.Bool("pawnless", false, "only the endings without pawns")
	gigabytes := flags.Uint("memory", 8, "`gigabytes` of tables to keep")
	threads := flags.Uint("threads", 0, "solver threads (default: all cores)")

	var named []rules.Ending
	for {
		if err := flags.Parse(args); err != nil {
			return plan, options, err
		}
		if flags.NArg() == 0 {
			break
		}
		found, err := find(plan.Endings, flags.Arg(0))
		if err != nil {
			fmt.Fprintln(stderr, "proof:", err)
			return plan, options, err
		}
		named, args = append(named, found...), flags.Args()[1:]
	}
	if named != nil {
		plan.Endings = named
	}
	plan.Endings = slices.DeleteFunc(plan.Endings, func(e rules.Ending) bool {
		return !slices.Contains(parts, proof.PartOf(e)) || *men != 0 && e.Men() != int(*men) || *pawnless && e.Pawns() > 0
	})
	options.Threads, options.Memory = int(*threads), int64(*gigabytes)<<30
	return plan, options, nil
}

// find gives the endings, on any of their boards, that have a name.
func find(endings []rules.Ending, name string) ([]rules.Ending, error) {
	found := slices.DeleteFunc(slices.Clone(endings), func(e rules.Ending) bool {
		named, err := rules.ParseEndingOn(e.Board(), name)
		return err != nil || named.Normal() != e.Normal()
	})
	if len(found) > 0 {
		return found, nil
	}
	e, err := rules.ParseEnding(name)
	if err == nil {
		err = fmt.Errorf("nothing is published about %s: name an ending of 3 to 5 men", e)
	}
	return nil, err
}

// metrics is a flag that holds a list, separated by commas.
type metrics []metric.Metric

func (list *metrics) String() string {
	var names []string
	for _, m := range *list {
		names = append(names, m.String())
	}
	return strings.Join(names, ",")
}

func (list *metrics) Set(text string) error {
	*list = nil
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return nil
	}
	for name := range strings.SplitSeq(text, ",") {
		m, err := metric.Parse(name)
		if err != nil {
			return err
		}
		*list = append(*list, m)
	}
	return nil
}
