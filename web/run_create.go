package web

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/story"
	"dayone/web/internal/views"
)

// runCreate starts a run with a random survivor.
func (s *server) runCreate(c echo.Context) error {
	form := c.Request().PostForm
	if _, err := story.ParseMode(form.Get("mode")); err != nil {
		return refuse(http.StatusUnprocessableEntity, "No such game", "Nothing was started, because "+err.Error()+".")
	}
	name, err := story.TidyName(form.Get("name"))
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "That name is too long", "Nothing was started, because "+err.Error()+".")
	}
	return s.startRun(c, newRunID(), story.Survivor{
		Answers: dayone.RandomAnswers(dice.NewSeed(rand.Text()).Rand()),
		Cast:    story.Cast{dayone.You: {Name: name}},
	})
}

func newRunID() string { return strings.ToLower(rand.Text()[:16]) }

// startRun is safe to repeat: a second request with the same id is sent to the first one's run.
func (s *server) startRun(c echo.Context, id string, survivor story.Survivor) error {
	ctx := c.Request().Context()
	run, page, err := s.Library.Start(survivor, dice.NewSeed(rand.Text()))
	if err != nil {
		return err
	}
	stored, err := record(data.Run{ID: id, Page: page}, run)
	if err != nil {
		return err
	}
	if err := s.Store.CreateRun(ctx, s.player(ctx), stored); err != nil && !errors.Is(err, data.ErrTaken) {
		return storeTrouble(err)
	}
	s.keepSession(ctx)
	return c.Redirect(http.StatusSeeOther, views.PlayURL(id))
}
