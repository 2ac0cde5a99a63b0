package web

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// healthDeadline is short, so that a monitor gets its answer before it gives up.
const healthDeadline = 2 * time.Second

func (s *server) healthShow(c echo.Context) error {
	if err := s.health(c.Request().Context()); err != nil {
		return storeTrouble(err)
	}
	c.Response().Header().Set("Cache-Control", "no-store")
	return c.String(http.StatusOK, "ok\n")
}

func (s *server) health(ctx context.Context) error {
	ctx, release := context.WithTimeout(ctx, healthDeadline)
	defer release()
	return s.Store.Health(ctx)
}
