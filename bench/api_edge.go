package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// edge counts what random positions use of the Cloudflare Worker's resources, starting from empty caches.
func (b *bench) edge() error {
	draw, err := b.randomQueries()
	if err != nil {
		return err
	}
	b.table("The Worker in workerd", "Path", "Requests", "R2 reads each", "KB from R2 each", "Time in Go each, ms",
		"Most time, ms", "Most subrequests", "Go's memory, MB")
	for _, c := range []struct {
		path     string
		requests int
	}{{"/standard", 300}, {"/standard/mainline", 20}} {
		var paths strings.Builder
		for range c.requests {
			fmt.Fprintln(&paths, c.path+draw())
		}
		cmd := exec.Command("node", "worker/local/cost.js", b.tables)
		cmd.Stdin, cmd.Stderr = strings.NewReader(paths.String()), os.Stderr
		var used struct{ Reads, Bytes, Milliseconds, MostMilliseconds, MostSubrequests, Memory float64 }
		output, err := cmd.Output()
		if err == nil {
			err = json.Unmarshal(output, &used)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", cmd, err)
		}
		n := float64(c.requests)
		b.row("`"+c.path+"`", strconv.Itoa(c.requests), number(used.Reads/n), number(used.Bytes/n/1000), number(used.Milliseconds/n),
			number(used.MostMilliseconds), fmt.Sprint(used.MostSubrequests), number(used.Memory/megabyte))
	}
	return nil
}
