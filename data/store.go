// Package data keeps players, runs, pages, links and sessions, in SQLite or PostgreSQL. The same queries serve both.
package data

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
)

// A Store is an open database.
type Store struct {
	engine
	reader readPool
	news   *grapevine
	// writeFailed is set by a write that fails, until Health finds that writes work again.
	writeFailed atomic.Bool
}

// An engine is all that differs between the two databases.
type engine interface {
	// transact does some work in a transaction, and spreads its news once that is on disk. It gives up when the context ends.
	transact(ctx context.Context, do work) error
	scrub(ctx context.Context) error
	close() error
}

// work may be done more than once, if its transaction has to be given up. It must use the context that it is handed.
type work func(ctx context.Context, tx *transaction) error

// A transaction gathers news as it goes.
type transaction struct {
	*sql.Tx
	news []News
}

func (tx *transaction) tell(news News) { tx.news = append(tx.news, news) }

func isURL(address string) bool { return strings.Contains(address, "://") }

// Open takes the path of a SQLite file, which it creates if need be, or a PostgreSQL URL. It brings the database up to date.
// Its errors are one line that says what to do.
func Open(ctx context.Context, address string) (*Store, error) {
	open := openSQLite
	if isURL(address) {
		open = openPostgres
	}
	store, err := open(ctx, address)
	if err == nil {
		// This also proves that it can be written.
		if err = store.ForgetExpiredSessions(ctx); err != nil {
			_ = store.Close() // the first error is the one to report
		}
	}
	if err != nil {
		return nil, unusable(address, err)
	}
	return store, nil
}

// OpenExisting is Open for a command that has no use for a new, empty file.
func OpenExisting(ctx context.Context, address string) (*Store, error) {
	if !isURL(address) && !exists(address) {
		return nil, fmt.Errorf("there is no database at %s: name it with --database", address)
	}
	return Open(ctx, address)
}

// Scrub erases the pages of deleted runs and abandoned imports, and clears what it can of the text that lingers on disk.
// It does not wait for a backup, and returns ErrWipePending instead.
func (s *Store) Scrub(ctx context.Context) error {
	if err := s.eraseScraps(ctx); err != nil {
		return err
	}
	return s.scrub(ctx)
}

// Close closes the writer last, so that SQLite folds its log into the file.
func (s *Store) Close() error { return errors.Join(s.reader.db.Close(), s.close()) }

// exec is a transaction of one statement.
func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}

// attempt turns a panic into an error, since others may be waiting on the same transaction.
func (do work) attempt(ctx context.Context, tx *transaction) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v", cause)
		}
	}()
	return do(ctx, tx)
}
