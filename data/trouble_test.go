package data_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/story"
)

// A relay passes connections on to the tests' PostgreSQL. While it is locked nothing comes back, as from a server that hangs.
type relay struct {
	sync.RWMutex
	address string
}

type heldWriter struct {
	io.Writer
	relay *relay
}

func (w heldWriter) Write(p []byte) (int, error) {
	w.relay.RLock()
	defer w.relay.RUnlock()
	return w.Writer.Write(p)
}

func newRelay(t *testing.T, address string) *relay {
	t.Helper()
	target, err := url.Parse(address)
	must(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, listener.Close()) })
	r := &relay{address: strings.Replace(address, target.Host, listener.Addr().String(), 1)}
	pass := func(to io.Writer, from, other net.Conn) {
		_, _ = io.Copy(to, from) // It ends when either side hangs up.
		_ = other.Close()
	}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := new(net.Dialer).DialContext(t.Context(), "tcp", target.Host)
			if err != nil {
				_ = client.Close() // The client reports the failure.
				return
			}
			go pass(server, client, server)
			go pass(heldWriter{client, r}, server, client)
		}
	}()
	return r
}

func TestEveryKindOfCallGivesUpOnAPostgreSQLThatHangs(t *testing.T) {
	relay, ctx := newRelay(t, datatest.Postgres(t)), t.Context()
	store := openAt(t, relay.address)
	must(t, store.CreateRun(ctx, "ann", turn(0)))
	store.SetDeadline(30 * time.Millisecond)
	relay.Lock()
	writeErr := store.SaveTurn(ctx, turn(1))
	_, readErr := store.Run(ctx, "a", "ann")
	_, _, sessionErr := store.Sessions().Find("token")
	healthErr := store.Health(ctx)
	relay.Unlock()
	for call, err := range map[string]error{"write": writeErr, "read": readErr, "session": sessionErr, "health": healthErr} {
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v, want the deadline", call, err)
		}
	}
	store.SetDeadline(time.Minute)
	must(t, errors.Join(store.Health(ctx), store.SaveTurn(ctx, turn(1))))
}

func TestAWriteThatNeverEndsIsGivenUpAndTheNextGoesThrough(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		store.SetDeadline(30 * time.Millisecond)
		err := store.Exec(t.Context(), `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT COUNT(*) FROM n`)
		is(t, fmt.Sprint("the deadline ended it: ", err), errors.Is(err, context.DeadlineExceeded), nil, true)
		store.SetDeadline(time.Minute)
		must(t, store.CreateRun(t.Context(), "ann", turn(0)))
	})
}

func TestHealthFailsWhileTurnsDoAndRecoversWithoutOne(t *testing.T) {
	store, ctx, long := openAt(t, datatest.SQLite(t)), t.Context(), turn(1)
	long.Page.Title = story.Text{{Text: strings.Repeat("long ", 10_000)}}
	must(t, errors.Join(store.CreateRun(ctx, "ann", turn(0)), store.Health(ctx), store.Exec(ctx, `PRAGMA max_page_count = 1`)))
	is(t, "the turn", data.TroubleOf(store.SaveTurn(ctx, long)), nil, data.Full)
	must(t, store.ForgetExpiredSessions(ctx)) // A write that needs no room proves nothing.
	is(t, "health", data.TroubleOf(store.Health(ctx)), nil, data.Full)
	must(t, errors.Join(store.Exec(ctx, `PRAGMA max_page_count = 1000`), store.Health(ctx)))
}

func TestADeletionDuringABackupIsWipedOnceTheBackupEnds(t *testing.T) {
	t.Parallel()
	path, ctx := datatest.SQLite(t), t.Context()
	store, secret := openAt(t, path), named("secret", turn(0))
	secret.Cast = story.Cast{"you": {Name: "Zzyzx"}}
	must(t, errors.Join(store.CreateRun(ctx, "ann", secret), store.CreateRun(ctx, "bob", turn(0))))
	backup, err := store.Reader().BeginTx(ctx, nil)
	must(t, err)
	must(t, backup.QueryRowContext(ctx, `SELECT COUNT(*) FROM runs`).Scan(new(int)))

	must(t, store.DeleteRun(ctx, secret))
	for range 2 {
		is(t, "the wipe is put off", errors.Is(store.Scrub(ctx), data.ErrWipePending), nil, true)
		wait, err := store.WriterSetting(ctx, "busy_timeout")
		is(t, "a write's patience afterward", wait, err, 5000)
	}
	must(t, errors.Join(store.SaveTurn(ctx, turn(1)), backup.Rollback()))

	onDisk := func() bool {
		log, err := os.ReadFile(path + "-wal")
		must(t, err)
		file, err := os.ReadFile(path)
		must(t, err)
		return bytes.Contains(append(log, file...), []byte("Zzyzx"))
	}
	for giveUp := time.Now().Add(time.Minute); onDisk(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("the name was never wiped")
		}
	}
}

