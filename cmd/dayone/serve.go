package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/errgroup"

	"dayone/data"
	"dayone/web"
)

func serve(ctx context.Context, c console, args []string) (err error) {
	settings, err := readSettings(c, args)
	if err != nil {
		return err
	}
	if settings.Library, err = openLibrary(settings.scenarios, settings.stories); err != nil {
		return err
	}
	listeners, err := listen(ctx, settings.addr, settings.metricsAddr)
	defer func() {
		for _, listener := range listeners {
			_ = listener.Close() // it is closed already if it was ever served
		}
	}()
	if err != nil {
		return err
	}
	if settings.Store, err = data.Open(ctx, settings.database); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, settings.Store.Close()) }()

	web.SpareAThread()
	group, ctx := errgroup.WithContext(ctx)
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	settings.Lifetime, settings.Metrics = ctx, registry
	handlers := []http.Handler{web.New(settings.Config), promhttp.HandlerFor(registry, promhttp.HandlerOpts{})}
	for i, listener := range listeners {
		group.Go(func() error { return serveUntilDone(ctx, newServer(handlers[i], settings.Log, patience), listener) })
	}
	group.Go(func() error {
		keepHouse(ctx, settings.Config)
		return nil
	})
	machine, _ := net.InterfaceAddrs() // Without them, the address that is printed is loopback.
	// A closed standard output is no reason to stop serving.
	_, _ = fmt.Fprintf(c.out, "Day One is at %s\nSaves are in %s\n", siteAddress(listeners[0].Addr().(*net.TCPAddr), machine), whereIs(settings.database))
	if len(listeners) > 1 {
		_, _ = fmt.Fprintf(c.out, "Metrics are at %s/metrics\n", siteAddress(listeners[1].Addr().(*net.TCPAddr), machine))
	}
	return group.Wait()
}

// patience is for a slow client's headers, and for the turns under way at a shutdown.
const patience = 10 * time.Second

func newServer(handler http.Handler, log *slog.Logger, patience time.Duration) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: patience,
		ReadTimeout:       6 * patience,
		WriteTimeout:      9 * patience,
		IdleTimeout:       12 * patience,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

// serveUntilDone lets the turns under way finish, and then cuts off whoever is left.
func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// listen opens the game's address, and the metrics' if there is one.
func listen(ctx context.Context, addr, metricsAddr string) (listeners []net.Listener, err error) {
	for _, on := range []struct{ flag, addr string }{{"--addr", addr}, {"--metrics-addr", metricsAddr}} {
		if on.addr == "" && len(listeners) > 0 {
			break
		}
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", on.addr)
		switch {
		case errors.Is(err, errPortInUse):
			return listeners, fmt.Errorf("%s is already in use: stop whatever is listening there, or pick another port with %s", on.addr, on.flag)
		case err != nil:
			return listeners, fmt.Errorf("cannot listen on %q (%w): %s takes a host and port, such as 127.0.0.1:8080", on.addr, err, on.flag)
		}
		listeners = append(listeners, listener)
	}
	return listeners, nil
}
