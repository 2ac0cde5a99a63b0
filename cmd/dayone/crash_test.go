package main

import (
	"database/sql"
	"errors"
	"flag"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"
)

var kills = flag.Int("kills", 1, "how many times the quick test kills the server in the middle of play")

// query gives the first value of a statement, which it runs behind any server's back.
func query(t *testing.T, path, statement string) string {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	var value sql.NullString
	if err = db.QueryRowContext(t.Context(), statement).Scan(&value); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	must(t, errors.Join(err, db.Close()))
	return value.String
}

// A table is players in every kind of game, and each turn that any of them has been told was stored.
type table struct {
	players      []*player
	mu           sync.Mutex
	acknowledged []string
}

func newTable(t *testing.T) *table {
	tb := &table{}
	for range 12 {
		tb.players = append(tb.players, newPlayer(t))
	}
	return tb
}

// play calls meanwhile after so many more turns, with everyone still clicking. They stop once it has returned, or when the server does.
func (tb *table) play(t *testing.T, server *process, turns int, meanwhile func()) {
	var group sync.WaitGroup
	taken, done := make(chan struct{}), make(chan struct{})
	for i, p := range tb.players {
		group.Go(func() {
			for {
				turn := p.path + " " + p.turn + " " + p.choice
				if p.click(t, server, []string{"dayone", "dayone", "story", "mall"}[i%4]) != nil {
					return
				}
				tb.mu.Lock()
				if strings.HasPrefix(turn, "/") {
					tb.acknowledged = append(tb.acknowledged, turn)
				}
				tb.mu.Unlock()
				select {
				case <-done:
					return
				case taken <- struct{}{}:
				default:
				}
			}
		})
	}
	stopped := make(chan struct{})
	go func() {
		group.Wait()
		close(stopped)
	}()
	for range turns {
		select {
		case <-taken:
		case <-stopped:
			t.Fatalf("play stopped by itself: %s", tb.players[0].page)
		}
	}
	meanwhile()
	close(done)
	<-stopped
}

func (tb *table) told() []string {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return tb.acknowledged
}

// holds wants every one of these turns in a database that is sound, and each run at its last page.
func holds(t *testing.T, path string, turns []string) {
	t.Helper()
	stored := map[string]bool{}
	for line := range strings.SplitSeq(query(t, path, `SELECT group_concat('/play/' || run_id || ' ' || (turn - 1) || ' ' || choice, char(10)) FROM pages`), "\n") {
		stored[line] = true
	}
	for _, turn := range turns {
		if !stored[turn] {
			t.Fatalf("%s was acknowledged, and is lost", turn)
		}
	}
	torn := query(t, path, `SELECT COUNT(*) FROM runs WHERE turn + 1 <> (SELECT COUNT(*) FROM pages WHERE run_id = id)`)
	if verdict := query(t, path, `PRAGMA integrity_check`); verdict != "ok" || torn != "0" {
		t.Fatalf("its integrity is %q, and %s runs are torn", verdict, torn)
	}
}

func TestNoAcknowledgedTurnIsLostWhenTheServerIsKilled(t *testing.T) {
	killDuringPlay(t, *kills)
}

// killDuringPlay kills the server so many times while twelve people play, and checks the database after each.
func killDuringPlay(t *testing.T, times int) {
	t.Helper()
	home, tb, r := t.TempDir(), newTable(t), rand.New(rand.NewPCG(1, 1))
	for kill := 0; ; kill++ {
		// The server is the first to open what the kill left. Each player then sends again whatever got no answer.
		server := start(t, home, "--rate-limit=false")
		holds(t, server.database, tb.told())
		if kill == times {
			break
		}
		tb.play(t, server, 20+r.IntN(150), func() { must(t, server.Process.Kill()) })
		for _, p := range tb.players {
			if p.status != http.StatusOK {
				t.Fatalf("a player was left with %d: %s", p.status, p.page)
			}
		}
		_ = server.Wait() // it was killed
	}
	t.Logf("%d kills, %d turns", times, len(tb.told()))
}

// refused has a turn fail, and wants the player told why, the last turn standing, and play to go on after mend.
func (p *player) refused(t *testing.T, server *process, why string, mend func()) {
	t.Helper()
	turn := p.turn
	if p.click(t, server, "") == nil || p.status != http.StatusServiceUnavailable || !strings.Contains(p.page, why) {
		t.Errorf("got %d, want to be told %q: %s", p.status, why, p.page)
	}
	must(t, p.send(t, server.site+p.path, nil))
	stood := p.turn
	mend()
	if must(t, p.click(t, server, "")); stood != turn || p.turn == turn {
		t.Errorf("turn %s became %s, and then %s", turn, stood, p.turn)
	}
}
