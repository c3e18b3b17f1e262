package main

import (
	"context"
	"errors"
	"fmt"

	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// files lists the tables under --tables, of which there must be some.
func (b *bench) files() ([]format.File, error) {
	files, err := store.List(context.Background(), store.Dir(b.tables))
	if err == nil && len(files) == 0 {
		err = errors.New("name a folder that maximin generate has filled, with --tables")
	}
	return files, err
}

func (b *bench) sizes() error {
	files, err := b.files()
	if err != nil {
		return err
	}
	sizes := map[metric.Metric]map[rules.Ending]int64{metric.DTM: {}, metric.Syzygy: {}}
	for _, file := range files {
		if e, m, _ := format.ParseFileName(file.Name); sizes[m] != nil {
			sizes[m][e] = file.Size
		}
	}
	type total struct{ endings, dtm, dtz int64 }
	var small, pawnless, all total
	b.table("Sizes by ending", "Ending", "DTM, bytes", "DTZ, bytes")
	for _, e := range b.choose(rules.Endings(3, 5)) {
		dtm, dtz := sizes[metric.DTM][e], sizes[metric.Syzygy][e]
		if dtm == 0 {
			continue
		}
		b.row(e.String(), fmt.Sprint(dtm), fmt.Sprint(dtz))
		for t, counts := range map[*total]bool{&small: e.Men() < 5, &pawnless: e.Pawns() == 0, &all: true} {
			if counts {
				*t = total{t.endings + 1, t.dtm + dtm, t.dtz + dtz}
			}
		}
	}
	b.table("Sizes in all", "Set", "Endings", "DTM, MiB", "DTZ, MiB")
	for i, t := range []total{small, pawnless, all} {
		name := []string{"Up to four men", "Without pawns", "All"}[i]
		b.row(name, fmt.Sprint(t.endings), number(float64(t.dtm)/(1<<20)), number(float64(t.dtz)/(1<<20)))
	}
	return nil
}
