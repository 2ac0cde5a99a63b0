package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) peopleShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	run, err := s.resume(stored)
	if err != nil {
		return err
	}
	var register story.Register
	if err := s.readJournal(c, stored, func(_ int, entry story.Entry) { register.Read(entry) }); err != nil {
		return err
	}
	return show(c, http.StatusOK, views.People(stored.ID, run.KnownCast(), run.People(register)))
}
