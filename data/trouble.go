package data

import (
	"errors"
	"io/fs"
)

// A trouble is a kind of failure that someone can do something about.
type trouble int

const (
	unknownTrouble trouble = iota
	damaged
	unwritable
	locked
	full
)

// explain finishes the sentence "the database at … ".
func explain(err error) string {
	kind := classify(err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		kind, err = unwritable, pathErr.Err
	}
	if errors.Is(err, errDamaged) {
		kind = damaged
	}
	cause := " (" + err.Error() + ")"
	switch kind {
	case damaged:
		return "is damaged, or is not a database" + cause + ": restore a copy, or move it aside to start afresh"
	case unwritable:
		return "cannot be written" + cause + ": check it and its folder, or name another with --database"
	case locked:
		return "is locked by another program" + cause
	case full:
		return "has no room to grow" + cause
	default:
		return "cannot be used: " + err.Error()
	}
}
