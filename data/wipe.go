package data

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// ErrWipePending means that deleted text is still in SQLite's log, as it is during a backup. An open store keeps trying to clear it.
var ErrWipePending = errors.New("the database's log cannot be emptied yet")

const (
	// wipePatience is how long a wipe waits for readers to finish. Every write waits with it.
	wipePatience = 50 * time.Millisecond
	wipeInterval = time.Second
)

// A wiper empties the write-ahead log, where deleted text lingers even with secure_delete.
type wiper struct {
	writer *sql.DB
	owed   atomic.Bool
	// stopWiping returns once no retry is under way.
	stopWiping func()
}

func startWiper(ctx context.Context, writer *sql.DB) *wiper {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	w := &wiper{writer: writer, stopWiping: func() {
		cancel()
		<-stopped
	}}
	w.owed.Store(true) // The last server may have stopped with a wipe still to do.
	go func() {
		defer close(stopped)
		w.retry(ctx)
	}()
	return w
}

func (w *wiper) retry(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wipeInterval):
		}
		if w.owed.Swap(false) {
			_ = w.scrub(ctx) // A failure leaves it owed.
		}
	}
}

func (w *wiper) scrub(ctx context.Context) error {
	if err := w.emptyLog(ctx); err != nil {
		w.owed.Store(true)
		return fmt.Errorf("%w: %w", ErrWipePending, err)
	}
	return nil
}

func (w *wiper) emptyLog(ctx context.Context) (err error) {
	ctx, release := context.WithTimeout(ctx, callDeadline)
	defer release()
	conn, err := w.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, setBusyTimeout(context.WithoutCancel(ctx), conn, patience), conn.Close())
	}()
	if err := setBusyTimeout(ctx, conn, wipePatience); err != nil {
		return err
	}
	var busy bool
	var logged, moved int
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &moved)
	if err == nil && busy {
		return errors.New("something else is using the database")
	}
	return err
}

func setBusyTimeout(ctx context.Context, conn *sql.Conn, wait time.Duration) error {
	_, err := conn.ExecContext(ctx, fmt.Sprint("PRAGMA busy_timeout = ", wait.Milliseconds()))
	return err
}
