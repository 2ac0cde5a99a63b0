//go:build !cgo

package data

import "errors"

// Without cgo the driver compiles to a stub that fails on first use.
func driverProblem() error {
	return errors.New("this binary was built without cgo, which SQLite needs: install a C compiler and build again with CGO_ENABLED=1")
}

func sqliteTrouble(error) Trouble { return unknownTrouble }
