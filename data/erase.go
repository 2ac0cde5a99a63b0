package data

import (
	"context"
	"database/sql"
	"errors"
)

// DeleteRun erases a run with its pages, its link and its votes. Follow it with Scrub.
func (s *Store) DeleteRun(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error { return deleteRun(ctx, tx, id) })
}

// DeleteEverything erases the players that a device holds, and says which runs went with them. Follow it with Scrub.
func (s *Store) DeleteEverything(ctx context.Context, device Device) (runIDs []string, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		rows, err := tx.QueryContext(ctx, `SELECT runs.id FROM `+heldRuns+` WHERE device_id = $1 AND seat = 0`, device)
		if runIDs, err = collect(rows, err, func(id *string) error { return rows.Scan(id) }); err != nil {
			return err
		}
		for _, id := range runIDs {
			if err := deleteRun(ctx, tx, id); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM players WHERE id IN (SELECT player_id FROM holdings WHERE device_id = $1)`, device)
		return err
	})
	return runIDs, err
}

// deleteRun reads nothing that could be damaged but the votes, so that a broken run can still be erased.
func deleteRun(ctx context.Context, tx *sql.Tx, id string) error {
	var run Run
	err := tx.QueryRowContext(ctx, `DELETE FROM runs WHERE id = $1 RETURNING daily, counted, votes`, id).Scan(&run.Daily, &run.Counted, asJSON(&run.Votes))
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return countVotes(ctx, tx, run, -1)
}

// Scrub empties the write-ahead log, where deleted text lingers even with secure_delete.
func (s *Store) Scrub(ctx context.Context) error {
	var busy bool
	var logged, moved int
	err := s.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &moved)
	if err == nil && busy {
		return errors.New("another program is reading the database, so its log could not be emptied")
	}
	return err
}
