package data

import (
	"context"
	"database/sql"
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/pressly/goose/v3"
)

// moveDrafts takes half-finished questionnaires out of sessions, where schema 5 kept them and no other device could delete them.
func moveDrafts() *goose.Migration {
	return goose.NewGoMigration(7, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		rows, err := (&transaction{Tx: tx}).QueryContext(ctx, `SELECT token, data FROM sessions`)
		sessions, err := collect(rows, err, func(s *storedSession) error { return rows.Scan(&s.token, &s.data) })
		if err != nil {
			return err
		}
		for _, session := range sessions {
			if err := moveDraft(ctx, tx, session); err != nil {
				return err
			}
		}
		return nil
	}}, nil)
}

type storedSession struct {
	token string
	data  []byte
}

func moveDraft(ctx context.Context, tx *sql.Tx, session storedSession) error {
	var codec scs.GobCodec
	deadline, values, unreadable := codec.Decode(session.data)
	device, _ := values["device"].(string)
	runID, _ := values["draft-run"].(string)
	answers, _ := values["draft"].(string)
	if hasDraft := unreadable == nil && runID != ""; !hasDraft {
		return nil
	}
	if _, err := tx.ExecContext(ctx, `INSERT INTO drafts (device_id, tab, run_id, answers, saved_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		device, NewID(), runID, answers, time.Now().UnixMilli()); err != nil {
		return err
	}
	delete(values, "draft")
	delete(values, "draft-run")
	encoded, err := codec.Encode(deadline, values)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE sessions SET data = $1 WHERE token = $2`, encoded, session.token)
	return err
}
