package data_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/story"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t testing.TB, path string) *data.Store {
	t.Helper()
	store, err := data.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func onBoth(t *testing.T, test func(*testing.T, *data.Store)) {
	t.Helper()
	datatest.OnBoth(t, func(t *testing.T, address string) { test(t, openAt(t, address)) })
}

func turn(number int) data.Run {
	return data.Run{
		ID: "a", Mode: story.DayOne, Held: 1, Turn: number, Snapshot: fmt.Appendf(nil, `{"turn":%d}`, number),
		Cast: story.Cast{"you": {Name: "O'Neil"}}, Choice: "go", Page: story.Page{Title: story.Text{{Text: fmt.Sprint("Page ", number)}}},
	}
}

func TestARunComesBackWholeAndOnlyToItsPlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		ctx := t.Context()
		must(t, store.CreateRun(ctx, "ann", turn(0)))
		must(t, store.SaveTurn(ctx, turn(1)))
		got, err := store.Run(ctx, "a", "ann")
		got.PlayedAt = time.Time{}
		if diff := cmp.Diff(turn(1), got); diff != "" || err != nil {
			t.Errorf("%v\n%s", err, diff)
		}
		if err := store.CreateRun(ctx, "bob", turn(0)); !errors.Is(err, data.ErrTaken) {
			t.Errorf("creating it again: %v", err)
		}
		for _, device := range []data.Device{"", "bob"} {
			if _, err := store.Run(ctx, "a", device); !errors.Is(err, data.ErrNotFound) {
				t.Errorf("%v: got %v", device, err)
			}
			if marks, err := store.Bookmarks(ctx, device, 0, 10); len(marks) > 0 || err != nil {
				t.Errorf("%v has bookmarks %v, %v", device, marks, err)
			}
		}
	})
}

func TestOfManyWritersOfOneTurnExactlyOneWins(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		ctx := t.Context()
		must(t, store.CreateRun(ctx, "ann", turn(0)))
		for number := 1; number <= 5; number++ {
			var won atomic.Int32
			var group sync.WaitGroup
			for range 16 {
				group.Go(func() {
					if err := store.SaveTurn(ctx, turn(number)); err == nil {
						won.Add(1)
					} else if !errors.Is(err, data.ErrTaken) {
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
	})
}

func TestSessionsExpire(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		sessions := store.Sessions()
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
	})
}

func is[T any](t *testing.T, what string, got T, err error, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%s: %v (-want +got)\n%s", what, err, diff)
	}
}

func load(t testing.TB, store *data.Store, id string, device data.Device) data.Run {
	t.Helper()
	run, err := store.Run(t.Context(), id, device)
	must(t, err)
	return run
}

func named(id string, run data.Run) data.Run {
	run.ID = id
	return run
}

// furnish puts a row in every table: Ann's finished day, its campaign and its link, and Bob's run from that link, at which Cy has a seat.
func furnish(t *testing.T, store *data.Store) (slug string) {
	t.Helper()
	must(t, store.SaveDraft(t.Context(), "ann", data.Draft{Tab: "tab", RunID: "next", Answers: "name=Ann"}))
	must(t, store.GiveReceipt(t.Context(), "request", "/me"))
	ctx := t.Context()
	_, err := store.DailySeed(ctx, "2030-01-01")
	must(t, err)
	day, end := turn(0), turn(1)
	day.Origin = data.Origin{Daily: "2030-01-01", Counted: true}
	end.Origin, end.Finished, end.Votes, end.Page.Scene.Ending = day.Origin, true, story.Votes{"ending": "home", "first": "bank"}, "home"
	sequel, challenge := named("0", turn(0)), named("b", turn(0))
	sequel.Follows, sequel.Mode, sequel.Page.Ledger = "a", story.Story, []story.LedgerLine{{Day: 1, Health: 3}, {Day: 1, Health: 4}, {Day: 2}}
	must(t, errors.Join(store.CreateRun(ctx, "ann", day), store.SaveTurn(ctx, end), store.CreateRun(ctx, "ann", sequel)))
	challenge.Challenge, err = store.Share(ctx, end, true, story.Disguise{Nickname: "Ace"})
	must(t, err)
	challenge.Visitors = []data.Visitor{{Person: "stranger-player-1", Slug: challenge.Challenge}}
	seated := named("b", turn(1))
	seated.Seat, seated.Cast["player-2"] = 2, story.Person{Name: "Cy"}
	must(t, errors.Join(store.CreateRun(ctx, "bob", challenge), store.Invite(ctx, "b"), store.TakeSeat(ctx, "cy", seated),
		store.Sessions().Commit("token", []byte{0, 255, '1'}, time.Now().Add(time.Hour))))
	return challenge.Challenge
}

