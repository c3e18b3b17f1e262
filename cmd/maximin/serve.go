package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"maximin/site/embedded"
)

// The server's limits. A slow link needs the write time-out for the engine's wasm.
const (
	readTimeout    = 10 * time.Second
	writeTimeout   = 2 * time.Minute
	idleTimeout    = time.Minute
	shutdownGrace  = 3 * time.Second
	maxHeaderBytes = 64 << 10
)

func runServe(ctx context.Context, inv *invocation) error {
	if _, _, err := net.SplitHostPort(inv.addr); err != nil {
		return usageError{fmt.Errorf("--addr takes HOST:PORT, such as %s: %w", defaultAddr, err)}
	}
	site, err := embedded.Site()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return serve(ctx, inv, site)
}

// serve answers requests until the context ends, and then lets those under way finish.
func serve(ctx context.Context, inv *invocation, site fs.FS) error {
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
		Handler:     siteHandler(site),
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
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

// reachable gives an address that a browser on this machine can open, which "all interfaces" is not.
func reachable(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", tcp.Port)
	}
	return addr.String()
}

func siteHandler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// A rebuilt binary must never be mixed with files that a browser kept from the last.
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
	return mux
}
