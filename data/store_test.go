package data

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"dayone/story"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	store, err := Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func fresh(t *testing.T) *Store { return openAt(t, filepath.Join(t.TempDir(), "dayone.db")) }

func turn(number int) Run {
	return Run{
		ID: "a", Mode: story.DayOne, Held: 1, Turn: number, Snapshot: fmt.Appendf(nil, `{"turn":%d}`, number),
		Cast: story.Cast{"you": {Name: "O'Neil"}}, Choice: "go", Page: story.Page{Title: story.Text{{Text: fmt.Sprint("Page ", number)}}},
	}
}

func TestARunComesBackWholeAndOnlyToItsPlayer(t *testing.T) {
	store, ctx := fresh(t), t.Context()
	must(t, store.CreateRun(ctx, "ann", turn(0)))
	must(t, store.SaveTurn(ctx, turn(1)))
	got, err := store.Run(ctx, "a", "ann")
	got.PlayedAt = time.Time{}
	if diff := cmp.Diff(turn(1), got); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
	if err := store.CreateRun(ctx, "bob", turn(0)); !errors.Is(err, ErrTaken) {
		t.Errorf("creating it again: %v", err)
	}
	for _, device := range []Device{"", "bob"} {
		if _, err := store.Run(ctx, "a", device); !errors.Is(err, ErrNotFound) {
			t.Errorf("%v: got %v", device, err)
		}
		if marks, err := store.Bookmarks(ctx, device, 0, 10); len(marks) > 0 || err != nil {
			t.Errorf("%v has bookmarks %v, %v", device, marks, err)
		}
	}
}

func TestOfManyWritersOfOneTurnExactlyOneWins(t *testing.T) {
	store, ctx := fresh(t), t.Context()
	must(t, store.CreateRun(ctx, "ann", turn(0)))
	for number := 1; number <= 5; number++ {
		var won atomic.Int32
		var group sync.WaitGroup
		for range 16 {
			group.Go(func() {
				if err := store.SaveTurn(ctx, turn(number)); err == nil {
					won.Add(1)
				} else if !errors.Is(err, ErrTaken) {
					t.Error(err)
				}
			})
		}
		if group.Wait(); won.Load() != 1 {
			t.Errorf("turn %d was stored %d times", number, won.Load())
		}
	}
	pages, err := store.Journal(ctx, turn(3), 2, 10)
	if diff := cmp.Diff([]story.Entry{{Choice: "go", Page: turn(2).Page}, {Choice: "go", Page: turn(3).Page}}, pages); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestATurnWhosePageCannotBeStoredLeavesNoTrace(t *testing.T) {
	store, ctx := fresh(t), t.Context()
	must(t, store.CreateRun(ctx, "ann", turn(0)))
	_, err := store.writer.ExecContext(ctx, `CREATE TRIGGER full BEFORE INSERT ON pages BEGIN SELECT RAISE(ABORT, 'full'); END`)
	must(t, err)
	if store.SaveTurn(ctx, turn(1)) == nil {
		t.Fatal("the turn was stored")
	}
	if got, err := store.Run(ctx, "a", "ann"); got.Turn != 0 || err != nil {
		t.Errorf("now at turn %d, %v", got.Turn, err)
	}
}

func TestSessionsExpire(t *testing.T) {
	sessions := fresh(t).Sessions()
	must(t, sessions.Commit("old", []byte("x"), time.Now().Add(-time.Second)))
	must(t, sessions.Commit("new", []byte("x"), time.Now().Add(time.Hour)))
	must(t, sessions.Commit("new", []byte("y"), time.Now().Add(time.Hour)))
	must(t, sessions.Commit("gone", []byte("x"), time.Now().Add(time.Hour)))
	must(t, sessions.Delete("gone"))
	for token, want := range map[string]string{"old": "", "new": "y", "gone": ""} {
		if got, found, err := sessions.Find(token); string(got) != want || found != (want != "") || err != nil {
			t.Errorf("%s: got %q, %v, %v", token, got, found, err)
		}
	}
}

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
	store, err := Open(t.Context(), good)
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
	refused(t, "postgres://ann:secret@db/dayone", "no database URL")
}

func refused(t *testing.T, path, says string) {
	t.Helper()
	_, err := Open(t.Context(), path)
	if err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "secret") {
		t.Errorf("%s: got %v, want one line with %q", path, err, says)
	}
}
