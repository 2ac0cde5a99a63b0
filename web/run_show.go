package web

import (
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// After this long, a campaign says where it had got to.
const longAbsence = 3 * 24 * time.Hour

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
	turn := turnOf(stored, run, note)
	if time.Since(stored.PlayedAt) > longAbsence {
		turn.Previously = run.Previously()
	}
	return show(c, http.StatusOK, views.Play(turn))
}

func showTurn(c echo.Context, status int, stored data.Run, run *story.Run, note string) error {
	return show(c, status, views.Play(turnOf(stored, run, note)))
}

func turnOf(stored data.Run, run *story.Run, note string) views.Turn {
	turn := views.TurnOf(stored.ID, stored.Turn, stored.Page, run)
	turn.Note, turn.Slug, turn.Sequel = note, stored.Link.Slug, stored.Sequel
	turn.HasFriends = stored.Challenge != "" || stored.Link.Slug != ""
	return turn
}
