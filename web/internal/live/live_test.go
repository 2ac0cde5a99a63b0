package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
)

// A run is a source that gives at most ten pages a read, and counts them.
type run struct {
	mu             sync.Mutex
	latest, served int
	over           bool
}

func (r *run) read(_ context.Context, after int) (Update, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	update := Update{Latest: r.latest, Over: r.over}
	for turn := after + 1; turn <= min(r.latest, after+10); turn++ {
		update.Pages = append(update.Pages, NewEvent(fmt.Sprint(turn)))
		update.Now = NewEvent("now")
		r.served++
	}
	return update, nil
}

func (r *run) advance(hub *Hub, over bool) {
	r.mu.Lock()
	r.latest, r.over = r.latest+1, over
	r.mu.Unlock()
	hub.Ring("run", false)
}

func pagesIn(events []Event) (pages []string) {
	for _, event := range events {
		if event.String() != "now" {
			pages = append(pages, event.String())
		}
	}
	return pages
}

func TestAStalledWatcherHoldsUpNobodyAndMissesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const turns = 3 * mostKept
		var hub Hub
		var source run
		var group sync.WaitGroup
		got, unstall := make([][]string, 20), make(chan struct{})
		for i := range got {
			group.Go(func() {
				err := hub.Watch(t.Context(), "run", source.read, Watcher{Send: func(events ...Event) error {
					if i == 0 {
						<-unstall
					}
					got[i] = append(got[i], pagesIn(events)...)
					return nil
				}})
				if err != nil {
					t.Error(err)
				}
			})
		}
		var want []string
		for turn := 1; turn <= turns; turn++ {
			synctest.Wait()
			source.advance(&hub, turn == turns)
			want = append(want, fmt.Sprint(turn))
		}
		if synctest.Wait(); len(got[0]) > 0 || !slices.Equal(got[1], want) || source.served != turns {
			t.Errorf("while one stalled, another got %v, from %d renders", got[1], source.served)
		}
		close(unstall)
		group.Wait()
		for i, pages := range got {
			if !slices.Equal(pages, want) {
				t.Errorf("watcher %d got %v", i, pages)
			}
		}
		if len(hub.feeds) > 0 {
			t.Error("the feed outlived its watchers")
		}
	})
}

func TestAQuietLineIsKeptOpenUntilItFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		beats, hungUp := 0, errors.New("hung up")
		err := new(Hub).Watch(t.Context(), "run", new(run).read, Watcher{Send: func(events ...Event) error {
			if beats++; len(events) > 0 || beats == 3 {
				return hungUp
			}
			return nil
		}})
		if !errors.Is(err, hungUp) || beats != 3 {
			t.Errorf("%v after %d beats", err, beats)
		}
	})
}

func TestAWatcherWhoLagsThroughAnEmptyReadStillGetsThePanel(t *testing.T) {
	var source run
	f := new(Hub).join("run", 0)
	source.latest = 1
	for rings, w := range []Watcher{{After: 0}, {After: 1}, {After: 0}} {
		update, err := f.after(t.Context(), source.read, w, rings+1)
		if err != nil || len(update.Pages) != 1-w.After || update.Now.String() != "now" {
			t.Errorf("after ring %d: pages %v, panel %q, error %v", rings+1, update.Pages, update.Now, err)
		}
	}
}

func TestPagesDrawnUnderOtherSettingsAreNeverReused(t *testing.T) {
	f := new(Hub).join("run", 0)
	for _, names := range []string{"real names", "stand-ins"} {
		source := func(_ context.Context, after int) (Update, error) {
			return Update{Latest: 1, Pages: []Event{NewEvent(names)}[after:]}, nil
		}
		update, err := f.after(t.Context(), source, Watcher{Settings: names}, 1)
		if err != nil || !slices.Equal(pagesIn(update.Pages), []string{names}) {
			t.Errorf("a watcher who may see %s got %v, %v", names, update.Pages, err)
		}
	}
}

func TestPagesThatWereBeingReadAsTheFeedEndedAreNotSent(t *testing.T) {
	var hub Hub
	source := func(context.Context, int) (Update, error) {
		hub.Ring("run", true)
		return Update{Latest: 1, Pages: []Event{NewEvent("real names")}}, nil
	}
	err := hub.Watch(t.Context(), "run", source, Watcher{Send: func(events ...Event) error { return fmt.Errorf("sent %v", events) }})
	if !errors.Is(err, ErrEnded) {
		t.Error(err)
	}
}
