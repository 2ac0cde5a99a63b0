package web

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) runDeleteAsk(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	return show(c, http.StatusOK, views.DeleteRun(stored))
}

func (s *server) runDelete(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	if err := s.deleteOrLeave(c.Request().Context(), stored); err != nil {
		return storeTrouble(err)
	}
	return s.afterDeleting(c, views.Deleted)
}

// afterDeleting clears up what outlasts the rows, even if the player has stopped waiting.
func (s *server) afterDeleting(c echo.Context, done views.Done) error {
	if err := s.Store.Scrub(context.WithoutCancel(c.Request().Context())); err != nil {
		s.Log.Info("a wipe is put off", "cause", err)
		return c.Redirect(http.StatusSeeOther, views.PlayerURL(views.WipePending))
	}
	return c.Redirect(http.StatusSeeOther, views.PlayerURL(done))
}
