// Package data keeps players, runs, pages, links and sessions in SQLite.
package data

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// A Store is an open database. SQLite allows one writer at a time, so writes
// queue for one connection while reads have a pool of their own.
type Store struct {
	writer, reader *sql.DB
}

// Open creates the database if need be, checks it, and brings it up to date.
// Its errors are one line that says what to do.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := driverProblem(); err != nil {
		return nil, err
	}
	if strings.Contains(path, "://") {
		return nil, errors.New("the database must be the path of a SQLite file: this version takes no database URL")
	}
	store, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("the database at %s %s", path, explain(err))
	}
	return store, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Made here because SQLite would let every user of the machine read it, and it holds real names.
	file, err := os.OpenFile(filepath.Clean(path), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	s := &Store{}
	if s.writer, err = pool(path, 1, "_txlock", "immediate"); err != nil {
		return nil, err
	}
	if s.reader, err = pool(path, max(4, runtime.NumCPU()), "_query_only", "on"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	if err := s.prepare(ctx); err != nil {
		_ = s.Close() // the first error is the one to report
		return nil, err
	}
	return s, nil
}

func pool(path string, size int, key, value string) (*sql.DB, error) {
	settings := url.Values{
		"_journal_mode": {"WAL"}, "_synchronous": {"FULL"}, "_foreign_keys": {"on"},
		"_secure_delete": {"on"}, "_busy_timeout": {"5000"}, key: {value},
	}
	// As a URL, so that a ? or # in the path cannot name another file.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings.Encode()}
	db, err := sql.Open("sqlite3", dsn.String())
	if err == nil {
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
	}
	return db, err
}

var errDamaged = errors.New("failed its integrity check")

// prepare reads the settings back, since the driver ignores any that it does not know.
func (s *Store) prepare(ctx context.Context) error {
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1",
	} {
		var got string
		if err := s.writer.QueryRowContext(ctx, "PRAGMA "+pragma).Scan(&got); err != nil {
			return err
		}
		if got != want {
			return fmt.Errorf("%s is %s, and must be %s", pragma, got, want)
		}
	}
	var verdict string
	if err := s.writer.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	if err := migrate(ctx, s.writer); err != nil {
		return err
	}
	return s.ForgetExpiredSessions(ctx) // also proves that the file can be written
}

// Ping reports whether the database answers a real query.
func (s *Store) Ping(ctx context.Context) error {
	var exists bool
	return s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM runs)`).Scan(&exists)
}

// Close closes the writer last, so that it folds the log into the file.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

func (s *Store) write(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the work's error is the one to report
		return err
	}
	return tx.Commit()
}
