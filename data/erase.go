package data

import (
	"context"
	"errors"

	"dayone/rules"
)

// DeleteRun erases a run with its link and its votes. A guest erases only their seat and their name. Follow it with Scrub, which erases the pages.
func (s *Store) DeleteRun(ctx context.Context, run Run) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error { return erase(ctx, tx, run) })
}

func erase(ctx context.Context, tx *transaction, run Run) error {
	tx.tell(News{RunID: run.ID, Withdrawn: true})
	if run.Seat != rules.Owner {
		return leaveSeat(ctx, tx, run.ID, run.Seat)
	}
	return deleteRun(ctx, tx, run.ID)
}

// DeleteEverything erases the players that a device holds, with their runs and seats, and the drafts on all their devices. Follow it with Scrub.
func (s *Store) DeleteEverything(ctx context.Context, device Device) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		rows, err := tx.QueryContext(ctx, `SELECT runs.id, seat FROM `+heldRuns+` WHERE device_id = $1 ORDER BY seat DESC`, device)
		held, err := collect(rows, err, func(r *Run) error { return rows.Scan(&r.ID, &r.Seat) })
		for _, run := range held {
			if err == nil {
				err = erase(ctx, tx, run)
			}
		}
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `
			DELETE FROM drafts WHERE device_id = $1 OR device_id IN (
				SELECT theirs.device_id FROM holdings theirs JOIN holdings ours USING (player_id) WHERE ours.device_id = $1)`, device); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM players WHERE id IN (SELECT player_id FROM holdings WHERE device_id = $1)`, device)
		return err
	})
}

// deleteRun reads nothing that could be damaged but the votes, so that a broken run can still be erased.
func deleteRun(ctx context.Context, tx *transaction, id string) error {
	if err := scrapRun(ctx, tx, id); errors.Is(err, ErrTaken) {
		return nil
	} else if err != nil {
		return err
	}
	var run Run
	if err := tx.QueryRowContext(ctx, `SELECT daily, counted, votes FROM runs WHERE id = $1`, id).Scan(&run.Daily, &run.Counted, asJSON(&run.Votes)); err != nil {
		return err
	}
	return countVotes(ctx, tx, run, -1)
}
