package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) rulebookShow(c echo.Context) error {
	ctx := c.Request().Context()
	finds, err := s.Store.Finds(ctx, s.device(ctx))
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Rulebook(s.Library.Rulebook(len(finds) > 0), wayBack(c.Request().Referer())))
}
