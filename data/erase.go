package data

import (
	"context"
	"database/sql"
	"errors"

	"dayone/rules"
)

// DeleteRun erases a run with its pages, its link and its votes. A guest erases only their seat and their name. Follow it with Scrub.
func (s *Store) DeleteRun(ctx context.Context, run Run) error {
	return s.write(ctx, func(tx *sql.Tx) error { return erase(ctx, tx, run) })
}

func erase(ctx context.Context, tx *sql.Tx, run Run) error {
	if run.Seat != rules.Owner {
		return leaveSeat(ctx, tx, run.ID, run.Seat)
	}
	return deleteRun(ctx, tx, run.ID)
}

// DeleteEverything erases the players that a device holds, and says which runs they had seats in. Follow it with Scrub.
func (s *Store) DeleteEverything(ctx context.Context, device Device) (runIDs []string, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		rows, err := tx.QueryContext(ctx, `SELECT runs.id, seat FROM `+heldRuns+` WHERE device_id = $1 ORDER BY seat DESC`, device)
		held, err := collect(rows, err, func(r *Run) error { return rows.Scan(&r.ID, &r.Seat) })
		runIDs = nil
		for _, run := range held {
			if runIDs = append(runIDs, run.ID); err == nil {
				err = erase(ctx, tx, run)
			}
		}
		if err != nil {
			return err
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
