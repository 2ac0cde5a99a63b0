package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const runsOnTheFront = 5

func (s *server) frontShow(c echo.Context) error {
	ctx := c.Request().Context()
	runs, err := s.Store.Bookmarks(ctx, s.device(ctx), 0, runsOnTheFront)
	if err != nil {
		return storeTrouble(err)
	}
	daily, err := s.Store.DailyRun(ctx, s.device(ctx), today())
	if err != nil {
		return storeTrouble(err)
	}
	latest, err := s.Store.LastFirstDay(ctx, s.device(ctx))
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Front(runs, latest, daily, s.Library.Scenarios()))
}
