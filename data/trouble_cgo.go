//go:build cgo

package data

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

func driverProblem() error { return nil }

func classify(err error) trouble {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch failure.Code {
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return damaged
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return unwritable
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return locked
	case sqlite3.ErrFull:
		return full
	}
	return unknownTrouble
}
