package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"maximin/tables/format"
	"maximin/tables/verify"
)

func runVerify(ctx context.Context, inv *invocation) error {
	endings, err := inv.endings()
	if err != nil {
		return err
	}
	folder, err := inv.folder()
	if err != nil {
		return err
	}
	defer debug.SetGCPercent(debug.SetGCPercent(tightHeap))
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var faulty int
	var checked, unchecked int64
	start := time.Now()
	results, err := verify.Folder(ctx, folder, verify.Options{
		Endings: endings, ChecksumsOnly: inv.checksums, Threads: inv.solving.Threads, CacheBytes: inv.solving.Memory,
		Progress: func(values bool, share float64) {
			if values {
				inv.progress.showShare("Checking values", "", share)
			} else {
				inv.progress.showShare("Checking checksums", "", share)
			}
		},
		Done: func(r verify.Result) {
			if checked, unchecked = checked+r.Checked, unchecked+r.Unchecked; r.Err != nil {
				faulty++
			}
			if err := inv.reportCheck(r); err != nil {
				fail(err)
			}
		},
	})
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, verify.ErrNoTables):
		return fmt.Errorf("%w in %v: maximin generate writes them", err, folder)
	case err != nil:
		return err
	case faulty > 0:
		return fmt.Errorf("%d of %d endings failed: delete the files at fault, and maximin generate writes them again", faulty, len(results))
	case inv.json:
		return nil
	}
	_, err = fmt.Fprintf(inv.out, "%d of %d endings passed in %v: %s\n",
		len(results), len(results), time.Since(start).Round(time.Second), findings(checked, unchecked))
	return err
}

func findings(checked, unchecked int64) string {
	text := "checksums right"
	if checked > 0 {
		text += ", " + grouped(checked) + " values agree with their moves"
	}
	if unchecked > 0 {
		text += ", " + grouped(unchecked) + " unchecked (a move leads to a missing table, or the metric is DTR)"
	}
	return text
}

func (inv *invocation) reportCheck(r verify.Result) error {
	result := struct {
		Board     string        `json:"board"`
		Ending    string        `json:"ending"`
		Files     []format.File `json:"files"`
		OK        bool          `json:"ok"`
		Checked   int64         `json:"checked"`
		Unchecked int64         `json:"unchecked"`
		Error     string        `json:"error,omitempty"`
	}{r.Ending.Board().Name, r.Ending.String(), append([]format.File{}, r.Files...), r.Err == nil, r.Checked, r.Unchecked, ""}
	text := findings(r.Checked, r.Unchecked)
	if r.Err != nil {
		result.Error, text = r.Err.Error(), "FAILED: "+r.Err.Error()
	}
	return inv.report(result, func(w io.Writer) { fmt.Fprintf(w, "%-7s  %s\n", filedAs(r.Ending), text) })
}
