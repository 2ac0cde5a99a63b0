package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

// keyShow only asks, since a chat's robot may be the one looking.
func (s *server) keyShow(c echo.Context) error {
	key, err := s.Store.Key(c.Request().Context(), strings.ToLower(c.Param("key")))
	if err != nil {
		return missing(err, noSuchKey())
	}
	return show(c, http.StatusOK, views.Adopt(key))
}

func (s *server) keyAdopt(c echo.Context) error {
	ctx := c.Request().Context()
	if err := s.Store.Adopt(ctx, s.enroll(ctx), strings.ToLower(c.Param("key"))); err != nil {
		return missing(err, noSuchKey())
	}
	// As at any signing in, a cookie that someone else planted must not gain by it.
	if err := s.sessions.RenewToken(ctx); err != nil {
		return storeTrouble(err)
	}
	return c.Redirect(http.StatusSeeOther, views.PlayerURL(views.Adopted))
}

func noSuchKey() *problem {
	return refuse(http.StatusNotFound, "This private link no longer works",
		"It has been replaced, or its runs were deleted, or it was cut short. A device that still has the runs can show you the current one, under Your days.")
}
