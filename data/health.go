package data

import (
	"context"
	"crypto/rand"
)

// Ping reports whether the database answers a real query.
func (s *Store) Ping(ctx context.Context) error {
	var some bool
	return s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM runs)`).Scan(&some)
}

// Health reports whether a turn could be played. It only reads, until a write fails. From then on it tries a write of its own
// until one succeeds, since a server that a balancer has set aside gets no turns with which to show that it has recovered.
func (s *Store) Health(ctx context.Context) error {
	if err := s.Ping(ctx); err != nil || !s.writeFailed.Load() {
		return err
	}
	ctx, release := context.WithTimeout(ctx, s.reader.deadline)
	defer release()
	if err := s.transact(ctx, trialWrite); err != nil {
		return err
	}
	s.writeFailed.Store(false)
	return nil
}

// trialSize is more than a turn writes.
const trialSize = 128 << 10

// trialWrite needs the locks and the room that a turn does, and leaves nothing behind.
func trialWrite(ctx context.Context, tx *transaction) error {
	for _, table := range tables {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table.name+` WHERE FALSE`); err != nil {
			return err
		}
	}
	token, filler := NewID(), make([]byte, trialSize)
	_, _ = rand.Read(filler) // It never fails. PostgreSQL would compress zeros to nothing.
	if _, err := tx.ExecContext(ctx, `INSERT INTO sessions (token, data, expires_at) VALUES ($1, $2, 0)`, token, filler); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM sessions WHERE token = $1`, token)
	return err
}
