package data

import (
	"context"
	"database/sql"

	"dayone/story"
)

func insertPage(ctx context.Context, tx *sql.Tx, runID string, turn int, entry story.Entry) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO pages (run_id, turn, choice, page) VALUES ($1, $2, $3, $4)`,
		runID, turn, entry.Choice, asJSON(&entry.Page))
	return err
}

// Journal reads up to count pages of a run, from a turn on, and none later than the run as it was loaded: its cast
// could not name everyone in them. It never touches the snapshot, so a save that will not load still has its journal.
func (s *Store) Journal(ctx context.Context, run Run, from, count int) ([]story.Entry, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT choice, page FROM pages WHERE run_id = $1 AND turn BETWEEN $2 AND $3 ORDER BY turn LIMIT $4`, run.ID, from, run.Turn, count)
	return collect(rows, err, func(e *story.Entry) error { return rows.Scan(&e.Choice, asJSON(&e.Page)) })
}
