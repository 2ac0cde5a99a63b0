package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func playerDeleteAsk(c echo.Context) error { return show(c, http.StatusOK, views.DeleteEverything()) }

func (s *server) playerDelete(c echo.Context) error {
	ctx := c.Request().Context()
	device := s.device(ctx)
	runs, err := s.Store.Bookmarks(ctx, device, 0, 1)
	if err == nil {
		err = s.leaveEverySeat(ctx)
	}
	if err == nil {
		err = s.Store.DeleteEverything(ctx, device)
	}
	if err != nil {
		return storeTrouble(err)
	}
	if len(runs) == 0 {
		return s.afterDeleting(c, views.NothingDeleted)
	}
	return s.afterDeleting(c, views.Deleted)
}