// furnished reads it all back.
func furnished(t *testing.T, store *data.Store, slug string) {
	t.Helper()
	ctx, ann, cy := t.Context(), load(t, store, "a", "ann"), load(t, store, "b", "cy")
	is(t, "Ann's run", fmt.Sprint(ann.Sequel, ann.Finished, ann.DiceShared, ann.Link.Nickname, ann.Link.Slug == slug), nil, fmt.Sprint("0", true, true, "Ace", true))
	is(t, "Cy's seat", fmt.Sprint(cy.Seat, cy.Held, cy.Challenge == slug), nil, "2 5 true")
	invited, err := store.Invited(ctx, cy.Invitation)
	is(t, "the invitation", invited.ID, err, "b")
	linked, err := store.Linked(ctx, slug)
	is(t, "the link", linked.Page, err, ann.Page)
	friends, all, err := store.Friends(ctx, cy, 10)
	is(t, "friends", [2]int{len(friends), all}, err, [2]int{1, 1})
	id, err := store.ChallengeRun(ctx, "bob", slug)
	is(t, "Bob's challenge", id, err, "b")
	id, err = store.DailyRun(ctx, "ann", "2030-01-01")
	is(t, "the outbreak of the day", id, err, "a")
	ledger, err := store.Ledger(ctx, "0", 10)
	is(t, "the ledger", ledger, err, []story.LedgerLine{{Day: 1, Health: 4}, {Day: 2}})
	returns, err := store.Returns(ctx, cy, "2030-01-01")
	is(t, "the returns", returns, err, story.Returns{"ending": {"home": 1}, "first": {"bank": 1}})
	finds, err := store.Finds(ctx, "ann")
	is(t, "finds", finds, err, []data.Find{{Ending: "home", Title: "Page 1"}})
	marks, err := store.Bookmarks(ctx, "ann", 1, 5)
	is(t, "bookmarks after the first", len(marks), err, 1)
	marks, err = store.LastFirstDay(ctx, "ann")
	is(t, "the last Day One", marks[0].RunID+marks[0].Slug, err, "a"+slug)
	session, _, err := store.Sessions().Find("token")
	is(t, "the session", session, err, []byte{0, 255, '1'})
}

func TestEverythingStoredIsReadBackAndCanBeErased(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		ctx, slug := t.Context(), furnish(t, store)
		furnished(t, store, slug)
		stale := load(t, store, "b", "bob")
		must(t, errors.Join(store.DeleteEverything(ctx, "cy"), store.DeleteEverything(ctx, "ann"), store.Scrub(ctx)))
		stale.Turn++
		is(t, "a turn from before Cy left is refused", errors.Is(store.SaveTurn(ctx, stale), data.ErrTaken), nil, true)
		bob := load(t, store, "b", "bob")
		is(t, "what is left", fmt.Sprint(bob.Held, " ", bob.Cast["player-2"].Name, bob.Challenge), nil, "1 Somebody")
		returns, err := store.Returns(ctx, bob, "")
		is(t, "the returns", returns, err, story.Returns{})
		is(t, "taking down a link that has gone", errors.Is(store.TakeDown(ctx, slug, false), data.ErrNotFound), nil, true)
	})
}

func TestAPrivateLinkIsAdoptedAndReplaced(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		ctx := t.Context()
		must(t, store.CreateRun(ctx, "ann", turn(0)))
		keys, err := store.Keys(ctx, "ann")
		must(t, errors.Join(err, store.Adopt(ctx, "laptop", keys[0].Secret), store.Adopt(ctx, "laptop", keys[0].Secret)))
		key, err := store.Key(ctx, keys[0].Secret)
		is(t, "its runs", key.Runs, err, 1)
		must(t, store.ReplaceKey(ctx, "laptop", key.Secret))
		load(t, store, "a", "laptop")
		_, err = store.Run(ctx, "a", "ann")
		is(t, "the other device is signed out", errors.Is(err, data.ErrNotFound), nil, true)
	})
}

func TestWhatIsNotTextIsNotFound(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		for _, odd := range []string{"a\x00", "\xff"} {
			ctx := t.Context()
			_, run := store.Run(ctx, odd, "ann")
			_, link := store.Linked(ctx, odd)
			_, invitation := store.Invited(ctx, odd)
			_, key := store.Key(ctx, odd)
			for i, err := range []error{run, link, invitation, key, store.Adopt(ctx, "ann", odd), store.ReplaceKey(ctx, "ann", odd), store.TakeDown(ctx, odd, true)} {
				if !errors.Is(err, data.ErrNotFound) {
					t.Errorf("%q, lookup %d: %v", odd, i, err)
				}
			}
		}
	})
}

func TestOneFailedTurnLosesNoOtherAndLeavesNoTrace(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		const players = 32
		ctx, failed := t.Context(), make([]error, players)
		for i := range players {
			must(t, store.CreateRun(ctx, "ann", named(fmt.Sprint(i), turn(0))))
		}
		// These fail after their snapshots are written.
		must(t, store.Exec(ctx, `INSERT INTO pages (run_id, turn, choice, page) VALUES ('3', 1, '', '{}'), ('20', 1, '', '{}')`))
		var group sync.WaitGroup
		store.Holding(players+1, func() {
			group.Go(func() { is(t, "a panic is an error", store.Panic(ctx) != nil, nil, true) })
			for i := range players {
				group.Go(func() { failed[i] = store.SaveTurn(ctx, named(fmt.Sprint(i), turn(1))) })
			}
		})
		group.Wait()
		for i, err := range failed {
			doomed := i == 3 || i == 20
			is(t, fmt.Sprint("run ", i, " failed, and stayed put"), [2]bool{err != nil, load(t, store, fmt.Sprint(i), "ann").Turn == 0}, nil, [2]bool{doomed, doomed})
		}
	})
}

func TestOnlyAbandonedUnsharedRunsExpire(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		ctx := t.Context()
		furnish(t, store)
		for _, id := range []string{"linked", "inviting", "finished", "recent"} {
			run := named(id, turn(0))
			run.Finished = id == "finished"
			must(t, store.CreateRun(ctx, "ann", run))
		}
		_, err := store.Share(ctx, named("linked", turn(0)), false, story.Disguise{})
		must(t, errors.Join(err, store.Invite(ctx, "inviting"), store.Uninvite(ctx, "b"), store.Exec(ctx, `UPDATE runs SET played_at = 0 WHERE id <> 'recent'`)))
		erased, err := store.Expire(ctx, time.Now().Add(-time.Hour))
		is(t, "erased", erased, err, 1)
		marks, err := store.Bookmarks(ctx, "ann", 0, 10)
		is(t, "kept", len(marks) == 5 && !slices.ContainsFunc(marks, func(b data.Bookmark) bool { return b.RunID == "0" }), err, true)
	})
}
