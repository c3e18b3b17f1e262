// Package worker is the HTTP side of maximin: the Lichess tablebase API at /standard, the same for
// other boards, and the table files at /tables/. One [Handler] serves both in "maximin serve"
// and, as WebAssembly, in the Cloudflare Worker of the folder edge.
package worker

import (
	"cmp"
	"context"
	"errors"
	"log"
	"net/http"
	"strings"
	"time"

	"maximin/tables/board"
	"maximin/tables/format"
	"maximin/tables/store"
)

// Options configure a [Handler]. The zero value is ready to use.
type Options struct {
	// Site, if set, is served at the root.
	Site *Site
	// CacheBytes bounds what is kept, or is zero for [store.DefaultCacheBytes]. A quarter of it holds
	// replies, and the rest decoded blocks.
	CacheBytes int64
	// Timeout bounds the work on an answer, waiting included. The default is 10 seconds.
	Timeout time.Duration
	// Refresh is how often the folder is asked for new tables, while there are requests. The default is a second.
	Refresh time.Duration
	// Log is told of failures that are no fault of the client. The default is the standard logger.
	Log *log.Logger
}

// The most answers that are worked on at once. Each may hold a few megabytes of blocks outside the cache. A
// main line costs as much as a hundred positions, so those have a queue of their own.
const (
	maxProbes    = 24
	maxMainlines = 4
)

// A Handler answers from the tables of a folder, and solves only what takes milliseconds. Any origin may
// read its responses. It is safe for concurrent use.
type Handler struct {
	site              *Site
	library           *library
	timeout           time.Duration
	log               *log.Logger
	probes, mainlines gate
}

// New gives the handler of a folder, which it first reads when a request needs it.
func New(folder store.Folder, o Options) *Handler {
	o.Log = cmp.Or(o.Log, log.Default())
	cache := cmp.Or(o.CacheBytes, store.DefaultCacheBytes)
	return &Handler{
		site: o.Site, timeout: cmp.Or(o.Timeout, 10*time.Second), log: o.Log,
		probes: make(gate, maxProbes), mainlines: make(gate, maxMainlines),
		library: &library{
			folder: folder, refresh: cmp.Or(o.Refresh, time.Second), log: o.Log, memoBytes: cache / 4,
			options: store.Options{CacheBytes: cache - cache/4, Fallback: newQuickSolver()},
		},
	}
}

const methods = "GET, HEAD"

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("X-Content-Type-Options", "nosniff")
	switch {
	case r.Method == http.MethodOptions && r.Header.Get("Access-Control-Request-Method") != "":
		header.Set("Access-Control-Allow-Methods", methods)
		// The star does not stand for Authorization, which clients of Lichess's other APIs send everywhere.
		header.Set("Access-Control-Allow-Headers", "*, Authorization")
		header.Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", methods)
		h.fail(w, refusal{http.StatusMethodNotAllowed, "only GET and HEAD are allowed"})
	default:
		ctx, cancel := context.WithTimeout(r.Context(), h.timeout)
		defer cancel()
		if err := h.route(ctx, w, r); err != nil {
			h.fail(w, err)
		}
	}
}

// route gives an error only if it has sent nothing. The context bounds all but the sending of a file.
func (h *Handler) route(ctx context.Context, w http.ResponseWriter, r *http.Request) error {
	path := r.URL.Path
	if name, ok := strings.CutPrefix(path, "/tables/"); ok {
		return h.serveTables(ctx, w, r, name)
	}
	variant, mainline := strings.CutSuffix(path, "/mainline")
	switch {
	case variant == "/standard":
		return h.serveAPI(ctx, w, r, board.Chess, mainline)
	case variant == "/"+board.Starchess.Name:
		return h.serveAPI(ctx, w, r, board.Starchess, mainline)
	case h.site.has(path):
		h.site.serve(w, r)
		return nil
	case strings.LastIndexByte(variant, '/') == 0 && r.URL.Query().Has("fen"):
		return h.serveVariant(ctx, w, r, variant[1:], mainline)
	}
	return errNotFound
}

// serveVariant serves a board that some file names. A board stays in memory once made, so no request may make one.
func (h *Handler) serveVariant(ctx context.Context, w http.ResponseWriter, r *http.Request, name string, mainline bool) error {
	e, err := h.library.current(ctx, h.library.refresh)
	if err != nil {
		return err
	}
	if e.boards[name] == nil {
		return refusal{http.StatusBadRequest, "unknown variant: ask for standard, starchess or a board that /tables/manifest.json names"}
	}
	return h.serveAPI(ctx, w, r, e.boards[name], mainline)
}

// A refusal is an error whose text is for the client.
type refusal struct {
	status int
	text   string
}

func (r refusal) Error() string { return r.text }

var errNotFound = refusal{http.StatusNotFound, "not found"}

// fail sends an error as a line of text. Most of the server's own go only to the log: they may name its paths.
func (h *Handler) fail(w http.ResponseWriter, err error) {
	r, refused := errors.AsType[refusal](err)
	switch {
	case refused:
	case errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled):
		w.Header().Set("Retry-After", "1")
		r = refusal{http.StatusServiceUnavailable, "no answer in time: try again"}
	default:
		h.log.Print(err)
		r = refusal{http.StatusInternalServerError, "the tables could not be read"}
		if corrupt, ok := errors.AsType[*format.CorruptError](err); ok {
			r.text = corrupt.Error()
		}
	}
	for _, name := range []string{"Content-Range", "ETag"} {
		w.Header().Del(name)
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Error(w, r.text, r.status)
}

// A gate lets as many through at once as its capacity.
type gate chan struct{}

// enter waits for room. Unless it fails, the caller must leave.
func (g gate) enter(ctx context.Context) error {
	select {
	case g <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g gate) leave() { <-g }
