package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules/dayone"
	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) runCreate(c echo.Context) error {
	form := c.Request().PostForm
	mode, err := s.Library.ParseMode(form.Get("mode"))
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "No such game", "Nothing was started, because "+err.Error()+".")
	}
	return s.startWithoutQuestions(c, mode, form.Get("outbreak"))
}

// startWithoutQuestions takes a random survivor, or with as=last the one who was played last.
func (s *server) startWithoutQuestions(c echo.Context, mode story.Mode, outbreak string) error {
	pick := s.randomSurvivor
	if c.Request().PostForm.Get("as") == "last" {
		pick = s.lastSurvivor
	}
	survivor, err := pick(c)
	if err != nil {
		return err
	}
	id := data.NewID()
	if err := s.beginRun(c, id, mode, survivor, outbreak); err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(id))
}

func (s *server) randomSurvivor(c echo.Context) (story.Survivor, error) {
	name, err := story.TidyName(c.Request().PostForm.Get("name"))
	if err != nil {
		return story.Survivor{}, refuse(http.StatusUnprocessableEntity, "That name is too long", "Nothing was started, because "+err.Error()+".")
	}
	answers := dayone.RandomAnswers(s.newSeed().Rand())
	answers.Units = unitsOf(c.Request())
	return story.Survivor{Answers: answers, Cast: story.Cast{dayone.You: {Name: name}}}, nil
}

func (s *server) lastSurvivor(c echo.Context) (story.Survivor, error) {
	ctx := c.Request().Context()
	latest, err := s.Store.LastFirstDay(ctx, s.device(ctx))
	if err != nil {
		return story.Survivor{}, storeTrouble(err)
	}
	if len(latest) == 0 {
		return story.Survivor{}, refuse(http.StatusUnprocessableEntity, "Nobody to play as",
			"This browser has no earlier run to take a survivor from.", views.Link{Label: "Answer the questions", URL: "/new"})
	}
	stored, err := s.heldRun(c, latest[0].RunID)
	if err != nil {
		return story.Survivor{}, err
	}
	run, err := s.resume(stored)
	if err != nil {
		return story.Survivor{}, err
	}
	return run.Survivor(), nil
}