func TestALargeDatabaseOpensUnreadAndVerifyFindsItsDamage(t *testing.T) {
	path, ctx := datatest.SQLite(t), t.Context()
	store, err := data.Open(ctx, path)
	must(t, err)
	must(t, errors.Join(store.Exec(ctx, `CREATE TABLE ballast AS SELECT zeroblob(17 << 20)`), data.Verify(ctx, path), store.Close()))
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte("x"), 4096), 8<<20)
	must(t, errors.Join(err, file.Close()))

	must(t, openAt(t, path).CreateRun(ctx, "ann", turn(0)))
	if err := data.Verify(ctx, path); err == nil || !strings.Contains(err.Error(), "is damaged") {
		t.Errorf("got %v, want the damage found", err)
	}
}

func TestAnInterruptedBackupOrRestoreSaysSoAndLeavesNothing(t *testing.T) {
	path, backup, target := datatest.SQLite(t), datatest.SQLite(t), datatest.SQLite(t)
	must(t, errors.Join(openAt(t, path).CreateRun(t.Context(), "ann", turn(0)), data.Backup(t.Context(), path, backup)))
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, restoreErr := data.Restore(interrupted, target, backup)
	for _, err := range []error{restoreErr, data.Backup(interrupted, path, target), data.Verify(interrupted, path)} {
		is(t, "the error", fmt.Sprint(err), nil, "it was interrupted, and nothing was changed")
	}
	left, err := filepath.Glob(target + "*")
	is(t, "files left", len(left), err, 0)
}

func TestOnlyOneOfSeveralDailyStartsAtOnceIsCounted(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		var group sync.WaitGroup
		for i := range 16 {
			group.Go(func() {
				run := named(fmt.Sprint(i), turn(0))
				run.Daily, run.Counted = fmt.Sprint("2030-01-0", 1+i/4), true
				if err := store.CreateRun(t.Context(), "ann", run); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		var counted sql.NullInt64
		err := store.Reader().QueryRowContext(t.Context(), `SELECT COUNT(*) FROM runs WHERE counted`).Scan(&counted)
		is(t, "runs counted on four days", counted.Int64, err, 4)
	})
}

func TestThePoolsSizeIsSetInTheURL(t *testing.T) {
	refused(t, "postgres://ann:secret@127.0.0.1/dayone?pool_max_conns=none", "pool_max_conns must be")
	address, err := url.Parse(datatest.Postgres(t))
	must(t, err)
	is(t, "the default", openAt(t, address.String()).Reader().Stats().MaxOpenConnections, nil, 8)
	address.RawQuery += "&pool_max_conns=3"
	is(t, "the size", openAt(t, address.String()).Reader().Stats().MaxOpenConnections, nil, 3)
}

// BenchmarkOpen opens a database of 100,000 runs of 36 KB each, for which it needs 4 GB of disk.
func BenchmarkOpen(b *testing.B) {
	path, ctx := datatest.SQLite(b), b.Context()
	store, err := data.Open(ctx, path)
	must(b, err)
	store.SetDeadline(time.Hour)
	for from := 0; from < 100_000; from += 1000 {
		numbers := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT %d UNION ALL SELECT i + 1 FROM n WHERE i < %d), turns(turn) AS (SELECT 0 UNION ALL SELECT turn + 1 FROM turns WHERE turn < 16) `, from, from+999)
		must(b, store.Exec(ctx, numbers+`
			INSERT INTO runs (id, mode, turn, finished, ending, title, daily, dice_shared, counted, votes, snapshot, people, created_at, played_at)
			SELECT i, 'dayone', 16, TRUE, '', '', '', FALSE, FALSE, '{}', printf('%.4000c', 'x'), '{}', 0, 0 FROM n`))
		must(b, store.Exec(ctx, numbers+`INSERT INTO pages (run_id, turn, choice, page) SELECT i, turn, '', printf('%.1900c', 'x') FROM n, turns`))
	}
	must(b, store.Close())
	for b.Loop() {
		store, err := data.Open(ctx, path)
		must(b, err)
		must(b, errors.Join(store.Health(ctx), store.Close()))
	}
}
