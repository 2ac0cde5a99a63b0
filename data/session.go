package data

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Sessions is an scs store. The one that scs ships for SQLite would make every read wait behind the writer.
type Sessions struct{ store *Store }

// Sessions gives the session store.
func (s *Store) Sessions() Sessions { return Sessions{s} }

// Find implements scs.Store.
func (s Sessions) Find(token string) (data []byte, found bool, err error) {
	err = s.store.reader.QueryRowContext(context.Background(),
		`SELECT data FROM sessions WHERE token = $1 AND expires_at > $2`, token, time.Now().UnixMilli()).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, false, nil
	}
	return data, err == nil, err
}

// Commit implements scs.Store.
func (s Sessions) Commit(token string, data []byte, expiry time.Time) error {
	return s.store.exec(context.Background(), `
		INSERT INTO sessions (token, data, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (token) DO UPDATE SET data = excluded.data, expires_at = excluded.expires_at`,
		token, data, expiry.UnixMilli())
}

// Delete implements scs.Store.
func (s Sessions) Delete(token string) error {
	return s.store.exec(context.Background(), `DELETE FROM sessions WHERE token = $1`, token)
}

// ForgetExpiredSessions clears out the sessions that Find no longer returns, with old drafts and receipts.
func (s *Store) ForgetExpiredSessions(ctx context.Context) error {
	now := time.Now()
	return errors.Join(
		s.exec(ctx, `DELETE FROM sessions WHERE expires_at <= $1`, now.UnixMilli()),
		s.exec(ctx, `DELETE FROM drafts WHERE saved_at <= $1`, now.AddDate(0, 0, -DraftDays).UnixMilli()),
		s.exec(ctx, `DELETE FROM receipts WHERE given_at <= $1`, now.Add(-receiptLifetime).UnixMilli()),
	)
}
