package build

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"maximin/tables/format"
	"maximin/tables/internal/durable"
	"maximin/tables/rules"
)

// Several processes may write to one folder. They share it by two kinds of lock, which the system
// takes back from a process that dies:
//
//	.maximin.lock                   held briefly, to change the manifest and to take or end a claim
//	.maximin.chess_KRvK.claim.tmp   held while an ending is written to .maximin.chess_KRvK.METRIC.tmp
//
// So the temporary files of an ending that can be claimed are stale.
const (
	privatePrefix   = ".maximin."
	temporarySuffix = ".tmp"
	lockRetry       = 10 * time.Millisecond
	// Tables are for anyone to read, as far as the umask allows.
	fileMode, folderMode = 0o666, 0o777
)

// A folder is the path of a directory of tables.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// subject names an ending in its temporary files.
func subject(e rules.Ending) string { return e.Board().Name + "_" + e.String() }

func (f folder) temporary(subject, use string) string {
	return f.path(privatePrefix + subject + "." + use + temporarySuffix)
}

func (f folder) locked(ctx context.Context, do func() error) error {
	lock := flock.New(f.path(privatePrefix+"lock"), flock.SetPermissions(fileMode))
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return err
	}
	defer lock.Close()
	return do()
}

// claim takes the sole right to write an ending, or gives nil if another has it. It needs the folder's lock.
func (f folder) claim(subject string) (*flock.Flock, error) {
	claim := flock.New(f.temporary(subject, "claim"), flock.SetPermissions(fileMode))
	if ok, err := claim.TryLock(); !ok {
		return nil, err
	}
	return claim, nil
}

// sweep removes the temporary files that nobody is writing. It needs the folder's lock.
func (f folder) sweep() error {
	entries, err := os.ReadDir(string(f))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		rest, private := strings.CutPrefix(entry.Name(), privatePrefix)
		if !private || !strings.HasSuffix(rest, temporarySuffix) {
			continue
		}
		about, _, _ := strings.Cut(rest, ".")
		claim, err := f.claim(about)
		if claim != nil {
			err = errors.Join(claim.Close(), remove(claim.Path()), remove(f.path(entry.Name())))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// describe gives the name and size that a table's file must have, by its bytes.
func describe(t *format.Table, file *os.File) (format.File, error) {
	hash := sha256.New()
	size, err := io.Copy(hash, file)
	return format.File{Name: t.FileName(hash.Sum(nil)), Size: size}, err
}

// whole finds a file of a table whose bytes are those that its name promises, listed or not.
func (f folder) whole(t *format.Table) (found format.File, ok bool, err error) {
	entries, err := os.ReadDir(string(f))
	if err != nil {
		return found, false, err
	}
	prefix := strings.TrimSuffix(t.FileName(nil), format.Extension)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		file, err := os.Open(f.path(entry.Name()))
		if err != nil {
			return found, false, err
		}
		found, err = describe(t, file)
		header := make([]byte, format.HeaderBytes)
		n, _ := file.ReadAt(header, 0)
		if file.Close(); err != nil || found.Name == entry.Name() && t.CheckHeader(header[:n]) == nil {
			return found, err == nil, err
		}
	}
	return found, false, nil
}

// listed gives every file of the manifest, even those of a later release.
func (f folder) listed() ([]format.File, error) {
	data, err := os.ReadFile(f.path(format.ManifestName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if _, err := format.ParseManifest(data); err != nil {
		return nil, fmt.Errorf("%s: %w; use another folder, or delete that file to have the tables listed anew", f.path(format.ManifestName), err)
	}
	var m format.Manifest
	err = json.Unmarshal(data, &m)
	return m.Files, err
}

// list puts files in the manifest, in place of any others of the same tables. It needs the folder's lock.
func (f folder) list(files []format.File) error {
	all, err := f.listed()
	if err != nil || !slices.ContainsFunc(files, func(file format.File) bool { return !slices.Contains(all, file) }) {
		return err
	}
	for _, file := range files {
		ending, m, _ := format.ParseFileName(file.Name)
		all = append(slices.DeleteFunc(all, func(old format.File) bool {
			oldEnding, oldMetric, ok := format.ParseFileName(old.Name)
			return ok && oldEnding == ending && oldMetric == m
		}), file)
	}
	data, err := format.MarshalManifest(all)
	if err != nil {
		return err
	}
	return durable.Write(f.path(format.ManifestName), f.temporary("manifest", "json"), data)
}

// exclusively calls do with the claim on an ending, and reports false if another has that.
// Whatever do leaves unfinished is removed.
func (f folder) exclusively(ctx context.Context, e rules.Ending, do func() error) (ok bool, err error) {
	var claim *flock.Flock
	if err := f.locked(ctx, func() (err error) {
		claim, err = f.claim(subject(e))
		return err
	}); claim == nil {
		return false, err
	}
	err = do()
	return true, errors.Join(err, claim.Close(), f.locked(context.WithoutCancel(ctx), f.sweep))
}
