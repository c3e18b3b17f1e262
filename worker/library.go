package worker

import (
	"context"
	"log"
	"slices"
	"sync"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/probe"
	"maximin/tables/store"
)

// An edition is a folder's tables as one manifest lists them, and the replies made from them.
type edition struct {
	tablebase *probe.Tablebase
	files     []format.File
	// boards holds the boards that the files name, and their colour swaps.
	boards   map[string]*board.Board
	manifest content
	memo     *memo
}

// A library follows a folder whose manifest may change.
type library struct {
	folder    store.Folder
	options   store.Options
	memoBytes int64
	refresh   time.Duration
	log       *log.Logger

	mu      sync.Mutex
	edition *edition
	checked time.Time
}

// current gives the latest edition. If the manifest was last read longer ago than maxAge, one caller
// reads it again while the others go on with what there is. If that fails, the old edition stays.
func (l *library) current(ctx context.Context, maxAge time.Duration) (*edition, error) {
	l.mu.Lock()
	old := l.edition
	due := old == nil || time.Since(l.checked) >= maxAge
	if due {
		l.checked = time.Now()
	}
	l.mu.Unlock()
	if !due {
		return old, nil
	}
	e, err := l.read(ctx)
	if err != nil && old != nil {
		l.log.Print(err)
		return old, nil
	}
	return e, err
}

// read keeps the edition in hand, and so its cache, unless the manifest lists other files.
func (l *library) read(ctx context.Context) (*edition, error) {
	tables, err := store.Open(ctx, l.folder, l.options)
	if err != nil {
		return nil, err
	}
	files := tables.Files()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.edition == nil || !slices.Equal(l.edition.files, files) {
		// Written anew, it lists just what is served.
		manifest, err := format.MarshalManifest(files)
		if err != nil {
			return nil, err
		}
		boards := map[string]*board.Board{}
		for _, file := range files {
			e, _, _ := format.ParseFileName(file.Name)
			b, swapped := e.Board(), e.Board().SwapColors()
			boards[b.Name], boards[swapped.Name] = b, swapped
		}
		l.edition = &edition{probe.New(tables, probe.Options{}), files, boards, newContent(manifest), newMemo(l.memoBytes)}
	}
	return l.edition, nil
}

// file finds a listed file.
func (e *edition) file(name string) (format.File, bool) {
	if i := slices.IndexFunc(e.files, func(f format.File) bool { return f.Name == name }); i >= 0 {
		return e.files[i], true
	}
	return format.File{}, false
}
