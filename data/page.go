package data

import (
	"context"
	"slices"

	"dayone/story"
)

func insertPage(ctx context.Context, tx *transaction, runID string, turn int, entry story.Entry) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO pages (run_id, turn, choice, page) VALUES ($1, $2, $3, $4)`,
		runID, turn, entry.Choice, asJSON(&entry.Page))
	for _, line := range entry.Page.Ledger {
		if err == nil {
			_, err = tx.ExecContext(ctx, `
				INSERT INTO days (run_id, day, resources, supplies, health, allies) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT (run_id, day) DO UPDATE SET resources = $3, supplies = $4, health = $5, allies = $6`,
				runID, line.Day, line.Resources, line.Supplies, line.Health, line.Allies)
		}
	}
	return err
}

// Ledger reads up to most of a campaign's latest days, oldest first.
func (s *Store) Ledger(ctx context.Context, runID string, most int) ([]story.LedgerLine, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT day, resources, supplies, health, allies FROM days WHERE run_id = $1 ORDER BY day DESC LIMIT $2`, runID, most)
	ledger, err := collect(rows, err, func(l *story.LedgerLine) error {
		return rows.Scan(&l.Day, &l.Resources, &l.Supplies, &l.Health, &l.Allies)
	})
	slices.Reverse(ledger)
	return ledger, err
}

// Journal reads up to count pages of a run, from a turn on, and none later than the run as it was loaded: its cast
// could not name everyone in them. It never touches the snapshot, so a save that will not load still has its journal.
func (s *Store) Journal(ctx context.Context, run Run, from, count int) ([]story.Entry, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT choice, page FROM pages WHERE run_id = $1 AND turn BETWEEN $2 AND $3 ORDER BY turn LIMIT $4`, run.ID, from, run.Turn, count)
	return collect(rows, err, func(e *story.Entry) error { return rows.Scan(&e.Choice, asJSON(&e.Page)) })
}
