package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func playerDeleteAsk(c echo.Context) error { return show(c, http.StatusOK, views.DeleteEverything()) }

func (s *server) playerDelete(c echo.Context) error {
	ctx := c.Request().Context()
	if err := s.leaveEverySeat(ctx); err != nil {
		return storeTrouble(err)
	}
	err := s.Store.DeleteEverything(ctx, s.device(ctx))
	if err == nil {
		err = s.sessions.Destroy(ctx) // it may hold half a questionnaire
	}
	if err != nil {
		return storeTrouble(err)
	}
	return s.afterDeleting(c)
}
