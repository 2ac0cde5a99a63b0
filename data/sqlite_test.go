package data_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/story"
)

func TestAnOddPathNamesThatFileAndNoOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "what? #1 100%.db")
	must(t, openAt(t, path).CreateRun(t.Context(), "ann", turn(0)))
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, file := range files {
		info, err := file.Info()
		must(t, err)
		if !strings.HasPrefix(file.Name(), filepath.Base(path)) || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("found %s, mode %v", file.Name(), info.Mode())
		}
	}
}

func TestADatabaseThatCannotBeUsedGetsOneClearLineAndIsLeftAlone(t *testing.T) {
	good := filepath.Join(t.TempDir(), "good.db")
	store, err := data.Open(t.Context(), good)
	must(t, err)
	must(t, store.CreateRun(t.Context(), "ann", turn(0)))
	must(t, store.Close())
	whole, err := os.ReadFile(good)
	must(t, err)

	db, err := sql.Open("sqlite3", good)
	must(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	must(t, errors.Join(err, db.Close()))
	newer, err := os.ReadFile(good)
	must(t, err)

	const pageSize = 4096
	scribbled := bytes.Clone(whole)
	copy(scribbled[5*pageSize:], bytes.Repeat([]byte("x"), pageSize))
	for name, c := range map[string]struct {
		content []byte
		says    string
	}{
		"text":      {bytes.Repeat([]byte("dear diary\n"), 100), "is damaged"},
		"cut off":   {whole[:3*pageSize], "is damaged"},
		"scribbled": {scribbled, "is damaged"},
		"newer":     {newer, "schema 999, from a newer Day One"},
	} {
		path := filepath.Join(t.TempDir(), name)
		must(t, os.WriteFile(path, c.content, 0o600))
		refused(t, path, c.says)
		if after, err := os.ReadFile(path); !bytes.Equal(after, c.content) || err != nil {
			t.Errorf("%s was changed: %v", name, err)
		}
	}
	refused(t, filepath.Join(good, "under-a-file.db"), "cannot be written")
	refused(t, t.TempDir(), "cannot be written")
	refused(t, "mysql://ann:secret@127.0.0.1/dayone", "must begin with postgres://")
	refused(t, "postgres://ann:secret@127.0.0.1:port/dayone", "cannot be read")
}

func refused(t *testing.T, path, says string) {
	t.Helper()
	_, err := data.Open(t.Context(), path)
	if err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "secret") {
		t.Errorf("%s: got %v, want one line with %q", path, err, says)
	}
}

func TestAFullDatabaseSaysSoAndCarriesOnOnceThereIsRoom(t *testing.T) {
	store, ctx, long := openAt(t, datatest.SQLite(t)), t.Context(), turn(1)
	long.Page.Title = story.Text{{Text: strings.Repeat("long ", 10_000)}}
	must(t, errors.Join(store.CreateRun(ctx, "ann", turn(0)), store.Exec(ctx, `PRAGMA max_page_count = 1`)))
	is(t, "the trouble", data.TroubleOf(store.SaveTurn(ctx, long)), nil, data.Full)
	must(t, errors.Join(store.Exec(ctx, `PRAGMA max_page_count = 1000`), store.SaveTurn(ctx, long)))
}
