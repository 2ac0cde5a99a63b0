package data

import (
	"context"
	"time"

	"dayone/story"
)

// heldRuns joins a device's holdings to its runs.
const heldRuns = `holdings JOIN seats USING (player_id) JOIN runs ON runs.id = seats.run_id`

// A Bookmark is where one of a player's runs has got to.
type Bookmark struct {
	RunID    string
	Finished bool
	// Slug is that of its link, if it has one.
	Slug     string
	Daily    string
	PlayedAt time.Time
	Cast     story.Cast
	Page     story.Page
}

// Bookmarks lists some of a device's runs, last played first.
func (s *Store) Bookmarks(ctx context.Context, device Device, skip, most int) ([]Bookmark, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT runs.id, finished, COALESCE((SELECT slug FROM links WHERE links.run_id = runs.id), ''), daily, played_at, people, page
		FROM `+heldRuns+` JOIN pages ON pages.run_id = runs.id AND pages.turn = runs.turn
		WHERE device_id = $1 ORDER BY played_at DESC, runs.id LIMIT $2 OFFSET $3`, device, most, skip)
	return collect(rows, err, func(b *Bookmark) error {
		var playedAt int64
		err := rows.Scan(&b.RunID, &b.Finished, &b.Slug, &b.Daily, &playedAt, asJSON(&b.Cast), asJSON(&b.Page))
		b.PlayedAt = time.UnixMilli(playedAt)
		return err
	})
}

// A Find is a title that a player has earned, under its ending.
type Find struct{ Ending, Title string }

// Finds lists what the device's finished runs have earned.
func (s *Store) Finds(ctx context.Context, device Device) ([]Find, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT DISTINCT ending, title FROM `+heldRuns+` WHERE device_id = $1 AND finished ORDER BY title`, device)
	return collect(rows, err, func(f *Find) error { return rows.Scan(&f.Ending, &f.Title) })
}
