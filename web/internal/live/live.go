// Package live hands a run's new pages to everyone who is watching it.
//
// A player's turn only rings a bell. The first watcher to wake reads and renders
// the page, and the rest reuse it. Each writes to their own connection in their
// own goroutine, so one who stalls holds up nobody.
package live

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

// An Update is the next few pages after some turn, ready to send.
type Update struct {
	Pages []Event
	// Latest is the turn that the run has reached, and Now is how things stand there.
	Latest int
	Now    Event
	Over   bool
}

// A Source reads a run's pages after a turn. Its errors end the watch.
type Source func(ctx context.Context, after int) (Update, error)

// A Watcher is one connection.
type Watcher struct {
	// After is the last turn that they have, and Latest is the run's as they arrive.
	After, Latest int
	// Settings stands for whatever decides how their source draws a page. Only watchers with the same share pages.
	Settings string
	// Send is called with nothing when the line has been quiet for a while.
	Send func(events ...Event) error
}

// ErrEnded means that what may be shown has changed, so the watcher must ask again.
var ErrEnded = errors.New("the feed was ended")

// A Hub is the feeds of all the runs being watched. The zero value is ready.
type Hub struct {
	mu    sync.Mutex
	feeds map[string]*feed
}

// Ring says that a run has a new page, or with end sends its watchers away and forgets what was rendered for them.
// With no run named it rings for all. It never waits on a watcher or the database.
func (h *Hub) Ring(runID string, end bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	ids := []string{runID}
	if runID == "" {
		ids = slices.Collect(maps.Keys(h.feeds))
	}
	for _, id := range ids {
		if f := h.feeds[id]; f != nil {
			close(f.bell.rung)
			f.bell = bell{count: f.bell.count + 1, rung: make(chan struct{}), ended: end}
			if end {
				delete(h.feeds, id)
			}
		}
	}
}

// Proxies drop a connection that says nothing for about a minute.
const quiet = 25 * time.Second

// Watch sends every page in order, and returns nil once it has sent the last of a finished run.
func (h *Hub) Watch(ctx context.Context, runID string, source Source, w Watcher) error {
	f := h.join(runID, w.Latest)
	defer h.leave(runID, f)
	for {
		b := h.listen(f)
		if b.ended {
			return ErrEnded
		}
		update, err := f.after(ctx, source, w, b.count)
		if err != nil {
			return err
		}
		if h.listen(f).ended {
			return ErrEnded // What was being read may no longer be shown.
		}
		w.After += len(update.Pages)
		caughtUp := w.After >= update.Latest
		if events := update.Pages; len(events) > 0 {
			if caughtUp {
				events = append(events, update.Now)
			}
			if err := w.Send(events...); err != nil {
				return err
			}
		}
		if !caughtUp {
			continue
		}
		if update.Over {
			return nil
		}
		if err := b.wait(ctx, w.Send); err != nil {
			return err
		}
	}
}

// Await returns nil once moved says so. It asks at the start and after every announcement, and keeps the line open meanwhile.
func (h *Hub) Await(ctx context.Context, runID string, latest int, moved func() (bool, error), send func(...Event) error) error {
	f := h.join(runID, latest)
	defer h.leave(runID, f)
	for {
		b := h.listen(f)
		if so, err := moved(); so || err != nil || b.ended {
			return err
		}
		if err := b.wait(ctx, send); err != nil {
			return err
		}
	}
}

// wait also returns after sending nothing down a line that has been quiet for a while.
func (b bell) wait(ctx context.Context, send func(...Event) error) error {
	select {
	case <-b.rung:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(quiet):
		return send()
	}
}

func (h *Hub) listen(f *feed) bell {
	h.mu.Lock()
	defer h.mu.Unlock()
	return f.bell
}

func (h *Hub) join(runID string, latest int) *feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.feeds == nil {
		h.feeds = map[string]*feed{}
	}
	if h.feeds[runID] == nil {
		h.feeds[runID] = &feed{bell: bell{count: 1, rung: make(chan struct{})}, recent: Update{Latest: latest}}
	}
	h.feeds[runID].watchers++
	return h.feeds[runID]
}

func (h *Hub) leave(runID string, f *feed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if f.watchers--; f.watchers == 0 && h.feeds[runID] == f {
		delete(h.feeds, runID)
	}
}
