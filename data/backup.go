package data

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
)

// Backup writes the database, as it stands at one moment, to a new SQLite file. Play goes on meanwhile.
func Backup(ctx context.Context, address, file string) error {
	switch {
	case exists(file):
		return fmt.Errorf("%s is there already, and a backup never replaces a file", file)
	case !isURL(address) && !exists(address):
		return fmt.Errorf("there is no database at %s: name it with --database", address)
	}
	write := vacuumInto
	if isURL(address) {
		write = Copy
	}
	return putInPlace(ctx, file, func(draft string) error {
		if err := write(ctx, address, draft); err != nil {
			return err
		}
		return seal(draft)
	}, func() error { return nil })
}

// vacuumInto does not migrate, so a new version can back up an old database before it first runs on it.
func vacuumInto(ctx context.Context, path, file string) error {
	db, err := pool(path, 1, url.Values{"mode": {"rw"}})
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, file)
	if err := errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("no backup was made of %s: %w", path, err)
	}
	return nil
}

// Restore replaces a SQLite database with a backup. It says where it has moved the one that was there, if there was one.
func Restore(ctx context.Context, path, backup string) (aside string, err error) {
	if isURL(path) {
		return "", errors.New("restore takes a SQLite database: for PostgreSQL, make an empty one and use dayone copy")
	}
	if err := notInUse(ctx, backup); err != nil {
		return "", err
	}
	err = putInPlace(ctx, path, func(draft string) error { return copyFile(backup, draft) }, func() error {
		if err := notInUse(ctx, path); err != nil {
			return err
		}
		moved := path + time.Now().UTC().Format(".before-20060102-150405.000")
		if exists(path) {
			aside = moved
		}
		// A log that was left behind would be replayed into the wrong file.
		for _, suffix := range []string{"-wal", "-shm", ""} {
			if err := os.Rename(path+suffix, moved+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return nil
	})
	return aside, err
}

var errInterrupted = errors.New("it was interrupted, and nothing was changed")

// putInPlace has a database written beside its final name, and gives it that name only once it is checked and on disk.
func putInPlace(ctx context.Context, path string, write func(draft string) error, makeRoom func() error) error {
	if err := driverProblem(); err != nil {
		return err
	}
	draft := path + ".draft-" + NewID()
	if err := createPrivate(draft, os.O_EXCL); err != nil {
		return unusable(path, err)
	}
	defer func() { _ = os.Remove(draft) }() // it is gone already if all went well
	if err := writeChecked(ctx, draft, write); err != nil {
		if ctx.Err() != nil {
			return errInterrupted
		}
		return err
	}
	if err := flush(draft, os.O_RDWR); err != nil {
		return err
	}
	if err := makeRoom(); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	_ = flush(filepath.Dir(path), os.O_RDONLY) // not every system can flush a folder
	return nil
}

func writeChecked(ctx context.Context, draft string, write func(draft string) error) error {
	if err := write(draft); err != nil {
		return err
	}
	if err := checkBackup(ctx, draft); err != nil {
		return fmt.Errorf("nothing was changed, because the backup is damaged or is not one of this game's: %w", err)
	}
	return nil
}

func checkBackup(ctx context.Context, path string) (err error) {
	if err := checkSeal(path); err != nil {
		return err
	}
	db, err := pool(path, 1, url.Values{"mode": {"ro"}, "immutable": {"1"}})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := checkFully(ctx, db); err != nil {
		return err
	}
	_, err = migrator(ctx, goose.DialectSQLite3, db)
	return err
}

// notInUse asks for a lock that SQLite refuses while anyone else has the file open. Letting go of it folds any log into the file.
func notInUse(ctx context.Context, path string) error {
	if !exists(path + "-wal") {
		return nil
	}
	db, err := pool(path, 1, url.Values{"mode": {"rw"}, "_locking_mode": {"EXCLUSIVE"}, "_busy_timeout": {"0"}})
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `BEGIN EXCLUSIVE; COMMIT`)
	if _ = db.Close(); TroubleOf(err) == Locked { // any other failure is a damaged file, which is what a restore is for
		return fmt.Errorf("nothing was changed, because %s is in use: stop the server first", path)
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(filepath.Clean(from))
	if err != nil {
		return err
	}
	target, err := os.OpenFile(filepath.Clean(to), os.O_WRONLY, 0)
	if err != nil {
		return errors.Join(err, source.Close())
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, source.Close(), target.Close())
}

// flush takes the mode to open with: Windows flushes only what is open for writing, and a folder cannot be.
func flush(path string, mode int) error {
	file, err := os.OpenFile(filepath.Clean(path), mode, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
