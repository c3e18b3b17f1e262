package worker

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"
)

// A content is a small file in memory, which a client must ask about before each use.
type content struct {
	data []byte
	etag string
}

func newContent(data []byte) content {
	sum := sha256.Sum256(data)
	return content{data, fmt.Sprintf(`"%x"`, sum[:16])}
}

func (c content) serve(w http.ResponseWriter, r *http.Request, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", c.etag)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(c.data))
}

// A Site is static files in memory.
type Site struct{ files map[string]content }

// NewSite reads the regular files of a tree. NAME.br and NAME.gz are taken for NAME in brotli and in gzip,
// and sent in its place to the clients that accept them.
func NewSite(tree fs.FS) (*Site, error) {
	s := &Site{map[string]content{}}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		s.files["/"+name] = newContent(data)
		return err
	})
	return s, err
}

// fileName gives the name of the file at a URL's path.
func fileName(urlPath string) string {
	if strings.HasSuffix(urlPath, "/") {
		return urlPath + "index.html"
	}
	return urlPath
}

func (s *Site) has(urlPath string) bool { return s != nil && s.files[fileName(urlPath)].etag != "" }

func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	name := fileName(r.URL.Path)
	file := s.files[name]
	for _, c := range []struct{ coding, suffix string }{{"br", ".br"}, {"gzip", ".gz"}} {
		if packed, ok := s.files[name+c.suffix]; ok && quality(r.Header, "Accept-Encoding", c.coding) > 0 {
			w.Header().Set("Content-Encoding", c.coding)
			file = packed
			break
		}
	}
	w.Header().Set("Vary", "Accept-Encoding")
	file.serve(w, r, typeOf(name))
}

func typeOf(name string) string {
	if path.Ext(name) == ".webmanifest" { // which package mime knows only on some systems
		return "application/manifest+json"
	}
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), binaryType)
}
