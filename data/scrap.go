package data

import (
	"context"
	"errors"
	"time"
)

// A scrap is a run that nobody holds: one that has been deleted, or an import that is not finished.
// It has no state and no names. Its pages are erased a few at a time, so that a long one never holds up other players' turns.

// scrapRun erases all of a run but its pages, and leaves those to Scrub. It returns ErrTaken if the run has gone already.
func scrapRun(ctx context.Context, tx *transaction, id string) error {
	if err := oneRow(tx.ExecContext(ctx, `
		INSERT INTO scraps (run_id, erase_at) SELECT id, 0 FROM runs WHERE id = $1 ON CONFLICT DO NOTHING`, id)); err != nil {
		return err
	}
	for _, statement := range []string{
		`UPDATE runs SET turn = -1, title = '', snapshot = '', people = '{}', follows = NULL WHERE id = $1`,
		`UPDATE runs SET follows = NULL WHERE follows = $1`,
		`DELETE FROM seats WHERE run_id = $1`,
		`DELETE FROM links WHERE run_id = $1`,
		`DELETE FROM challenges WHERE run_id = $1`,
		`DELETE FROM visitors WHERE run_id = $1`,
		`DELETE FROM invitations WHERE run_id = $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, id); err != nil {
			return err
		}
	}
	return nil
}

// eraseScraps erases those whose time has come.
func (s *Store) eraseScraps(ctx context.Context) error {
	rows, err := s.reader.QueryContext(ctx, `SELECT run_id FROM scraps WHERE erase_at < $1`, time.Now().UnixMilli())
	ids, err := collect(rows, err, func(id *string) error { return rows.Scan(id) })
	for _, id := range ids {
		err = errors.Join(err, s.eraseScrap(ctx, id))
	}
	return err
}

// isScrap is checked by every statement that erases, since an import that reported an error may have been finished all the same.
const isScrap = `EXISTS (SELECT 1 FROM scraps WHERE run_id = $1)`

func (s *Store) eraseScrap(ctx context.Context, runID string) error {
	for _, statement := range []string{
		`DELETE FROM pages WHERE run_id = $1 AND turn IN (SELECT turn FROM pages WHERE run_id = $1 ORDER BY turn LIMIT 50) AND ` + isScrap,
		`DELETE FROM days WHERE run_id = $1 AND day IN (SELECT day FROM days WHERE run_id = $1 ORDER BY day LIMIT 2000) AND ` + isScrap,
		`DELETE FROM runs WHERE id = $1 AND ` + isScrap,
	} {
		if err := s.execUntilDone(ctx, statement, runID); err != nil {
			return err
		}
	}
	return nil
}

// execUntilDone repeats a statement about a run, in a transaction each time, until it touches no row.
func (s *Store) execUntilDone(ctx context.Context, statement, runID string) error {
	for {
		var touched int64
		err := s.commit(ctx, func(ctx context.Context, tx *transaction) error {
			result, err := tx.ExecContext(ctx, statement, runID)
			if err == nil {
				touched, err = result.RowsAffected()
			}
			return err
		})
		if err != nil || touched == 0 {
			return err
		}
	}
}
