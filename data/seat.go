package data

import (
	"context"

	"dayone/rules"
	"dayone/story"
)

// Seats is a set of them.
type Seats uint8

// Has reports whether a seat is in the set.
func (s Seats) Has(seat rules.Seat) bool { return s&(1<<seat) != 0 }

// Guests reports whether anyone but the owner has one.
func (s Seats) Guests() bool { return s > 1<<rules.Owner }

// Invite makes a run's invitation, unless it has one.
func (s *Store) Invite(ctx context.Context, runID string) error {
	return s.exec(ctx, `INSERT INTO invitations (secret, run_id) SELECT $1, id FROM runs WHERE id = $2 ON CONFLICT DO NOTHING`, NewID(), runID)
}

// Uninvite ends a run's invitation. Those who have sat down stay.
func (s *Store) Uninvite(ctx context.Context, runID string) error {
	return s.exec(ctx, `DELETE FROM invitations WHERE run_id = $1`, runID)
}

// Invited loads the run behind an invitation.
func (s *Store) Invited(ctx context.Context, secret string) (Run, error) {
	return only(selectRuns(ctx, s.reader, "", `runs.id = (SELECT run_id FROM invitations WHERE secret = $2)`, secret))
}

// TakeSeat stores the turn on which the device's player sat down in run.Seat.
func (s *Store) TakeSeat(ctx context.Context, device Device, run Run) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		if err := saveTurn(ctx, tx, run); err != nil {
			return err
		}
		player, err := ownPlayer(ctx, tx, device)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE runs SET dice_shared = TRUE, held = held | $1 WHERE id = $2`, 1<<run.Seat, run.ID); err != nil {
			return err
		}
		return seat(ctx, tx, run, player)
	})
}

// LeaveSeat stores the turn on which the guest in run.Seat left, and erases their seat and their name. Follow it with Scrub.
func (s *Store) LeaveSeat(ctx context.Context, run Run) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		if err := saveTurn(ctx, tx, run); err != nil {
			return err
		}
		tx.tell(News{RunID: run.ID, Withdrawn: true})
		return leaveSeat(ctx, tx, run.ID, run.Seat)
	})
}

// GuestSeats lists the id of the run for each seat that a device holds in somebody else's game.
func (s *Store) GuestSeats(ctx context.Context, device Device) ([]string, error) {
	rows, err := s.reader.QueryContext(ctx, `SELECT run_id FROM holdings JOIN seats USING (player_id) WHERE device_id = $1 AND seat <> 0`, device)
	return collect(rows, err, func(id *string) error { return rows.Scan(id) })
}

func seat(ctx context.Context, tx *transaction, run Run, player string) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO seats (run_id, seat, player_id) VALUES ($1, $2, $3)`, run.ID, run.Seat, player)
	return err
}

func leaveSeat(ctx context.Context, tx *transaction, runID string, seat rules.Seat) error {
	cast := story.Cast{}
	if err := tx.QueryRowContext(ctx, `UPDATE runs SET held = held & $1 WHERE id = $2 RETURNING people`, ^(1 << seat), runID).Scan(asJSON(&cast)); err != nil {
		return orNotFound(err)
	}
	cast.Forget(seat)
	if _, err := tx.ExecContext(ctx, `UPDATE runs SET people = $1 WHERE id = $2`, asJSON(&cast), runID); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM seats WHERE run_id = $1 AND seat = $2`, runID, seat)
	return err
}
