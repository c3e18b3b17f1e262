// Maximin solves chess endings and answers questions about their positions. Run "maximin help" for
// its commands.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"maximin/tables/rules"
)

// version is set when a release is linked.
var version = "devel"

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// A usageError is a mistake in the command line itself, as opposed to one in its input.
type usageError struct{ error }

// streams are a process's standard files.
type streams struct {
	in       io.Reader
	out, err io.Writer
	// terminal says that err is one.
	terminal bool
}

func main() {
	if runtime.GOOS != "linux" {
		// There the tables are on Go's heap, which by default would grow to twice their size.
		const growth = 10 // per cent
		debug.SetGCPercent(growth)
	}
	info, err := os.Stderr.Stat()
	terminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	os.Exit(run(context.Background(), os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr, terminal}))
}

// run carries out a command line and gives the exit code.
func run(ctx context.Context, args []string, s streams) int {
	if len(args) == 1 && strings.TrimLeft(args[0], "-") == "version" {
		fmt.Fprintln(s.out, "maximin", version)
		return 0
	}
	inv, err := parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(s.out, help(inv.command))
		return 0
	}
	if err == nil {
		inv.streams, inv.progress = s, newProgress(s)
		err = inv.command.run(ctx, inv)
		inv.progress.clear()
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(s.err, "maximin:", explain(err))
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintln(s.err, `Run "maximin help" for the commands and their flags.`)
		return exitUsage
	}
	return exitFailure
}

// explain gives an error's text, with the squares at fault if it is about an illegal position.
func explain(err error) string {
	if illegal, ok := errors.AsType[*rules.IllegalError](err); ok {
		return err.Error() + ". " + illegal.Explain()
	}
	return err.Error()
}
