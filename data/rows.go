package data

import (
	"context"
	"crypto/rand"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

var (
	// ErrNotFound means that there is no such thing, or that it is not this device's.
	ErrNotFound = errors.New("not found")
	// ErrTaken means that another request got there first: the turn is played, or the run exists.
	ErrTaken = errors.New("already done")
)

// NewID is 80 random bits, in letters that survive being read aloud or retyped.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

// A querier is a pool or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (cursor, error)
}

// collect reads every row of a query, and closes it.
func collect[T any](rows cursor, err error, scan func(*T) error) ([]T, error) {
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

// orNotFound is for a lookup. PostgreSQL refuses to look for what is not text, where SQLite finds nothing.
func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) || sqlState(err) == notText {
		return ErrNotFound
	}
	return err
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

// A jsonColumn reads and writes a value as JSON text.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

// Scan implements sql.Scanner.
func (c jsonColumn[T]) Scan(stored any) error {
	text, ok := stored.(string)
	if !ok {
		return fmt.Errorf("a JSON column holds a %T", stored)
	}
	return json.Unmarshal([]byte(text), c.value)
}

// Value implements driver.Valuer.
func (c jsonColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}

// firstID reads a query that finds one id or none.
func firstID(rows cursor, err error) (string, error) {
	ids, err := collect(rows, err, func(id *string) error { return rows.Scan(id) })
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}

// A timeColumn reads Unix milliseconds.
type timeColumn struct{ value *time.Time }

func asTime(value *time.Time) timeColumn { return timeColumn{value} }

// Scan implements sql.Scanner.
func (c timeColumn) Scan(stored any) error {
	milliseconds, ok := stored.(int64)
	if !ok {
		return fmt.Errorf("a time column holds a %T", stored)
	}
	*c.value = time.UnixMilli(milliseconds)
	return nil
}
