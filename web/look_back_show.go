package web

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) lookBackShow(c echo.Context) error {
	stored, run, err := s.finishedFirstDay(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	r := views.Retrospect{RunID: stored.ID, Cast: run.Cast, Last: stored.Page, Town: run.Town()}
	// It outlives this request, since another may be waiting on the same answer.
	r.LookBack, err = s.lookBacks.Get(stored.ID, func() (story.LookBack, error) {
		return run.LookBack(context.WithoutCancel(ctx))
	})
	if err != nil {
		return err
	}
	// An outbreak of the day is polled by itself once it has the players for that.
	for _, r.Polled = range []string{stored.Daily, ""} {
		returns, err := s.Store.Returns(ctx, stored, r.Polled)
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
