package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// A look back plays a multiple of this many outbreaks, and never fewer.
const fewestOutbreaks = 40

// lookBackShow never waits: if the other outbreaks have not been played, the page has a link to them.
func (s *server) lookBackShow(c echo.Context) error {
	stored, run, err := s.finishedFirstDay(c)
	if err != nil {
		return err
	}
	look, ready := s.lookBacks.Ready(stored.ID, "")
	if !ready {
		if look, err = run.LookBackOver(c.Request().Context(), 0); err != nil {
			return err
		}
	}
	return s.showLookBack(c, stored, run, look)
}

// lookBackOutbreaks is the same page, once the other outbreaks have been played.
func (s *server) lookBackOutbreaks(c echo.Context) error {
	stored, run, err := s.finishedFirstDay(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	look, err := s.lookBacks.Get(ctx, stored.ID, "", func() (story.LookBack, error) {
		return run.LookBackOver(ctx, outbreaksWhile(s.queue.Waiting()))
	})
	if err != nil {
		return err
	}
	return s.showLookBack(c, stored, run, look)
}

// outbreaksWhile shares the time of one full look back with the jobs that are waiting behind this one.
func outbreaksWhile(waiting int) int {
	share := story.OtherOutbreaks / (1 + waiting)
	return max(share-share%fewestOutbreaks, fewestOutbreaks)
}

func (s *server) showLookBack(c echo.Context, stored data.Run, run *story.Run, look story.LookBack) error {
	r := views.Retrospect{RunID: stored.ID, Cast: run.Cast, Last: stored.Page, Town: run.Town(), LookBack: look}
	// An outbreak of the day is polled by itself once it has the players for that.
	for _, r.Polled = range []string{stored.Daily, ""} {
		returns, err := s.Store.Returns(c.Request().Context(), stored, r.Polled)
		if err != nil {
			return storeTrouble(err)
		}
		r.Polls = run.Polls(returns)
		if len(r.Polls) > 0 || r.Polled == "" {
			break
		}
	}
	return show(c, http.StatusOK, views.LookBack(r))
}
