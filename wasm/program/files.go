package program

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"sync"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/metric"
	"maximin/tables/rules"
	"maximin/tables/store"
)

// blockMemory holds about 600 decoded blocks: the last thirty positions or so.
const blockMemory = 48 << 20

// A library is the prebuilt tables. The host fetches their bytes and keeps them on the device, so it
// is both the store's folder and its keeper.
type library struct {
	peer *peer

	mu    sync.Mutex
	store *store.Store
}

// open reads the manifest, until that has once succeeded.
func (l *library) open(ctx context.Context) (_ *store.Store, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.store == nil {
		l.store, err = store.Open(ctx, l, store.Options{CacheBytes: blockMemory, Keeper: l})
	}
	return l.store, err
}

type damage struct {
	Board  string `json:"board"`
	Ending string `json:"ending"`
	Metric string `json:"metric"`
}

// depths reads positions that the open store covers. Damaged bytes are asked for once more, from the network.
func (l *library) depths(ctx context.Context, m metric.Metric, winner board.Color, positions []rules.Position) ([]metric.Depth, error) {
	depths, err := l.store.Depths(ctx, m, winner, positions)
	if corrupt, ok := errors.AsType[*format.CorruptError](err); ok {
		if _, err = ask[struct{}](ctx, l.peer, "distrust", damage{corrupt.Ending.Board().Name, corrupt.Ending.String(), corrupt.Metric.String()}); err == nil {
			return l.store.Depths(ctx, m, winner, positions)
		}
	}
	return depths, err
}

func (l *library) Manifest(ctx context.Context) ([]byte, error) {
	text, err := ask[*string](ctx, l.peer, "manifest", struct{}{})
	switch {
	case err != nil:
		return nil, err
	case text == nil:
		return nil, fs.ErrNotExist
	}
	return []byte(*text), nil
}

func (l *library) Open(ctx context.Context, file format.File) (io.ReaderAt, error) {
	return hostFile{ctx, l.peer, file}, nil
}

type blockParams struct {
	Name  string `json:"name"`
	Block int    `json:"block"`
}

func (l *library) Kept(ctx context.Context, file format.File, block int) []byte {
	got, _ := ask[piece](ctx, l.peer, "kept", blockParams{file.Name, block})
	return got.data
}

func (l *library) Keep(file format.File, block int, data []byte) {
	l.peer.tell("keep", blockParams{file.Name, block}, data)
}

type hostFile struct {
	ctx  context.Context
	peer *peer
	file format.File
}

type readRange struct {
	Name   string `json:"name"`
	Offset int64  `json:"offset"`
	Length int    `json:"length"`
}

// A piece is a result with bytes, which travel beside its text.
type piece struct {
	data []byte
	// Fetched says that the bytes came over the network.
	Fetched bool `json:"fetched"`
}

func (f hostFile) ReadAt(p []byte, offset int64) (int, error) {
	got, err := ask[piece](f.ctx, f.peer, "read", readRange{f.file.Name, offset, len(p)})
	if o, ok := f.ctx.Value(originKey{}).(*origin); ok && got.Fetched {
		o.add(fromNetwork)
	}
	if err == nil && len(got.data) < len(p) {
		err = io.EOF
	}
	return copy(p, got.data), err
}
