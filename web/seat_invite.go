package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) seatInvite(c echo.Context) error {
	stored, err := s.ownRun(c, c.Param("id"))
	if err != nil {
		return err
	}
	if !stored.Mode.OnABoard() {
		return refuse(http.StatusConflict, "This one is played alone", "Only the games on the board have seats. Share this run, and friends can play the same outbreak.",
			views.Link{Label: "Back to the story", URL: views.PlayURL(stored.ID)})
	}
	if err := s.Store.Invite(c.Request().Context(), stored.ID); err != nil {
		return storeTrouble(err)
	}
	return c.Redirect(http.StatusSeeOther, views.InviteURL(stored.ID))
}

func (s *server) seatInvitationShow(c echo.Context) error {
	stored, err := s.ownRun(c, c.Param("id"))
	if err != nil {
		return err
	}
	if stored.Invitation == "" {
		return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.ID))
	}
	return show(c, http.StatusOK, views.Invite(stored.ID, s.absolute(c, views.JoinURL(stored.Invitation))))
}

func (s *server) seatUninvite(c echo.Context) error {
	stored, err := s.ownRun(c, c.Param("id"))
	if err != nil {
		return err
	}
	if err := s.Store.Uninvite(c.Request().Context(), stored.ID); err != nil {
		return storeTrouble(err)
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.ID))
}
