package data_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dayone/data"
	"dayone/data/datatest"
)

func TestEitherKindIsBackedUpWhileOpenAndCopiedIntoEither(t *testing.T) {
	datatest.OnBoth(t, func(t *testing.T, from string) {
		ctx, source, backup := t.Context(), openAt(t, from), datatest.SQLite(t)
		slug := furnish(t, source)
		for i := 1; i <= 250; i++ { // more than go in one statement
			must(t, source.SaveTurn(ctx, named("0", turn(i))))
		}
		must(t, data.Backup(ctx, from, backup))
		if left, _ := filepath.Glob(backup + "*"); len(left) != 1 {
			t.Errorf("the backup is %v", left)
		}
		datatest.OnBoth(t, func(t *testing.T, to string) {
			must(t, data.Copy(ctx, backup, to))
			_, err := data.Restore(ctx, datatest.SQLite(t), backup)
			must(t, err)
			is(t, "copying again", strings.Contains(fmt.Sprint(data.Copy(ctx, backup, to)), "is not empty"), nil, true)
			target := openAt(t, to)
			furnished(t, target, slug)
			pages, err := target.Journal(ctx, load(t, target, "0", "ann"), 0, 1000)
			is(t, "pages", len(pages), err, 251)
			must(t, target.SaveTurn(ctx, named("0", turn(251))))
		})
	})
}

func TestACopyKnowsEveryTableAndTheTestsFillThemAll(t *testing.T) {
	store := openAt(t, datatest.SQLite(t))
	furnish(t, store)
	importPages(t, store)
	var all string
	must(t, store.Reader().QueryRowContext(t.Context(), `
		SELECT group_concat(name ORDER BY name) FROM sqlite_master WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&all))
	is(t, "tables", slices.Sorted(slices.Values(data.Tables())), nil, strings.Split(all, ","))
	for _, table := range data.Tables() {
		must(t, store.Reader().QueryRowContext(t.Context(), `SELECT 1 FROM `+table).Scan(new(int)))
	}
}

func TestRestoreRefusesWhatIsDamagedOrInUseAndKeepsWhatItReplaces(t *testing.T) {
	ctx, path, backup := t.Context(), datatest.SQLite(t), datatest.SQLite(t)
	store, err := data.Open(ctx, path)
	must(t, err)
	must(t, errors.Join(store.CreateRun(ctx, "ann", turn(0)), data.Backup(ctx, path, backup), store.SaveTurn(ctx, turn(1))))
	refuses := func(err error, says string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, says)
		}
	}
	restore := func(to, from string) error {
		_, err := data.Restore(ctx, to, from)
		return err
	}
	refuses(data.Backup(ctx, path, backup), "there already")
	refuses(data.Backup(ctx, path+"-not", backup+"2"), "no database")
	refuses(restore(path, backup), "in use")
	refuses(restore(backup+"2", path), "in use")
	refuses(restore(path, backup+"-not"), "no such file")
	must(t, store.Close())

	whole, err := os.ReadFile(backup)
	must(t, err)
	scribbled := bytes.Clone(whole)
	copy(scribbled[5*4096:], bytes.Repeat([]byte("x"), 4096))
	for _, content := range [][]byte{nil, []byte("dear diary"), whole[:len(whole)-4096], whole[:len(whole)-100], scribbled, bytes.ReplaceAll(whole, []byte("Neil"), []byte("Nail"))} {
		must(t, os.WriteFile(backup+".bad", content, 0o600))
		refuses(restore(path, backup+".bad"), "nothing was changed")
	}
	if left, _ := filepath.Glob(path + "*"); len(left) != 1 {
		t.Errorf("the refusals left %v", left)
	}

	aside, err := data.Restore(ctx, path, backup)
	must(t, err)
	is(t, "turns, restored and kept", [2]int{load(t, openAt(t, path), "a", "ann").Turn, load(t, openAt(t, aside), "a", "ann").Turn}, nil, [2]int{0, 1})

	wrecked := datatest.SQLite(t)
	must(t, errors.Join(os.WriteFile(wrecked, scribbled[100:], 0o600), os.WriteFile(wrecked+"-wal", whole, 0o600), restore(wrecked, backup)))
	load(t, openAt(t, wrecked), "a", "ann")
}
