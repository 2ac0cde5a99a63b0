package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) linkReturn(c echo.Context) error {
	stored, err := s.ownCard(c)
	if err != nil {
		return err
	}
	switch c.QueryParam("to") {
	case "moments":
		return c.Redirect(http.StatusSeeOther, views.MomentsURL(stored.ID))
	case "friends":
		return c.Redirect(http.StatusSeeOther, views.FriendsURL(stored.ID))
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.ID))
}

func (s *server) linkChange(c echo.Context) error {
	stored, err := s.ownLink(c)
	if err != nil {
		return err
	}
	slug, err := s.share(c, stored)
	if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, views.LinkURL(slug))
}

func (s *server) linkRevoke(c echo.Context) error {
	stored, err := s.ownCard(c)
	if err != nil {
		return err
	}
	if err := s.Store.TakeDown(c.Request().Context(), stored.Link.Slug, false); err != nil {
		return missing(err, noSuchLink())
	}
	return c.Redirect(http.StatusSeeOther, views.PlayerURL(views.Revoked))
}
