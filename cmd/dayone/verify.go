package main

import (
	"context"
	"flag"
	"fmt"

	"dayone/data"
)

func verify(ctx context.Context, c console, args []string) error {
	var database string
	flags := flag.NewFlagSet("dayone verify", flag.ContinueOnError)
	databaseFlag(flags, &database)
	if err := parse(flags, c, args); err != nil {
		return err
	}
	database = orDefaultDatabase(database)
	if err := data.Verify(ctx, database); err != nil {
		return err
	}
	_, err := fmt.Fprintln(c.out, "No damage was found in", whereIs(database))
	return err
}
