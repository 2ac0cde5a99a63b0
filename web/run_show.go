package web

import (
	"net/http"
	"strconv"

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
	note := ""
	if c.QueryParam(newDiceParam) == strconv.Itoa(stored.Turn) {
		note = "Imported. Other players share this run's dice, so its file left them out: from here on it rolls new ones."
	}
	return showTurn(c, http.StatusOK, stored, run, note)
}

func showTurn(c echo.Context, status int, stored data.Run, run *story.Run, note string) error {
	turn := views.TurnOf(stored.ID, stored.Turn, stored.Page, run)
	turn.Note, turn.Slug, turn.HasFriends = note, stored.Link.Slug, stored.Challenge != "" || stored.Link.Slug != ""
	return show(c, status, views.Play(turn))
}
