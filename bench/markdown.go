package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

func (b *bench) printf(format string, args ...any) { fmt.Fprintf(b.out, format+"\n", args...) }

// table starts a section with a table, whose columns after the first hold numbers.
func (b *bench) table(title string, columns ...string) {
	b.printf("\n## %s\n", title)
	b.row(columns...)
	b.printf("| --- |%s", strings.Repeat(" ---: |", len(columns)-1))
}

func (b *bench) row(cells ...string) { b.printf("| %s |", strings.Join(cells, " | ")) }

// A column collects measurements. Zero stands for one that was not taken.
type column []float64

// add records a measurement and gives its cell.
func (c *column) add(x float64) string {
	if x != 0 {
		*c = append(*c, x)
	}
	return number(x)
}

func (c column) summary(f func([]float64) float64) string {
	if len(c) == 0 {
		return ""
	}
	return number(f(c))
}

// summaries ends a table with a row for each statistic of its columns.
func (b *bench) summaries(columns ...column) {
	for _, s := range []struct {
		name string
		of   func([]float64) float64
	}{
		{"least", slices.Min[[]float64]}, {"median", median}, {"geometric mean", geometricMean}, {"most", slices.Max[[]float64]},
	} {
		cells := []string{"*" + s.name + "*"}
		for _, c := range columns {
			cells = append(cells, c.summary(s.of))
		}
		b.row(cells...)
	}
}

// number gives two decimals below 10, one below 100 and none above.
func number(x float64) string {
	switch {
	case x == 0:
		return ""
	case x < 10:
		return fmt.Sprintf("%.2f", x)
	case x < 100:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}

func median(xs []float64) float64 {
	sorted := slices.Sorted(slices.Values(xs))
	return (sorted[(len(xs)-1)/2] + sorted[len(xs)/2]) / 2
}

func geometricMean(xs []float64) float64 {
	var sum float64
	for _, x := range xs {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(xs)))
}
