package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// newDiceParam holds the turn at which to say that an import rolls new dice, so that it is said only there.
const newDiceParam = "new-dice"

func (s *server) runImport(c echo.Context) error {
	refuseFile := func(cause string) error {
		return refuse(http.StatusUnprocessableEntity, "That file will not open",
			"Nothing was imported, because "+cause+". Your other runs are as they were.", views.Link{Label: "Try another file", URL: "/me#import"})
	}
	file, _, err := c.Request().FormFile("file")
	if err != nil {
		return refuseFile("no file was chosen")
	}
	raw, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	var in story.Import
	if err := s.queue.Join(c.Request().Context(), func() (err error) {
		if in, err = s.Library.Import(raw, freshSeed()); err != nil {
			return refuseFile(err.Error())
		}
		return nil
	}); err != nil {
		return err
	}
	last := len(in.Journal) - 1
	turn := data.Run{ID: data.NewID(), Turn: last, Choice: in.Journal[last].Choice, Page: in.Journal[last].Page}
	if err := s.storeNewRun(c, turn, in.Run, in.Journal[:last]...); err != nil {
		return err
	}
	if in.NewDice {
		return c.Redirect(http.StatusSeeOther, fmt.Sprintf("%s?%s=%d", views.PlayURL(turn.ID), newDiceParam, last))
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(turn.ID))
}
