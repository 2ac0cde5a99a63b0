package web

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/questionnaire"
	"dayone/web/internal/views"
)

func (s *server) questionsAnswer(c echo.Context) error {
	ctx, form := c.Request().Context(), c.Request().PostForm
	step, err := parseStep(form.Get("step"))
	if err != nil {
		return err
	}
	draft, last := s.draft(ctx), len(questionnaire.Screens)
	switch begun := s.sessions.GetString(ctx, draftRunKey); {
	case len(draft) > 0:
	case step == 1:
		s.sessions.Put(ctx, draftRunKey, data.NewID())
		s.enroll(ctx) // now, so that two clicks on Begin cannot make two players
	case step == last && begun != "":
		return c.Redirect(http.StatusSeeOther, views.PlayURL(begun))
	default:
		return backToFirstStep(c)
	}
	draft.Record(questionnaire.Screens[step-1], form)
	s.sessions.Put(ctx, draftKey, url.Values(draft).Encode())
	s.keepSession(ctx)
	if form.Get("go") == "back" {
		return toStep(c, max(step-1, 1))
	}

	// Earlier screens too, since going back keeps a mistake without stopping for it.
	for i, screen := range questionnaire.Screens[:step] {
		if mistakes := draft.Check(screen); len(mistakes) > 0 {
			return show(c, http.StatusUnprocessableEntity, views.Questions(i+1, draft, mistakes, outbreakOf(c)))
		}
	}
	if step < last {
		return toStep(c, step+1)
	}
	// The session is saved as the reply begins, so the draft goes first and comes back on failure.
	s.sessions.Remove(ctx, draftKey)
	if err = s.startRun(c, s.sessions.GetString(ctx, draftRunKey), story.DayOne, draft.Survivor(), outbreakOf(c)); err != nil {
		s.sessions.Put(ctx, draftKey, url.Values(draft).Encode())
	}
	return err
}

func toStep(c echo.Context, step int) error {
	return c.Redirect(http.StatusSeeOther, views.QuestionsURL(step, outbreakOf(c)))
}
