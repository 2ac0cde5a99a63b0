package data

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// callDeadline is how long a query or a write may take, with its wait for a connection.
// It is longer than patience, so that a lock is reported as a lock.
const callDeadline = 8 * time.Second

// A readPool gives every query a deadline.
type readPool struct {
	db       *sql.DB
	deadline time.Duration
}

// A cursor is the rows of a query. Closing it releases the query's deadline, if it has one of its own.
type cursor struct {
	*sql.Rows
	release context.CancelFunc
}

// Close must be called once the rows have been read.
func (c cursor) Close() error {
	defer c.release()
	return c.Rows.Close()
}

// A singleRow is the answer to a query for one row.
type singleRow struct {
	row     *sql.Row
	release context.CancelFunc
}

// Scan reads the row, and releases the query's deadline.
func (r singleRow) Scan(into ...any) error {
	defer r.release()
	return r.row.Scan(into...)
}

// QueryContext runs a query, whose rows must all be read within the deadline.
func (p readPool) QueryContext(ctx context.Context, query string, args ...any) (cursor, error) {
	ctx, release := context.WithTimeout(ctx, p.deadline)
	rows, err := p.db.QueryContext(ctx, query, args...) //nolint:rowserrcheck,sqlclosecheck // The caller reads and closes them.
	if err != nil {
		release()
	}
	return cursor{rows, release}, err
}

// QueryRowContext runs a query for one row.
func (p readPool) QueryRowContext(ctx context.Context, query string, args ...any) singleRow {
	ctx, release := context.WithTimeout(ctx, p.deadline)
	return singleRow{p.db.QueryRowContext(ctx, query, args...), release}
}

// QueryContext runs a query under the deadline of the whole write.
func (tx *transaction) QueryContext(ctx context.Context, query string, args ...any) (cursor, error) {
	rows, err := tx.Tx.QueryContext(ctx, query, args...) //nolint:rowserrcheck,sqlclosecheck // The caller reads and closes them.
	return cursor{rows, func() {}}, err
}

// commit does some work in a transaction. It goes on even if the player stops waiting, and only the deadline ends it early.
func (s *Store) commit(ctx context.Context, do work) error {
	ctx, release := context.WithTimeout(context.WithoutCancel(ctx), s.reader.deadline)
	defer release()
	err := s.transact(ctx, do)
	if err != nil && !errors.Is(err, ErrTaken) && !errors.Is(err, ErrNotFound) {
		s.writeFailed.Store(true)
	}
	return err
}
