// Package durable replaces files in one step, so that a kill or a power cut leaves either the old or the new.
package durable

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
)

// Install closes a finished temporary file and gives it its path. It is on the disk before it has that.
func Install(file *os.File, path string) error {
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil || runtime.GOOS == "windows" {
		return err // Windows cannot sync a directory
	}
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer dir.Close()
	return dir.Sync()
}

// Write installs some bytes by way of a temporary file. Any files that they describe are on the disk first.
func Write(path, temporary string, data []byte, described ...*os.File) error {
	for _, file := range described {
		if err := file.Sync(); err != nil {
			return err
		}
	}
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	if _, err := file.Write(data); err != nil {
		return errors.Join(err, file.Close())
	}
	return Install(file, path)
}
