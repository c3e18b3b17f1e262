// Package remote reads a folder of tables from a web host, by range requests.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"time"

	"maximin/tables/format"
)

const (
	// DefaultTimeout is how long a request may take, its reply included.
	DefaultTimeout = 20 * time.Second
	// maxManifest is the size of a list of 50,000 files.
	maxManifest = 4 << 20
	// maxSkipped is how far into a file a host that ignores ranges is followed. Any table of four men is smaller.
	maxSkipped = 16 << 20
	// connections is the most that the default client opens to a host.
	connections = 16
)

// A Folder is a [maximin/tables/store.Folder] on a web host. It is safe for concurrent use.
type Folder struct {
	base   *url.URL
	client *http.Client
}

// New gives the folder at an http or https address. A nil client means one with [DefaultTimeout].
func New(address string, client *http.Client) (*Folder, error) {
	base, err := url.Parse(strings.TrimSpace(address))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" {
		return nil, errors.New("the tables' address must be like https://example.org/tables/")
	}
	base.Path = strings.TrimSuffix(base.Path, format.ManifestName)
	return &Folder{base, cmp.Or(client, defaultClient)}, nil
}

var defaultClient = &http.Client{Timeout: DefaultTimeout, Transport: &http.Transport{
	Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
	MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections, IdleConnTimeout: time.Minute,
}}

// String gives the folder's address, without any password.
func (f *Folder) String() string { return f.base.Redacted() }

// Manifest gives the bytes of the manifest. If the host has none, the error is [fs.ErrNotExist].
func (f *Folder) Manifest(ctx context.Context) ([]byte, error) {
	reply, err := f.get(ctx, format.ManifestName, http.Header{"Cache-Control": {"no-cache"}})
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	return io.ReadAll(io.LimitReader(reply.Body, maxManifest))
}

// Open gives a reader that makes a request for each read.
func (f *Folder) Open(ctx context.Context, file format.File) (io.ReaderAt, error) {
	return &reader{ctx, f, file}, nil
}

// get gives a reply of 200 or 206, whose body the caller closes.
func (f *Folder) get(ctx context.Context, name string, header http.Header) (*http.Response, error) {
	address := f.base.JoinPath(name)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header = header
	reply, err := f.client.Do(request)
	if err != nil {
		return nil, err
	}
	switch {
	case reply.StatusCode == http.StatusNotFound:
		err = fmt.Errorf("%s: %w", address.Redacted(), fs.ErrNotExist)
	case reply.StatusCode != http.StatusOK && reply.StatusCode != http.StatusPartialContent:
		err = fmt.Errorf("%s: the host answered %d %s", address.Redacted(), reply.StatusCode, http.StatusText(reply.StatusCode))
	default:
		return reply, nil
	}
	reply.Body.Close()
	return nil, err
}

type reader struct {
	ctx    context.Context
	folder *Folder
	file   format.File
}

func (r *reader) ReadAt(p []byte, offset int64) (int, error) {
	length := int(min(int64(len(p)), r.file.Size-offset))
	if length <= 0 {
		return 0, io.EOF
	}
	span := fmt.Sprintf("%d-%d", offset, offset+int64(length)-1)
	// A range counts the bytes as they are sent, so they must be sent as they are.
	reply, err := r.folder.get(r.ctx, r.file.Name, http.Header{"Range": {"bytes=" + span}, "Accept-Encoding": {"identity"}})
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	switch {
	case reply.StatusCode == http.StatusPartialContent:
		if !strings.HasPrefix(reply.Header.Get("Content-Range"), "bytes "+span+"/") {
			return 0, errors.New("the host sent other bytes than were asked for")
		}
	case reply.ContentLength >= 0 && reply.ContentLength != r.file.Size:
		return 0, errors.New("the host sent something other than the table")
	case offset > maxSkipped:
		return 0, errors.New("the host does not serve ranges of bytes, which a table of this size needs")
	default:
		_, err = io.CopyN(io.Discard, reply.Body, offset)
	}
	if err == nil {
		_, err = io.ReadFull(reply.Body, p[:length])
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("the host's reply was cut short: %w", err)
	case length < len(p):
		return length, io.EOF
	}
	return length, nil
}
