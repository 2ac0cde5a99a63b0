package data

import (
	"context"
	"database/sql"
	"encoding/json"

	"dayone/story"
)

func insertPage(ctx context.Context, tx *sql.Tx, run Run, page string) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO pages (run_id, turn, choice, page) VALUES ($1, $2, $3, $4)`,
		run.ID, run.Turn, run.Choice, page)
	return err
}

// Pages reads up to count pages of a run, from a turn on. It never touches the
// snapshot, so a save that will not load still has its journal.
func (s *Store) Pages(ctx context.Context, runID string, from, count int) ([]story.Page, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT page FROM pages WHERE run_id = $1 AND turn >= $2 ORDER BY turn LIMIT $3`, runID, from, count)
	return collect(rows, err, func(page *story.Page) error {
		var stored []byte
		if err := rows.Scan(&stored); err != nil {
			return err
		}
		return json.Unmarshal(stored, page)
	})
}
