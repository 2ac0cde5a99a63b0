package web

import (
	"context"
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"

	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) lookBackShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	if !stored.Finished {
		return refuse(http.StatusConflict, "The day is not over", "The look back gives away what every place held, so it waits for the ending.",
			views.Link{Label: "Back to the story", URL: views.PlayURL(stored.ID)})
	}
	run, err := s.resume(stored)
	if err != nil {
		return err
	}
	// It outlives this request, since another may be waiting on the same answer.
	ctx := context.WithoutCancel(c.Request().Context())
	look, err := s.lookBacks.get(stored.ID, func() (story.LookBack, error) { return run.LookBack(ctx) })
	if err != nil {
		return err
	}
	return show(c, http.StatusOK, views.LookBack(views.Retrospect{RunID: stored.ID, Cast: run.Cast, Last: stored.Page, Town: run.Town(), LookBack: look}))
}

// lookBacks keeps recent ones, since each costs a thousand games. One that is dropped comes out the same again.
type lookBacks struct {
	mu    sync.Mutex
	byRun map[string]func() (story.LookBack, error)
}

const mostLookBacks = 1000

func (l *lookBacks) get(runID string, work func() (story.LookBack, error)) (story.LookBack, error) {
	l.mu.Lock()
	once := l.byRun[runID]
	if once == nil {
		if l.byRun == nil || len(l.byRun) >= mostLookBacks {
			l.byRun = map[string]func() (story.LookBack, error){}
		}
		once = sync.OnceValues(work)
		l.byRun[runID] = once
	}
	l.mu.Unlock()
	return once()
}
