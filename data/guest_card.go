package data

import (
	"context"

	"dayone/rules"
)

// ShareSeat makes the link to the card of the guest in run.Seat, unless they have one.
func (s *Store) ShareSeat(ctx context.Context, run Run) (slug string, err error) {
	err = s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		return orNotFound(tx.QueryRowContext(ctx, `
			UPDATE seats SET card = COALESCE(card, $1) WHERE run_id = $2 AND seat = $3 RETURNING card`, NewID(), run.ID, run.Seat).Scan(&slug))
	})
	return slug, err
}

// LinkedSeat loads the run behind a guest's link, real names and all. It has that guest's Seat, and nothing of the host's Link.
func (s *Store) LinkedSeat(ctx context.Context, slug string) (Run, error) {
	var id string
	var seat rules.Seat
	if err := s.reader.QueryRowContext(ctx, `SELECT run_id, seat FROM seats WHERE card = $1`, slug).Scan(&id, &seat); err != nil {
		return Run{}, orNotFound(err)
	}
	run, err := only(selectRuns(ctx, s.reader, "", `runs.id = CAST($2 AS TEXT)`, id))
	run.Seat, run.Link = seat, Link{Slug: slug}
	return run, err
}

// takeDownSeat ends a guest's link, and returns the id of its run.
func takeDownSeat(ctx context.Context, tx *transaction, slug string) (runID string, err error) {
	err = tx.QueryRowContext(ctx, `UPDATE seats SET card = NULL WHERE card = $1 RETURNING run_id`, slug).Scan(&runID)
	return runID, err
}
