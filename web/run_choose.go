package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/story"
	"dayone/web/internal/views"
)

// runChoose takes a turn. It is worked out first, and then stored only if no
// other request has played that turn in the meantime.
func (s *server) runChoose(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	run, err := s.recall(stored)
	if err != nil {
		return err
	}
	form := c.Request().PostForm
	choice := rules.ChoiceID(form.Get("choice"))
	switch turn, err := strconv.Atoi(form.Get("turn")); {
	case err != nil:
		return showTurn(c, http.StatusUnprocessableEntity, stored, run,
			"That choice did not say which turn it was for, so nothing was changed. Choose again.")
	case stored.Turn > 0 && turn == stored.Turn-1 && choice == stored.Choice && stored.Page.Seat == stored.Seat:
		return showNextTurn(c, stored, run)
	case turn != stored.Turn:
		return showTurn(c, http.StatusConflict, stored, run,
			"That page was out of date, so nothing was changed. This is where your story has got to.")
	}

	page, err := run.ChooseAs(stored.Seat, choice)
	if errors.Is(err, rules.ErrNotOffered) {
		return showTurn(c, http.StatusUnprocessableEntity, stored, run, "That choice is not on offer here, so nothing was changed.")
	}
	if err != nil {
		return err
	}
	next, err := nextTurn(stored, choice, page, run)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	switch err := s.Store.SaveTurn(ctx, next); {
	case errors.Is(err, data.ErrTaken):
		return s.runChoose(c) // the turn is now past, so this answers as a repeat or as stale
	case err != nil:
		return storeTrouble(err, views.Link{Label: "Back to the story", URL: views.PlayURL(stored.ID)})
	}
	s.metrics.turns.WithLabelValues(string(next.Mode)).Inc()
	s.keepSession(ctx)
	err = showNextTurn(c, next, run)
	s.recent.Keep(next, run)
	return err
}

func showNextTurn(c echo.Context, stored data.Run, run *story.Run) error {
	if fromHTMX(c.Request()) {
		return showTurn(c, http.StatusOK, stored, run, "")
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.ID))
}
