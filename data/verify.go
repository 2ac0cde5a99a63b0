package data

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
)

var errDamaged = errors.New("failed its integrity check")

// Verify reads the whole of a SQLite database, and reports any damage. It changes nothing, and play goes on meanwhile.
func Verify(ctx context.Context, path string) error {
	switch {
	case isURL(path):
		return errors.New("verify takes a SQLite database: for PostgreSQL, use its own pg_amcheck")
	case !exists(path):
		return fmt.Errorf("there is no database at %s: name it with --database", path)
	}
	if err := driverProblem(); err != nil {
		return err
	}
	db, err := pool(path, 1, url.Values{"mode": {"rw"}, "_query_only": {"on"}})
	if err != nil {
		return err
	}
	err = errors.Join(checkFully(ctx, db), db.Close())
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return errInterrupted
	}
	return unusable(path, err)
}

// checkFully checks every page, index and reference.
func checkFully(ctx context.Context, db *sql.DB) error {
	if err := intact(ctx, db, "integrity_check"); err != nil {
		return err
	}
	var orphans bool
	if err := db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM pragma_foreign_key_check), (SELECT 1 FROM runs LIMIT 1)`).Scan(&orphans, new(sql.NullBool)); err != nil {
		return err
	}
	if orphans {
		return errDamaged
	}
	return nil
}

// checkedAtStart is the size of the largest database that is read whole when it is opened, which takes under a second.
const checkedAtStart = 16 << 20

// checkIfSmall leaves a large database to Verify and to its backups, so that a start does not slow down as it grows.
func checkIfSmall(ctx context.Context, db *sql.DB) error {
	var pages int64
	if err := db.QueryRowContext(ctx, `PRAGMA page_count`).Scan(&pages); err != nil || pages*pageSize > checkedAtStart {
		return err
	}
	return intact(ctx, db, "quick_check")
}

func intact(ctx context.Context, db *sql.DB, check string) error {
	var verdict string
	err := db.QueryRowContext(ctx, "PRAGMA "+check+"(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return errDamaged
	}
	return err
}
