package worker

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"maximin/tables/format"
)

const binaryType = "application/octet-stream"

// A FileSender is a [http.ResponseWriter] whose host sends table files itself, so that their bytes need
// not pass through Go.
type FileSender interface {
	// SendFile sends the header with a status, and then a part of a file as the body.
	SendFile(status int, file format.File, part format.Extent)
}

// serveTables sends the manifest or a file that it lists, and nothing else of the folder.
func (h *Handler) serveTables(ctx context.Context, w http.ResponseWriter, r *http.Request, name string) error {
	w.Header().Set("Access-Control-Expose-Headers", "Accept-Ranges, Content-Range, ETag")
	if _, _, ok := format.ParseFileName(name); !ok && name != format.ManifestName {
		return errNotFound
	}
	e, err := h.library.current(ctx, h.library.refresh)
	if err != nil {
		return err
	}
	if name == format.ManifestName {
		e.manifest.serve(w, r, jsonType)
		return nil
	}
	file, ok := e.file(name)
	if !ok {
		// The client may have had a newer manifest from another instance.
		if e, err = h.library.current(ctx, time.Second); err != nil {
			return err
		}
		if file, ok = e.file(name); !ok {
			return errNotFound
		}
	}
	status, part := chooseRange(w, r, file)
	switch sender, ok := w.(FileSender); {
	case status == 0:
	case r.Method == http.MethodHead:
		w.WriteHeader(status)
	case ok:
		sender.SendFile(status, file, part)
	default:
		return h.copyFile(r.Context(), w, status, file, part)
	}
	return nil
}

// chooseRange sets the header for a file, and gives the status and the part to send. The status is 0
// if it has sent a response that needs none of the file, such as 304 or 416.
func chooseRange(w http.ResponseWriter, r *http.Request, file format.File) (int, format.Extent) {
	header := w.Header()
	header.Set("Content-Type", binaryType)
	header.Set("Cache-Control", "public, max-age=31536000, immutable, no-transform")
	header.Set("ETag", `"`+file.Name+`"`)
	// ServeContent knows the rules of ranges and conditions, and reads nothing for HEAD.
	head := r.Clone(r.Context())
	head.Method = http.MethodHead
	if strings.Contains(head.Header.Get("Range"), ",") {
		head.Header.Del("Range") // a server may ignore several ranges
	}
	held := &heldWriter{ResponseWriter: w}
	http.ServeContent(held, head, "", time.Time{}, io.NewSectionReader(nil, 0, file.Size))
	first, last := int64(0), file.Size-1
	if held.status == http.StatusPartialContent {
		_, _ = fmt.Sscanf(header.Get("Content-Range"), "bytes %d-%d", &first, &last) // as ServeContent wrote it
	}
	return held.status, format.Extent{Offset: first, Length: last - first + 1}
}

// A heldWriter holds back a status of success.
type heldWriter struct {
	http.ResponseWriter
	status int
}

func (w *heldWriter) WriteHeader(status int) {
	if status < http.StatusMultipleChoices {
		w.status = status
	} else {
		w.ResponseWriter.WriteHeader(status)
	}
}

// chunkBytes is how much of a file is read at once.
const chunkBytes = 64 << 10

// copyFile sends the status only once it has the first bytes, so that a lost file is an error and not a
// success to be kept for a year. A file may take any time as long as each chunk is sent within a minute.
func (h *Handler) copyFile(ctx context.Context, w http.ResponseWriter, status int, file format.File, part format.Extent) error {
	chunk := make([]byte, min(part.Length, chunkBytes))
	for sent := int64(0); sent < part.Length; sent += int64(len(chunk)) {
		chunk = chunk[:min(part.Length-sent, chunkBytes)]
		err := h.readChunk(ctx, file, chunk, part.Offset+sent)
		switch {
		case err != nil && sent == 0:
			return err
		case err != nil:
			if ctx.Err() == nil {
				h.log.Print(err)
			}
			return nil // the server closes a connection whose body is short of its stated length
		case sent == 0:
			w.WriteHeader(status)
		}
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(time.Minute)) // not every writer has one
		if n, _ := w.Write(chunk); n < len(chunk) {
			break // the client has gone
		}
	}
	return nil
}

func (h *Handler) readChunk(ctx context.Context, file format.File, chunk []byte, offset int64) error {
	ctx, cancel := context.WithTimeout(ctx, h.timeout)
	defer cancel()
	reader, err := h.library.folder.Open(ctx, file)
	if err == nil {
		_, err = io.ReadFull(io.NewSectionReader(reader, offset, int64(len(chunk))), chunk)
	}
	if err != nil {
		return fmt.Errorf("reading %s: %w", file.Name, err)
	}
	return nil
}
