package data

import (
	"database/sql"
	"errors"
)

// collect reads every row of a query, and closes it.
func collect[T any](rows *sql.Rows, err error, scan func(*T) error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	var all []T
	for err == nil && rows.Next() {
		var item T
		err = scan(&item)
		all = append(all, item)
	}
	return all, errors.Join(err, rows.Err(), rows.Close())
}

// oneRow turns a write that touched nothing into ErrTaken.
func oneRow(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return ErrTaken
	}
	return err
}
