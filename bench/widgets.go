package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
)

// widgets times a page of 50 boards in a new Chromium, with no prebuilt tables.
func (b *bench) widgets() error {
	b.table("Fifty boards on a page", "Boards", "Painted, s", "Answered, s", "Main thread, CPU s")
	for _, kind := range []string{"diagram", "lazy", "eager"} {
		output, err := exec.Command("node", "site/bench/widgets.js", kind).Output()
		var times struct{ Painted, Seconds, CPU float64 }
		if err = cmp.Or(err, json.Unmarshal(output, &times)); err != nil {
			return err
		}
		b.row(kind, fmt.Sprintf("%.2f", times.Painted), fmt.Sprintf("%.2f", times.Seconds), fmt.Sprintf("%.2f", times.CPU))
	}
	return nil
}
