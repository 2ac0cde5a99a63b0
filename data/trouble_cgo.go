//go:build cgo

package data

import (
	"errors"
	"slices"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

func driverProblem() error { return nil }

func sqliteTrouble(err error) Trouble {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch failure.Code {
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return damaged
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return unwritable
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return Locked
	case sqlite3.ErrFull:
		return Full
	case sqlite3.ErrIoErr:
		if slices.Contains([]syscall.Errno{syscall.ENOSPC, syscall.EFBIG, syscall.EDQUOT}, failure.SystemErrno) {
			return Full
		}
	}
	return unknownTrouble
}
