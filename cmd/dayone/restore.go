package main

import (
	"context"

	"dayone/data"
)

func restore(ctx context.Context, c console, args []string) error {
	return newErrand("restore", "FILE").run(c, args, func(database, file string) (string, error) {
		aside, err := data.Restore(ctx, database, file)
		if aside != "" {
			return "Restored " + database + ". What was there is now " + aside, err
		}
		return "Restored " + database, err
	})
}
