package web

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

func (s *server) healthShow(c echo.Context) error {
	if err := s.Store.Ping(c.Request().Context()); err != nil {
		return storeTrouble(err)
	}
	c.Response().Header().Set("Cache-Control", "no-store")
	return c.String(http.StatusOK, "ok\n")
}
