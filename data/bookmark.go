package data

import (
	"context"
	"time"

	"dayone/rules"
	"dayone/story"
)

// heldRuns joins a device's holdings to its runs.
const heldRuns = `holdings JOIN seats USING (player_id) JOIN runs ON runs.id = seats.run_id`

// A Bookmark is where one of a player's runs has got to.
type Bookmark struct {
	RunID    string
	Mode     story.Mode
	Finished bool
	// Seat is the player's own, and Slug is that of their link, if they have one.
	Seat     rules.Seat
	Slug     string
	Daily    string
	PlayedAt time.Time
	Cast     story.Cast
	Page     story.Page
}

// Bookmarks lists some of a device's runs, last played first.
func (s *Store) Bookmarks(ctx context.Context, device Device, skip, most int) ([]Bookmark, error) {
	return s.bookmarks(ctx, device, "", skip, most)
}

// LastFirstDay lists the Day One that the device played last, if it has played one.
func (s *Store) LastFirstDay(ctx context.Context, device Device) ([]Bookmark, error) {
	return s.bookmarks(ctx, device, story.DayOne, 0, 1)
}

func (s *Store) bookmarks(ctx context.Context, device Device, only story.Mode, skip, most int) ([]Bookmark, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT runs.id, mode, finished, own.seat,
			COALESCE(own.card, (SELECT slug FROM links WHERE links.run_id = runs.id AND own.seat = 0), ''), daily, played_at, people, page
		FROM runs JOIN pages ON pages.run_id = runs.id AND pages.turn = runs.turn
		JOIN seats own ON own.run_id = runs.id AND own.seat = `+devicesSeat+`
		WHERE runs.id IN (SELECT run_id FROM holdings JOIN seats USING (player_id) WHERE device_id = CAST($1 AS TEXT)) AND $2 IN ('', mode)
		ORDER BY played_at DESC, runs.id LIMIT CAST($3 AS INTEGER) OFFSET CAST($4 AS INTEGER)`, device, only, most, skip)
	return collect(rows, err, func(b *Bookmark) error {
		return rows.Scan(&b.RunID, &b.Mode, &b.Finished, &b.Seat, &b.Slug, &b.Daily, asTime(&b.PlayedAt), asJSON(&b.Cast), asJSON(&b.Page))
	})
}

// A Find is a title that a player has earned, under its ending.
type Find struct{ Ending, Title string }

// Finds lists what the device's finished days and campaigns have earned.
func (s *Store) Finds(ctx context.Context, device Device) ([]Find, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT DISTINCT ending, title FROM `+heldRuns+` WHERE device_id = $1 AND finished AND mode IN ($2, $3, $4) ORDER BY title`,
		device, story.DayOne, story.Story, story.Classic)
	return collect(rows, err, func(f *Find) error { return rows.Scan(&f.Ending, &f.Title) })
}
