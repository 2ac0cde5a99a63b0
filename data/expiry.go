package data

import (
	"context"
	"errors"
	"slices"
	"time"
)

// abandoned is a run that is unfinished, was last played before $1, and is shared with nobody in any way.
const abandoned = `turn >= 0 AND NOT finished AND played_at < $1 AND held = 1 AND NOT EXISTS (SELECT 1 FROM links WHERE run_id = runs.id)
	AND NOT EXISTS (SELECT 1 FROM invitations WHERE run_id = runs.id)`

// Few enough that the turns which are waiting hardly notice.
const expiredAtOnce = 20

// Expire erases the runs that were abandoned before a time, and counts them. Follow it with Scrub.
func (s *Store) Expire(ctx context.Context, before time.Time) (erased int, err error) {
	ids, err := s.abandonedRuns(ctx, before)
	for some := range slices.Chunk(ids, expiredAtOnce) {
		if err != nil || ctx.Err() != nil {
			break
		}
		var gone int
		err = s.commit(ctx, func(ctx context.Context, tx *transaction) error {
			gone = 0
			for _, id := range some {
				// Its player may have come back since it was listed. This changes nothing, and keeps them from doing so now.
				err := oneRow(tx.ExecContext(ctx, `UPDATE runs SET turn = turn WHERE `+abandoned+` AND id = $2`, before.UnixMilli(), id))
				if errors.Is(err, ErrTaken) {
					continue
				}
				if err == nil {
					err = erase(ctx, tx, Run{ID: id})
				}
				if err != nil {
					return err
				}
				gone++
			}
			return nil
		})
		if err == nil {
			erased += gone
		}
	}
	return erased, err
}

// examinedAtOnce keeps each query well inside its deadline, however many runs there are.
const examinedAtOnce = 500

func (s *Store) abandonedRuns(ctx context.Context, before time.Time) (ids []string, err error) {
	type examined struct {
		id        string
		abandoned bool
	}
	after := ""
	for {
		rows, err := s.reader.QueryContext(ctx, `SELECT id, (`+abandoned+`) FROM runs WHERE id > $2 ORDER BY id LIMIT $3`, before.UnixMilli(), after, examinedAtOnce)
		runs, err := collect(rows, err, func(run *examined) error { return rows.Scan(&run.id, &run.abandoned) })
		if err != nil || len(runs) == 0 {
			return ids, err
		}
		for _, run := range runs {
			if run.abandoned {
				ids = append(ids, run.id)
			}
		}
		after = runs[len(runs)-1].id
	}
}
