package data

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"dayone/story"
)

// A Bookmark is where one of a player's runs has got to.
type Bookmark struct {
	RunID    string
	Turn     int
	Finished bool
	PlayedAt time.Time
	Cast     story.Cast
	Page     story.Page
}

// Bookmarks lists the players' runs, up to most of them, last played first.
func (s *Store) Bookmarks(ctx context.Context, players []PlayerID, most int) ([]Bookmark, error) {
	var all []Bookmark
	for _, player := range players {
		rows, err := s.reader.QueryContext(ctx, `
			SELECT runs.id, runs.turn, finished, played_at, people, page
			FROM seats
			JOIN runs ON runs.id = seats.run_id
			JOIN pages ON pages.run_id = runs.id AND pages.turn = runs.turn
			WHERE player_id = $1 ORDER BY played_at DESC LIMIT $2`, player, most)
		found, err := collect(rows, err, func(b *Bookmark) error {
			var playedAt int64
			var cast, page []byte
			if err := rows.Scan(&b.RunID, &b.Turn, &b.Finished, &playedAt, &cast, &page); err != nil {
				return err
			}
			b.PlayedAt = time.UnixMilli(playedAt)
			return errors.Join(json.Unmarshal(cast, &b.Cast), json.Unmarshal(page, &b.Page))
		})
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	slices.SortStableFunc(all, func(a, b Bookmark) int { return b.PlayedAt.Compare(a.PlayedAt) })
	return all[:min(len(all), most)], nil
}

// HasFinished reports whether any of the players has seen a run to its end.
func (s *Store) HasFinished(ctx context.Context, players []PlayerID) (bool, error) {
	for _, player := range players {
		var finished bool
		err := s.reader.QueryRowContext(ctx, `
			SELECT EXISTS (SELECT 1 FROM seats JOIN runs ON runs.id = seats.run_id WHERE player_id = $1 AND finished)`, player).Scan(&finished)
		if finished || err != nil {
			return finished, err
		}
	}
	return false, nil
}
