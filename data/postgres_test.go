package data_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/story"
)

func TestServersStartTogetherAndHearEachOthersNewsEvenAfterALostConnection(t *testing.T) {
	t.Parallel()
	address, ctx := datatest.Postgres(t), t.Context()
	stores, heard := make([]*data.Store, 3), make(chan data.News, 10)
	var group sync.WaitGroup
	for i := range stores {
		group.Go(func() { stores[i] = openAt(t, address) })
	}
	group.Wait()
	stores[1].Listen(func(news data.News) { heard <- news })
	hears := func(want data.News) {
		t.Helper()
		select {
		case news := <-heard:
			is(t, "the news", news, nil, want)
		case <-time.After(time.Minute):
			t.Fatalf("never heard %v", want)
		}
	}
	must(t, stores[0].CreateRun(ctx, "ann", turn(0)))
	_, err := stores[1].Share(ctx, turn(0), true, story.Disguise{})
	must(t, err)
	hears(data.News{RunID: "a", Withdrawn: true})
	for number := 1; number <= 2; number++ {
		next := turn(number)
		next.Link.Story = true
		must(t, stores[0].SaveTurn(ctx, next))
		hears(data.News{RunID: "a"})
		datatest.Exec(t, address, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`)
		hears(data.News{Withdrawn: true})
	}
}

func TestRunsThatFinishAtOnceAreAllCounted(t *testing.T) {
	onBoth(t, func(t *testing.T, store *data.Store) {
		var group sync.WaitGroup
		for i := range 24 {
			group.Go(func() {
				first, last := named(fmt.Sprint(i), turn(0)), named(fmt.Sprint(i), turn(1))
				last.Counted, last.Votes = true, story.Votes{"a": "x", "b": "x", "c": "x", "d": "x"}
				if err := errors.Join(store.CreateRun(t.Context(), data.Device(first.ID), first), store.SaveTurn(t.Context(), last)); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		returns, err := store.Returns(t.Context(), turn(0), "")
		is(t, "votes", returns["a"]["x"]+returns["d"]["x"], err, 48)
	})
}
