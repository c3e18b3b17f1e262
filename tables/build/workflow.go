package build

import (
	_ "embed" // for the workflow's text
	"encoding/json"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"maximin/tables/format"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

//go:embed Snakefile.tmpl
var snakefile string

// A job is one ending of a workflow, with what it asks of the scheduler.
type job struct {
	Ending string   `json:"-"`
	Needs  []string `json:"needs"`
	// Budget is the solver's, and Memory the whole job's, both in MiB.
	Budget  int64 `json:"budget"`
	Memory  int64 `json:"mem_mb"`
	Disk    int64 `json:"disk_mb"`
	Minutes int64 `json:"runtime"`
}

const (
	// margin covers an ending that takes the most that a [Forecast] allows.
	margin = 3
	// An ending of up to five men is given a budget of some MiB, and goes over it by up to some more.
	smallBudget, smallExcess = 1 << 10, 3 << 10
	// programMiB is what the program takes besides its tables.
	programMiB = 512
)

// Workflow writes a Snakefile that generates some endings of one board, and all that they turn into, in a directory.
// Each ending is a job that runs a program's generate command, and may be run again at no cost.
func Workflow(w io.Writer, program, dir string, endings []rules.Ending, o Options) error {
	o = o.complete()
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	var metrics []string
	for _, m := range o.Metrics {
		metrics = append(metrics, m.String())
	}
	var jobs []job
	for _, e := range rules.Order(slices.Concat(endings, rules.Conversions(endings))) {
		f, err := Expect([]rules.Ending{e}, o)
		if err != nil {
			return err
		}
		j := job{Ending: e.String(), Needs: []string{}, Budget: max(f.Memory>>20+1, smallBudget), Disk: margin*f.Disk>>20 + 1}
		j.Memory, j.Minutes = j.Budget+programMiB, 5+int64(math.Ceil(margin*f.Time.Minutes()))
		if e.Men() == solve.CoveredMen {
			j.Memory += smallExcess
		}
		for _, next := range rules.Conversions([]rules.Ending{e}) {
			j.Needs = append(j.Needs, next.String())
		}
		jobs = append(jobs, j)
	}
	// JSON's strings, numbers, lists and objects are Python's too.
	python := func(v any) (string, error) {
		text, err := json.Marshal(v)
		return string(text), err
	}
	t := template.Must(template.New("").Delims("<<", ">>").Funcs(template.FuncMap{"python": python}).Parse(snakefile))
	return t.Execute(w, map[string]any{
		"Program": program, "Tables": dir, "Board": endings[0].Board().Name, "Metrics": strings.Join(metrics, ","),
		"Threads": o.Threads, "Version": format.Version, "Jobs": jobs,
	})
}
