package data

import (
	"context"
	"crypto/rand"

	"dayone/rules/dice"
)

// DailySeed is the same for everyone on a date. Whoever asks first draws it, so it cannot be known in advance.
func (s *Store) DailySeed(ctx context.Context, day string) (dice.Seed, error) {
	var phrase string
	err := s.commit(ctx, func(ctx context.Context, tx *transaction) (err error) {
		phrase, err = lockOutbreak(ctx, tx, day)
		return err
	})
	return dice.NewSeed(phrase), err
}

// lockOutbreak draws a day's seed if it has none, and holds its row until the transaction ends.
func lockOutbreak(ctx context.Context, tx *transaction, day string) (phrase string, err error) {
	err = tx.QueryRowContext(ctx, `
		INSERT INTO daily_outbreaks (day, seed) VALUES ($1, $2) ON CONFLICT (day) DO UPDATE SET day = excluded.day RETURNING seed`,
		day, rand.Text()).Scan(&phrase)
	return phrase, err
}

// isFirstTry reports whether a device has yet to start a day's outbreak. Starts take turns, or on PostgreSQL two at once would both be first.
func isFirstTry(ctx context.Context, tx *transaction, device Device, day string) (bool, error) {
	if _, err := lockOutbreak(ctx, tx, day); err != nil {
		return false, err
	}
	first, err := dailyRun(ctx, tx, device, day)
	return first == "", err
}

// DailyRun is the device's first run in an outbreak of the day, or "".
func (s *Store) DailyRun(ctx context.Context, device Device, day string) (string, error) {
	return dailyRun(ctx, s.reader, device, day)
}

func dailyRun(ctx context.Context, db querier, device Device, day string) (string, error) {
	return firstID(db.QueryContext(ctx, `
		SELECT runs.id FROM `+heldRuns+` WHERE device_id = CAST($1 AS TEXT) AND daily = CAST($2 AS TEXT) ORDER BY created_at LIMIT 1`, device, day))
}
