package main

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
)

// A command is one of maximin's verbs.
type command struct {
	name string
	// operand names what follows the command, if anything does. It is in brackets if it may be left out.
	operand string
	summary string
	// flags lists those that it takes beyond commonFlags.
	flags   []string
	example string
	run     func(context.Context, *invocation) error
}

var commonFlags = []string{"json", "threads", "memory", "kernel", "tables", "variant", "piece", "ban"}

var commands = []*command{
	{
		"probe", "POSITION", "value a position and all its moves; - reads one position a line", []string{"metric"},
		`probe "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"`, runProbe,
	},
	{
		"line", "POSITION", "play best moves, or two strategies, to the end", []string{"strategy", "defence", "ignore-rule"},
		`line "8/8/1P5Q/1K6/3q4/8/5k2/8 w" --strategy SZoM-`, runLine,
	},
	{"stats", "ENDING", "count an ending's wins, draws and losses by depth", []string{"metric"}, "stats KBNvK --metric dtc", runStats},
	{"bench", "ENDING", "time the solve of an ending from nothing", []string{"metric"}, "bench KRBvKR --threads 1", runBench},
	{
		"generate", "[ENDING...]", "write the table files of endings, and of those that they turn into", []string{"men", "pawnless", "metric"},
		"generate --men 3-5 --pawnless", runGenerate,
	},
	{
		"verify", "[ENDING...]", "check the table files' checksums, and each value against its moves", []string{"men", "pawnless", "checksums"},
		"verify KQvKR KRvKP", runVerify,
	},
	{"serve", "", "serve the site, the table files and the API", []string{"addr"}, "serve --addr 127.0.0.1:9000", runServe},
}

func findCommand(name string) (*command, error) {
	var names []string
	for _, c := range commands {
		if strings.EqualFold(c.name, name) {
			return c, nil
		}
		names = append(names, c.name)
	}
	return nil, fmt.Errorf("unknown command %.40q: use one of %s", name, strings.Join(names, ", "))
}

func (c *command) takes(flag string) bool {
	return slices.Contains(commonFlags, flag) || slices.Contains(c.flags, flag)
}

// help describes one command, or all if it is given nil.
func help(only *command) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	shown := commands
	if only != nil {
		shown = []*command{only}
	}
	fmt.Fprint(w, "maximin solves chess endings of up to five men and explains their positions.\n\nCommands:\n")
	for _, c := range shown {
		fmt.Fprintf(w, "  %s %s\t%s\n", c.name, c.operand, c.summary)
	}
	fmt.Fprint(w, "\nFlags, before or after the arguments:\n")
	new(invocation).flagSet().VisitAll(func(f *flag.Flag) {
		if only == nil || only.takes(f.Name) {
			value, usage := flag.UnquoteUsage(f)
			fmt.Fprintf(w, "  --%s %s\t%s\n", f.Name, value, usage)
		}
	})
	fmt.Fprint(w, "\nA POSITION is a FEN, an EPD record or a link that holds a FEN. An ENDING is written KRBvKR.\n\nExamples:\n")
	for _, c := range shown {
		fmt.Fprintf(w, "  maximin %s\n", c.example)
	}
	w.Flush()
	return text.String()
}
