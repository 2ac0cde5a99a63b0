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
	"github.com/pressly/goose/v3"
)

// SQLite allows one writer at a time, so writes queue for one connection while reads have a pool of their own.
type sqlite struct {
	writer *sql.DB
	*committer
	*wiper
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	if err := driverProblem(); err != nil {
		return nil, err
	}
	if err := createPrivate(path, 0); err != nil {
		return nil, err
	}
	writer, err := pool(path, 1, url.Values{"_txlock": {"immediate"}, "_journal_mode": {"WAL"}})
	if err != nil {
		return nil, err
	}
	if err := prepare(ctx, writer); err != nil {
		_ = writer.Close() // the first error is the one to report
		return nil, err
	}
	reader, err := pool(path, max(4, runtime.NumCPU()), url.Values{"_query_only": {"on"}})
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	news := &grapevine{}
	return &Store{engine: sqlite{writer, newCommitter(writer, news), startWiper(ctx, writer)}, reader: readPool{reader, callDeadline}, news: news}, nil
}

// createPrivate gets there before SQLite, which would let every user of the machine read a file that holds real names.
func createPrivate(path string, flags int) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && flags == 0 {
		return nil // closing it again would drop any locks that this process has on it
	}
	file, err := os.OpenFile(filepath.Clean(path), os.O_RDWR|os.O_CREATE|flags, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func pool(path string, size int, settings url.Values) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	for key, value := range map[string]string{"_synchronous": "FULL", "_foreign_keys": "on", "_secure_delete": "on", "_busy_timeout": fmt.Sprint(patience.Milliseconds()), "_stmt_cache_size": "32"} {
		if !settings.Has(key) {
			settings.Set(key, value)
		}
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

// prepare reads the settings back, since the driver ignores any that it does not know.
func prepare(ctx context.Context, writer *sql.DB) error {
	// On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
	if _, err := writer.ExecContext(ctx, `PRAGMA fullfsync = on`); err != nil {
		return err
	}
	for pragma, want := range map[string]string{"fullfsync": "1", "journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1"} {
		var got string
		if err := writer.QueryRowContext(ctx, "PRAGMA "+pragma).Scan(&got); err != nil {
			return err
		}
		if got != want {
			return fmt.Errorf("%s is %s, and must be %s", pragma, got, want)
		}
	}
	// Turns write the same few pages over and over, so a longer log is less to copy back. This is 16 MB.
	if _, err := writer.ExecContext(ctx, `PRAGMA wal_autocheckpoint = 4000`); err != nil {
		return err
	}
	if err := checkIfSmall(ctx, writer); err != nil {
		return err
	}
	if err := migrate(ctx, goose.DialectSQLite3, writer); err != nil {
		return err
	}
	_, err := writer.ExecContext(ctx, `PRAGMA user_version = 0`) // it may have been a backup, whose seal is about to be untrue
	return err
}

func (s sqlite) close() error {
	s.stopWiping()
	return s.writer.Close()
}
