//go:build long

package main

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
)

func TestLongNoAcknowledgedTurnIsLostInManyCrashes(t *testing.T) {
	killDuringPlay(t, 10)
}

func TestLongAPanicInOneGameHarmsNoOther(t *testing.T) {
	server, tb, victim := start(t, t.TempDir(), "--rate-limit=false"), newTable(t), newPlayer(t)
	must(t, victim.click(t, server, "mall"))
	must(t, victim.send(t, server.site+victim.path, url.Values{"turn": {"0"}, "choice": {"game:begin"}}))
	// An import would be refused for this: a move to take back, by a figure who is not there.
	mine := fmt.Sprintf(` WHERE id = '%s'`, victim.path[len("/play/"):])
	query(t, server.database, `UPDATE runs SET snapshot = json_set(snapshot, '$.rules.board.undo', json('{"figure": {"id": "nobody"}}'))`+mine)
	before := query(t, server.database, `SELECT turn || snapshot FROM runs`+mine)
	for range 2 {
		tb.play(t, server, 30, func() {
			if _ = victim.send(t, server.site+victim.path, url.Values{"turn": {"1"}, "choice": {"game:undo"}}); victim.status != http.StatusInternalServerError {
				t.Errorf("got %d", victim.status)
			}
		})
	}
	server.stop(t)
	if holds(t, server.database, tb.told()); !strings.Contains(server.log.String(), "panic") || query(t, server.database, `SELECT turn || snapshot FROM runs`+mine) != before {
		t.Errorf("the run changed, or this is no panic: %s", &server.log)
	}
}

func TestLongALockedDatabaseStopsPlayOnlyWhileItLasts(t *testing.T) {
	t.Parallel()
	server, p := start(t, t.TempDir()), newPlayer(t)
	must(t, p.click(t, server, "dayone"))
	db, err := sql.Open("sqlite3", server.database+"?_txlock=immediate")
	must(t, err)
	lock, err := db.BeginTx(t.Context(), nil)
	must(t, err)
	p.refused(t, server, "locked by something else", func() { must(t, errors.Join(lock.Rollback(), db.Close())) })
}

func TestLongABackupDuringPlayIsRestoredAndPlayedOn(t *testing.T) {
	home, tb, file := t.TempDir(), newTable(t), filepath.Join(t.TempDir(), "backup.db")
	server := start(t, home, "--rate-limit=false")
	var before []string
	tb.play(t, server, 100, func() {
		before = tb.told()
		must(t, command(t, home, "backup", file).Run())
	})
	if out, err := command(t, home, "restore", file).CombinedOutput(); err == nil || !strings.Contains(string(out), "in use") {
		t.Errorf("restoring under a running server: %v, %s", err, out)
	}
	must(t, server.Process.Kill()) // so that it leaves its log behind
	_ = server.Wait()
	must(t, command(t, home, "restore", file).Run())
	server = start(t, home, "--rate-limit=false")
	holds(t, server.database, before)
	aside, _ := filepath.Glob(server.database + ".before-*")
	holds(t, aside[0], tb.told())
	for _, p := range tb.players {
		if p.send(t, server.site+"/", nil) == nil && strings.Contains(p.page, "/play/") {
			_, id, _ := strings.Cut(p.page, "/play/")
			must(t, p.send(t, server.site+"/play/"+id[:16], nil))
		}
	}
	tb.play(t, server, 50, func() {})
}
