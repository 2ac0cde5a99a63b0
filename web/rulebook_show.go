package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) rulebookShow(c echo.Context) error {
	ctx := c.Request().Context()
	finished, err := s.Store.HasFinished(ctx, s.players(ctx))
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Rulebook(s.Library.Rulebook(finished), wayBack(c.Request().Referer())))
}
