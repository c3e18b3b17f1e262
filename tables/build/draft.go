package build

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"maximin/tables/format"
	"maximin/tables/internal/durable"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/solve"
)

// Scratch gives the folder, inside a directory of tables, where unfinished endings of six men are kept.
// The solver that is given to [Generate] needs it, or another, as its [solve.Options.Scratch].
func Scratch(dir string) string { return filepath.Join(dir, privatePrefix+"scratch") }

// Unfinished gives the bytes that the scratch folder of a directory holds.
func Unfinished(dir string) (bytes int64) {
	entries, _ := os.ReadDir(Scratch(dir)) // none if it is missing
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}

// A draft is the files of an ending while they are being written. Those of a large ending outlive a run
// that is killed, with a bookmark that says how much of them is on the disk.
type draft struct {
	metrics []metric.Metric
	files   []*os.File
	bookmark
	// path is that of the bookmark, or empty if there is none. due is when it is next worth saving.
	path string
	due  time.Time
}

// A bookmark is the state of a draft between two runs of blocks.
type bookmark struct {
	Version int
	// Blocks is the number of blocks written, and Sizes the size of each file after them.
	Blocks int
	Sizes  []int64
}

// newDraft opens the files of an ending, where an earlier run left them if it can.
func (f folder) newDraft(e rules.Ending, metrics []metric.Metric) (d *draft, err error) {
	d = &draft{metrics: metrics, Version: format.Version}
	var paths []string
	for _, m := range metrics {
		t, path := format.NewTable(e, m), f.temporary(subject(e), m.String())
		if solve.Large(e) {
			path = f.draftOf(e, metrics) + m.String()
		}
		paths, d.Sizes = append(paths, path), append(d.Sizes, t.Entries(t.Blocks(), 0).Offset)
	}
	if solve.Large(e) {
		d.path = f.draftOf(e, metrics) + "bookmark"
		err = os.MkdirAll(filepath.Dir(d.path), folderMode)
		if saved, ok := d.read(paths); ok {
			d.bookmark = saved
		} else if err == nil {
			err = remove(d.path) // it must not come to describe other bytes
		}
	}
	for i := 0; i < len(paths) && err == nil; i++ {
		var file *os.File
		if file, err = os.OpenFile(paths[i], os.O_RDWR|os.O_CREATE, fileMode); err == nil {
			d.files, err = append(d.files, file), file.Truncate(d.Sizes[i])
		}
	}
	return d, err
}

// draftOf gives the start of the paths of a large ending's draft.
func (f folder) draftOf(e rules.Ending, metrics []metric.Metric) string {
	name := []string{subject(e)}
	for _, m := range metrics {
		name = append(name, m.String())
	}
	return filepath.Join(Scratch(string(f)), strings.Join(name, "_")+".")
}

// read gives the saved bookmark, if it is for the same files and they are all there.
func (d *draft) read(paths []string) (saved bookmark, ok bool) {
	data, _ := os.ReadFile(d.path)
	if json.Unmarshal(data, &saved) != nil || saved.Version != d.Version || len(saved.Sizes) != len(paths) {
		return saved, false
	}
	for i, path := range paths {
		if info, err := os.Stat(path); err != nil || info.Size() < saved.Sizes[i] {
			return saved, false
		}
	}
	return saved, true
}

// save writes the bookmark, after the bytes that it describes. It spends at most a twentieth of the time on that.
func (d *draft) save() error {
	start := time.Now()
	if d.path == "" || start.Before(d.due) {
		return nil
	}
	data, err := json.Marshal(d.bookmark)
	if err == nil {
		err = durable.Write(d.path, d.path+temporarySuffix, data, d.files...)
	}
	d.due = start.Add(20 * time.Since(start))
	return err
}

func (d *draft) close() {
	for _, file := range d.files {
		_ = file.Close() // installing a file has reported on it already
	}
}

// clearDraft removes what is left of a large ending's draft.
func (f folder) clearDraft(e rules.Ending, metrics []metric.Metric) error {
	scratch := Scratch(string(f))
	left, err := fs.Glob(os.DirFS(scratch), filepath.Base(f.draftOf(e, metrics))+"*")
	for _, name := range left {
		err = errors.Join(err, remove(filepath.Join(scratch, name)))
	}
	return err
}
