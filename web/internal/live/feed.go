package live

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// A feed is one run's recent pages, rendered.
type feed struct {
	// The hub's lock guards these, so that ringing never waits for a read.
	bell     bell
	watchers int

	mu     sync.Mutex
	heard  int // the bell's count at the last read
	recent Update
}

type bell struct {
	count int
	rung  chan struct{}
	ended bool
}

const mostKept = 32

// after gives the pages after a turn, as of at least this many rings. A watcher who is too far behind reads for themselves.
func (f *feed) after(ctx context.Context, source Source, turn, rings int) (Update, error) {
	// Others are waiting on this read, so it goes on even if this watcher leaves.
	recent, err := f.refresh(context.WithoutCancel(ctx), source, rings)
	missing := max(recent.Latest-turn, 0)
	if err == nil && missing > len(recent.Pages) {
		return read(ctx, source, turn)
	}
	if err == nil {
		recent.Pages = slices.Clip(recent.Pages[len(recent.Pages)-missing:])
	}
	return recent, err
}

func (f *feed) refresh(ctx context.Context, source Source, rings int) (Update, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.heard < rings {
		update, err := read(ctx, source, f.recent.Latest)
		if err != nil {
			return Update{}, err
		}
		reached := f.recent.Latest + len(update.Pages)
		if reached >= update.Latest {
			f.heard = rings
		}
		pages := slices.Concat(f.recent.Pages, update.Pages)
		f.recent = Update{Pages: pages[max(len(pages)-mostKept, 0):], Latest: reached, Now: update.Now, Over: update.Over}
	}
	return f.recent, nil
}

// read refuses a source that says there is more and gives none, which would be asked forever.
func read(ctx context.Context, source Source, after int) (Update, error) {
	update, err := source(ctx, after)
	if err == nil && update.Latest > after && len(update.Pages) == 0 {
		err = errors.New("the run's pages are missing")
	}
	return update, err
}
