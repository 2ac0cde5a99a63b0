package data

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// tables lists every one, each after those that it refers to, and says in what order its own rows must go.
var tables = []struct{ name, order string }{
	{"players", "id"}, {"holdings", "device_id"}, {"runs", "follows IS NOT NULL"}, {"seats", "run_id"}, {"pages", "run_id, turn"}, {"days", "run_id, day"}, {"links", "slug"},
	{"challenges", "run_id"}, {"visitors", "run_id"}, {"invitations", "secret"}, {"daily_outbreaks", "day"}, {"returns", "daily"}, {"sessions", "token"},
	{"drafts", "device_id"}, {"receipts", "request"}, {"scraps", "run_id"},
}

// Copy puts everything in one database, as it stands at one moment, into an empty one of either kind. It is all or nothing.
func Copy(ctx context.Context, from, to string) (err error) {
	source, err := OpenExisting(ctx, from)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := Open(ctx, to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	moment, err := source.reader.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = moment.Rollback() }() // it only read
	// A copy takes as long as the database is large, so it has no deadline, and can be interrupted instead.
	return target.transact(ctx, func(ctx context.Context, tx *transaction) error {
		for _, table := range tables {
			var used bool
			if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+table.name+`)`).Scan(&used); err != nil {
				return err
			}
			if used {
				return fmt.Errorf("nothing was copied, because the database at %s is not empty", Redacted(to))
			}
			if err := copyTable(ctx, moment, tx, table.name, table.order); err != nil {
				return fmt.Errorf("nothing was copied, because of the table %s: %w", table.name, err)
			}
		}
		return nil
	})
}

// Either database takes this many rows' values in one statement.
const rowsAtOnce = 200

func copyTable(ctx context.Context, from *sql.Tx, to *transaction, table, order string) error {
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+table+` ORDER BY `+order)
	if err != nil {
		return err
	}
	columns, err := rows.Columns()
	var values []any
	send := func() error {
		_, err := to.ExecContext(ctx, insertion(table, columns, len(values)/len(columns)), values...)
		values = nil
		return err
	}
	for err == nil && rows.Next() {
		row := make([]any, len(columns))
		into := make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		err = rows.Scan(into...)
		if values = append(values, row...); err == nil && len(values) == rowsAtOnce*len(columns) {
			err = send()
		}
	}
	if err = errors.Join(err, rows.Err(), rows.Close()); err == nil && len(values) > 0 {
		return send()
	}
	return err
}

func insertion(table string, columns []string, rows int) string {
	tuples := make([]string, rows)
	for row := range tuples {
		places := make([]string, len(columns))
		for i := range places {
			places[i] = fmt.Sprint("$", row*len(columns)+i+1)
		}
		tuples[row] = "(" + strings.Join(places, ", ") + ")"
	}
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES %s", table, strings.Join(columns, ", "), strings.Join(tuples, ", "))
}
