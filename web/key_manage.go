package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/views"
)

func (s *server) keysShow(c echo.Context) error {
	ctx := c.Request().Context()
	keys, err := s.Store.Keys(ctx, s.device(ctx))
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Devices(s.absolute(c, ""), keys, views.Done(c.QueryParam("done"))))
}

func (s *server) keyReplace(c echo.Context) error {
	ctx := c.Request().Context()
	switch err := s.Store.ReplaceKey(ctx, s.device(ctx), c.Request().PostForm.Get("key")); {
	case errors.Is(err, data.ErrNotFound):
		return refuse(http.StatusConflict, "That link is not current", "It has been replaced already, or is not this browser's, so nothing was changed.",
			views.Link{Label: "See your private link", URL: "/me/devices"})
	case err != nil:
		return storeTrouble(err)
	}
	return c.Redirect(http.StatusSeeOther, "/me/devices?done="+string(views.Replaced))
}
