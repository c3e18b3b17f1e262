//go:build js

package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"syscall/js"

	"maximin/tables/format"
)

// postKey finds, in a request's context, the function that takes that request's messages.
type postKey struct{}

// A bucket is the folder in R2. The runtime lets a request do I/O only in its own name, and any request's
// call may run any goroutine, so a read is posted to the request whose context asks for it.
type bucket struct{}

func (bucket) Manifest(ctx context.Context) ([]byte, error) {
	return read(ctx, map[string]any{"name": format.ManifestName})
}

func (bucket) Open(ctx context.Context, file format.File) (io.ReaderAt, error) {
	return object{ctx, file.Name}, nil
}

type object struct {
	ctx  context.Context
	name string
}

func (o object) ReadAt(p []byte, offset int64) (int, error) {
	data, err := read(o.ctx, partOf(o.name, format.Extent{Offset: offset, Length: int64(len(p))}))
	if err == nil && len(data) < len(p) {
		err = io.EOF
	}
	return copy(p, data), err
}

// partOf gives a Part of bucket.ts.
func partOf(name string, at format.Extent) map[string]any {
	return map[string]any{"name": name, "range": map[string]any{"offset": at.Offset, "length": at.Length}}
}

// read posts a Read of program.ts and waits for its outcome.
func read(ctx context.Context, part map[string]any) ([]byte, error) {
	outcome := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcome <- args[0]
		return nil
	})
	defer done.Release()
	post, _ := ctx.Value(postKey{}).(js.Value)
	message := js.ValueOf(map[string]any{"part": part, "done": done})
	post.Invoke(message)
	select {
	case <-ctx.Done():
		message.Set("done", nil)
		return nil, ctx.Err()
	case v := <-outcome:
		switch v.Type() {
		case js.TypeNull:
			return nil, fs.ErrNotExist
		case js.TypeString:
			return nil, errors.New(v.String())
		}
		data := make([]byte, v.Length())
		js.CopyBytesToGo(data, v)
		return data, nil
	}
}
