package store

import (
	"context"
	"io"
	"os"

	"maximin/tables/format"
)

// A Folder is wherever tables lie: a directory, a web host, a bucket, a browser's storage.
type Folder interface {
	// Manifest gives the bytes of the manifest. An error that is [fs.ErrNotExist] means no tables.
	Manifest(ctx context.Context) ([]byte, error)
	// Open gives a reader of a file of the manifest, whose reads end with the context. Open is called
	// often and must be cheap. The reader is never closed, and its ReadAt is called concurrently.
	Open(ctx context.Context, file format.File) (io.ReaderAt, error)
}

// A Dir is the [Folder] at a path of this machine. It keeps no file open, and follows no link that leads out of it.
type Dir string

// Manifest implements [Folder].
func (d Dir) Manifest(context.Context) ([]byte, error) {
	root, err := os.OpenRoot(string(d))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.ReadFile(format.ManifestName)
}

// Open implements [Folder].
func (d Dir) Open(_ context.Context, file format.File) (io.ReaderAt, error) {
	return dirReader{d, file.Name}, nil
}

// A dirReader opens its file for each read, which costs far less than decoding a block.
type dirReader struct {
	dir  Dir
	name string
}

func (r dirReader) ReadAt(p []byte, offset int64) (int, error) {
	f, err := os.OpenInRoot(string(r.dir), r.name)
	if err != nil {
		return 0, err
	}
	defer f.Close()
	return f.ReadAt(p, offset)
}
