package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"dayone/data"
)

// A link may be given as its slug, or as the address of any of its pages.
var linkAddress = regexp.MustCompile(`^(?:.*?/r/)?(\w+)`)

func takedown(ctx context.Context, c console, args []string) error {
	e := newErrand("takedown", "LINK")
	erase := e.flags.Bool("erase", false, "erase the run too, so that its player cannot share it again")
	return e.run(c, args, func(database, link string) (done string, err error) {
		store, err := data.OpenExisting(ctx, database)
		if err != nil {
			return "", err
		}
		defer func() { err = errors.Join(err, store.Close()) }()
		slug := linkAddress.ReplaceAllString(linkAddress.FindString(strings.ToLower(link)), "$1")
		done, err = "The link is down, and its player keeps the run.", store.TakeDown(ctx, slug, *erase)
		if errors.Is(err, data.ErrNotFound) {
			return "", errors.New("there is no such link: give its address, such as https://dayone.example/r/abc234, or the part after /r/")
		}
		if err == nil && *erase {
			return "The link is down, and its run is erased.", awaitWipe(ctx, c, store)
		}
		return done, err
	})
}

// awaitWipe outlasts a backup, since a running server does not know that this command has left text to wipe.
func awaitWipe(ctx context.Context, c console, store *data.Store) error {
	err := store.Scrub(ctx)
	if err != nil {
		_, _ = fmt.Fprintf(c.err, "The run is erased, but %v. Waiting to wipe its text.\n", err) // The wipe matters more than the notice.
	}
	for err != nil {
		select {
		case <-ctx.Done():
			return errors.New("the run is erased, but its text stays in the database's log until the next deletion or start")
		case <-time.After(time.Second):
		}
		err = store.Scrub(ctx)
	}
	return nil
}
