package main

import (
	"context"

	"dayone/data"
)

func backup(ctx context.Context, c console, args []string) error {
	return newErrand("backup", "FILE").run(c, args, func(database, file string) (string, error) {
		return "Backed up to " + file, data.Backup(ctx, database, file)
	})
}
