package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"dayone/data"
)

func databaseFlag(flags *flag.FlagSet, address *string) {
	flags.StringVar(address, "database", "", "the SQLite `file`, or a postgres:// URL (by default, dayone/dayone.db in the user's data folder)")
}

func orDefaultDatabase(address string) string {
	return cmp.Or(address, os.Getenv("DAYONE_DATABASE"), filepath.Join(xdg.DataHome, "dayone", "dayone.db"))
}

// whereIs names a database for printing: a file by its absolute path, and a URL without its password.
func whereIs(database string) string {
	if strings.Contains(database, "://") {
		return data.Redacted(database)
	}
	path, err := filepath.Abs(database)
	if err != nil {
		return database
	}
	return path
}

// An errand is a command that does one thing to a database, with one operand, and says what it did.
type errand struct {
	flags   *flag.FlagSet
	operand string
}

func newErrand(name, operand string) errand {
	return errand{flag.NewFlagSet("dayone "+name, flag.ContinueOnError), operand}
}

// run takes the operand before the flags or after them.
func (e errand) run(c console, args []string, do func(database, operand string) (done string, err error)) error {
	var database, operand string
	databaseFlag(e.flags, &database)
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		operand, args = args[0], args[1:]
	}
	if err := parseFlags(e.flags, c, args); err != nil {
		return err
	}
	if operand == "" && e.flags.NArg() == 1 {
		operand = e.flags.Arg(0)
	} else if operand == "" || e.flags.NArg() > 0 {
		return misuse{errors.New(e.flags.Name() + " takes one " + e.operand)}
	}
	done, err := do(orDefaultDatabase(database), operand)
	if err == nil {
		_, err = fmt.Fprintln(c.out, done)
	}
	return err
}
