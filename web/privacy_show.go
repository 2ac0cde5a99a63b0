package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) privacyShow(c echo.Context) error {
	return show(c, http.StatusOK, views.Privacy(wayBack(c.Request().Referer()), s.ExpireDays))
}
