package data_test

import (
	"database/sql"
	"testing"
	"time"

	"github.com/alexedwards/scs/v2"

	"dayone/data"
	"dayone/data/datatest"
)

func TestADraftInAReleasedSessionIsKept(t *testing.T) {
	const releasedSchema = 5
	path := datatest.SQLite(t)
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	must(t, data.MigrateTo(t.Context(), db, releasedSchema))
	expiry := time.Now().Add(time.Hour)
	session, err := scs.GobCodec{}.Encode(expiry, map[string]any{"device": "phone", "draft": "name=Annika", "draft-run": "run"})
	must(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO sessions VALUES ($1, $2, $3)`, "token", session, expiry.UnixMilli())
	must(t, err)
	must(t, db.Close())

	store, err := data.Open(t.Context(), path)
	must(t, err)
	defer func() { must(t, store.Close()) }()
	drafts, err := store.Drafts(t.Context(), "phone")
	must(t, err)
	if len(drafts) != 1 || drafts[0].Answers != "name=Annika" || drafts[0].RunID != "run" {
		t.Errorf("the drafts are %+v", drafts)
	}
	session, _, err = store.Sessions().Find("token")
	must(t, err)
	_, values, err := scs.GobCodec{}.Decode(session)
	must(t, err)
	if len(values) != 1 || values["device"] != "phone" {
		t.Errorf("the session holds %v", values)
	}
}
