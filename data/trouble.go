package data

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"
)

// patience is how long a write waits for someone else's lock.
const patience = 5 * time.Second

// A Trouble is a kind of failure that someone can do something about.
type Trouble int

// The kinds.
const (
	unknownTrouble Trouble = iota
	damaged
	unwritable
	Locked
	Full
)

// TroubleOf classes an error from the store.
func TroubleOf(err error) Trouble {
	switch _, fromAFile := errors.AsType[*fs.PathError](err); {
	case fromAFile:
		return unwritable
	case errors.Is(err, errDamaged):
		return damaged
	case sqlState(err) == lockTimeout:
		return Locked
	case sqlState(err) == diskFull:
		return Full
	}
	return sqliteTrouble(err)
}

// unusable is one line on why a database cannot be used, and what to do.
func unusable(address string, err error) error {
	kind := TroubleOf(err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	form := map[Trouble]string{
		unknownTrouble: "cannot be used: %s",
		damaged:        "is damaged, or is not a database (%s): restore a backup, or move it aside to start afresh",
		unwritable:     "cannot be written (%s): check it and its folder, or name another with --database",
		Locked:         "is locked by another program (%s)",
		Full:           "has no room to grow (%s)",
	}[kind]
	return fmt.Errorf("the database at %s "+form, Redacted(address), strings.Join(strings.Fields(err.Error()), " "))
}
