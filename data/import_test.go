package data_test

import (
	"database/sql"
	"testing"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/story"
)

// importPages adds more pages than make one batch.
func importPages(t *testing.T, store *data.Store) (*data.Import, data.Run) {
	t.Helper()
	const pages = 250
	im := store.NewImport()
	for number := range pages {
		must(t, im.Add(t.Context(), story.Entry{Page: turn(number).Page}))
	}
	return im, turn(pages - 1)
}

func TestTheSweepErasesOnlyWhatACrashLeftOfAnImport(t *testing.T) {
	ctx, path := t.Context(), datatest.SQLite(t)
	store := openAt(t, path)
	importPages(t, store)
	finished, run := importPages(t, store)
	_, err := finished.Finish(ctx, "ann", run)
	must(t, err)
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	_, err = db.ExecContext(ctx, `UPDATE scraps SET erase_at = 0`)
	must(t, err)
	importPages(t, store) // This one is still under way.

	must(t, store.Scrub(ctx))
	var runs, pages, imports int
	must(t, db.QueryRowContext(ctx, `SELECT (SELECT COUNT(*) FROM runs), (SELECT COUNT(*) FROM pages), (SELECT COUNT(*) FROM scraps)`).Scan(&runs, &pages, &imports))
	if runs != 2 || pages != 250+200 || imports != 1 {
		t.Errorf("%d runs, %d pages and %d imports are left", runs, pages, imports)
	}
}
