package verify

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"

	"maximin/tables/format"
	"maximin/tables/store"
)

// A file is a table whose header and directory have been read.
type file struct {
	*format.Table
	reader  io.ReaderAt
	extents []format.Extent
}

func (f *file) corrupt(reason string, args ...any) error {
	return &format.CorruptError{Ending: f.Ending, Metric: f.Metric, Reason: fmt.Sprintf(reason, args...)}
}

// read gives the next bytes of the file.
func (f *file) read(r io.Reader, length int64) ([]byte, error) {
	data := make([]byte, length)
	_, err := io.ReadFull(r, data)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = f.corrupt("it is cut short")
	}
	return data, err
}

func (f *file) readAt(at format.Extent) ([]byte, error) {
	return f.read(io.NewSectionReader(f.reader, at.Offset, at.Length), at.Length)
}

func open(ctx context.Context, folder store.Folder, listed format.File) (f *file, err error) {
	f = &file{Table: tableOf(listed)}
	if f.reader, err = folder.Open(ctx, listed); err != nil {
		return nil, err
	}
	head, err := f.readAt(format.Extent{Length: format.HeaderBytes + f.Entries(0, f.Blocks()).Length})
	if err = cmp.Or(err, f.CheckHeader(head[:format.HeaderBytes])); err != nil {
		return nil, err
	}
	f.extents = make([]format.Extent, f.Blocks())
	for block := range f.extents {
		if f.extents[block], err = f.ReadEntry(head[f.Entries(block, 1).Offset:], listed.Size); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// checkFile checks a file's header, the checksum of each block, its size and the hash in its name.
func checkFile(ctx context.Context, folder store.Folder, listed format.File) error {
	f, err := open(ctx, folder, listed)
	if err != nil {
		return err
	}
	var blocks []int
	for block, extent := range f.extents {
		if extent.Length > 0 {
			blocks = append(blocks, block)
		}
	}
	slices.SortFunc(blocks, func(a, b int) int { return cmp.Compare(f.extents[a].Offset, f.extents[b].Offset) })
	const readSize = 1 << 20
	hash := sha256.New()
	r := io.TeeReader(bufio.NewReaderSize(io.NewSectionReader(f.reader, 0, listed.Size+1), readSize), hash)
	offset := f.Entries(f.Blocks(), 0).Offset
	if _, err := f.read(r, offset); err != nil {
		return err
	}
	for _, block := range blocks {
		if f.extents[block].Offset != offset {
			return f.corrupt("block %d is out of its place", block)
		}
		data, err := f.read(r, f.extents[block].Length)
		if err = cmp.Or(ctx.Err(), err, f.CheckBlock(block, data)); err != nil {
			return err
		}
		offset += int64(len(data))
	}
	switch more, err := io.Copy(io.Discard, r); {
	case err != nil:
		return err
	case more > 0 || offset != listed.Size:
		return f.corrupt("its size is not that of its blocks and of the manifest")
	case f.FileName(hash.Sum(nil)) != listed.Name:
		return f.corrupt("its bytes do not have the hash in its name")
	}
	return nil
}
