package data

import (
	"context"
	"time"
)

// A Draft is a questionnaire that is being answered in one browser tab.
type Draft struct {
	Tab string
	// RunID is the id that its run will have, so that beginning twice makes one run.
	RunID string
	// Answers is an encoded form. It is empty once the run has begun.
	Answers string
}

const (
	// mostDrafts is how many a device keeps. The one saved longest ago makes way.
	mostDrafts = 8
	// DraftDays is how long a draft is kept after it was last saved.
	DraftDays = 30
)

// Drafts lists a device's, the latest first.
func (s *Store) Drafts(ctx context.Context, device Device) ([]Draft, error) {
	rows, err := s.reader.QueryContext(ctx, `SELECT tab, run_id, answers FROM drafts WHERE device_id = $1 ORDER BY saved_at DESC, tab`, device)
	return collect(rows, err, func(d *Draft) error { return rows.Scan(&d.Tab, &d.RunID, &d.Answers) })
}

// SaveDraft makes a draft the device's latest.
func (s *Store) SaveDraft(ctx context.Context, device Device, draft Draft) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		var latest int64
		if err := tx.QueryRowContext(ctx, `SELECT COALESCE(MAX(saved_at), 0) FROM drafts WHERE device_id = $1`, device).Scan(&latest); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO drafts (device_id, tab, run_id, answers, saved_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (device_id, tab) DO UPDATE SET run_id = excluded.run_id, answers = excluded.answers, saved_at = excluded.saved_at`,
			device, draft.Tab, draft.RunID, draft.Answers, max(time.Now().UnixMilli(), latest+1)); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			DELETE FROM drafts WHERE device_id = $1 AND tab NOT IN (SELECT tab FROM drafts WHERE device_id = $1 ORDER BY saved_at DESC LIMIT $2)`,
			device, mostDrafts)
		return err
	})
}
