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
	// settings are those that the recent pages were drawn under.
	settings string
}

type bell struct {
	count int
	rung  chan struct{}
	ended bool
}

const mostKept = 32

// after gives the pages that a watcher lacks, as of at least this many rings. A watcher who is too far behind reads for themselves.
func (f *feed) after(ctx context.Context, source Source, w Watcher, rings int) (Update, error) {
	// Others are waiting on this read, so it goes on even if this watcher leaves.
	recent, err := f.refresh(context.WithoutCancel(ctx), source, w.Settings, rings)
	missing := max(recent.Latest-w.After, 0)
	if err == nil && missing > len(recent.Pages) {
		return read(ctx, source, w.After)
	}
	if err == nil {
		recent.Pages = slices.Clip(recent.Pages[len(recent.Pages)-missing:])
	}
	return recent, err
}

func (f *feed) refresh(ctx context.Context, source Source, settings string, rings int) (Update, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if settings != f.settings {
		// The news of a change can be late, so it is not relied on to clear these away.
		f.settings, f.heard, f.recent = settings, 0, Update{Latest: f.recent.Latest}
	}
	for f.heard < rings {
		update, err := read(ctx, source, f.recent.Latest)
		if err != nil {
			return Update{}, err
		}
		reached := f.recent.Latest + len(update.Pages)
		if reached >= update.Latest {
			f.heard = rings
		}
		f.recent.Over = update.Over
		// A read that found nothing new has no panel, and a watcher who lags still needs the last one.
		if len(update.Pages) > 0 {
			pages := slices.Concat(f.recent.Pages, update.Pages)
			f.recent.Pages, f.recent.Latest, f.recent.Now = pages[max(len(pages)-mostKept, 0):], reached, update.Now
		}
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
