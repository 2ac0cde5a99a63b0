package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const mostRunsListed = 100

func (s *server) frontShow(c echo.Context) error {
	ctx := c.Request().Context()
	runs, err := s.Store.Bookmarks(ctx, s.players(ctx), mostRunsListed)
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Front(runs))
}
