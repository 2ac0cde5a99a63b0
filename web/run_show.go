package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) runShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	run, err := s.resume(stored)
	if err != nil {
		return err
	}
	return showTurn(c, http.StatusOK, stored, run, "")
}

func showTurn(c echo.Context, status int, stored data.Run, run *story.Run, note string) error {
	turn := views.TurnOf(stored.ID, stored.Turn, stored.Page, run)
	turn.Note = note
	return show(c, status, views.Play(turn))
}
