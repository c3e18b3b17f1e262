package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"golang.org/x/net/netutil"

	"maximin/site/embedded"
	"maximin/tables/store"
	"maximin/worker"
)

// The server's limits. A slow link needs the write time-out for the engine's wasm.
const (
	readTimeout    = 10 * time.Second
	writeTimeout   = 2 * time.Minute
	idleTimeout    = time.Minute
	shutdownGrace  = 3 * time.Second
	maxHeaderBytes = 32 << 10
	maxConnections = 4096
	// spareBytes is the memory for all but the cache of blocks: the site, requests under way, and garbage.
	spareBytes = 128 << 20
)

func runServe(ctx context.Context, inv *invocation) error {
	if _, _, err := net.SplitHostPort(inv.addr); err != nil {
		return usageError{fmt.Errorf("--addr takes HOST:PORT, such as %s: %w", defaultAddr, err)}
	}
	site, err := embedded.Site()
	if err != nil {
		return err
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		// By default the heap would grow to twice the size of the cache.
		cache := cmp.Or(inv.solving.Memory, store.DefaultCacheBytes)
		debug.SetMemoryLimit(cache + cache/4 + spareBytes)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return serve(ctx, inv, site)
}

// serve answers requests until the context ends, and then lets those under way finish.
func serve(ctx context.Context, inv *invocation, site fs.FS) error {
	logger := log.New(inv.err, "maximin: ", log.LstdFlags|log.Lmsgprefix)
	handler, err := newHandler(ctx, inv, site, logger)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", inv.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()
	url := "http://" + reachable(listener.Addr()) + "/"
	if err := inv.report(map[string]string{"url": url}, func(w io.Writer) { fmt.Fprintln(w, url) }); err != nil {
		return err
	}
	server := &http.Server{
		Handler: handler, ErrorLog: logger,
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(listener, maxConnections)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// newHandler fails at once if the tables' folder is unreadable. One that has no tables yet may get some.
func newHandler(ctx context.Context, inv *invocation, tree fs.FS, logger *log.Logger) (http.Handler, error) {
	folder, err := inv.folder()
	if err != nil {
		return nil, err
	}
	files, err := store.List(ctx, folder)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		logger.Print(`there are no tables yet, so the API knows only the smallest endings: run "maximin generate"`)
	}
	site, err := worker.NewSite(tree)
	if err != nil {
		return nil, err
	}
	return worker.New(folder, worker.Options{Site: site, CacheBytes: inv.solving.Memory, Log: logger}), nil
}

// reachable gives an address that a browser on this machine can open, which "all interfaces" is not.
func reachable(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", tcp.Port)
	}
	return addr.String()
}
