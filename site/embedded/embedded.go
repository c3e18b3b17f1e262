// Package embedded carries the built site inside a Go binary.
package embedded

import (
	"embed"
	"errors"
	"io/fs"
)

//go:embed all:files
var files embed.FS

// ErrNotBuilt means that the binary was compiled before the site was built.
var ErrNotBuilt = errors.New("this binary holds no site, since it was built by go alone: use a release, or dist/maximin from ./build.sh build")

// Site gives the site's static files, with index.html at the root, or [ErrNotBuilt].
func Site() (fs.FS, error) {
	if _, err := fs.Stat(files, "files/index.html"); err != nil {
		return nil, ErrNotBuilt
	}
	return fs.Sub(files, "files")
}
