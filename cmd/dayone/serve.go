package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"syscall"
	"time"

	"dayone/data"
	"dayone/story"
	"dayone/web"
)

const shutdownGrace = 10 * time.Second

func serve(ctx context.Context, c console, args []string) (err error) {
	settings, err := readSettings(c, args)
	if err != nil {
		return err
	}
	library, err := story.Builtin()
	if err == nil {
		library, err = addScenarios(library, settings.scenarios)
	}
	if err != nil {
		return err
	}
	listener, err := listen(ctx, settings.addr)
	if err != nil {
		return err
	}
	store, err := data.Open(ctx, settings.database)
	if err != nil {
		_ = listener.Close() // the database's error is the one to report
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	log := slog.New(slog.NewTextHandler(c.err, nil))
	settings.Store, settings.Library, settings.Log, settings.Lifetime = store, library, log, ctx
	server := &http.Server{
		Handler:           web.New(settings.Config),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	// A closed standard output is no reason to stop serving.
	_, _ = fmt.Fprintf(c.out, "Day One is at http://%s\nSaves are in %s\n", listener.Addr(), settings.database)

	daily := time.NewTicker(24 * time.Hour)
	defer daily.Stop()
	for {
		select {
		case err := <-failed:
			return err
		case <-daily.C:
			if err := store.ForgetExpiredSessions(ctx); err != nil {
				log.Warn("clearing expired sessions", "error", err)
			}
		case <-ctx.Done():
			return shutDown(context.WithoutCancel(ctx), server)
		}
	}
}

// shutDown lets the turns under way finish, and then cuts off whoever is left.
func shutDown(ctx context.Context, server *http.Server) error {
	ctx, cancel := context.WithTimeout(ctx, shutdownGrace)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func listen(ctx context.Context, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("%s is already in use: stop whatever is listening there, or pick another port with --addr", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %q (%w): --addr takes a host and port, such as 127.0.0.1:8080", addr, err)
	}
	return listener, nil
}
