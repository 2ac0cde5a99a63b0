package main

import (
	"context"

	"dayone/data"
)

func copyAcross(ctx context.Context, c console, args []string) error {
	return newErrand("copy", "URL or FILE to copy to").run(c, args, func(database, target string) (string, error) {
		return "Copied everything to " + data.Redacted(target), data.Copy(ctx, database, target)
	})
}
