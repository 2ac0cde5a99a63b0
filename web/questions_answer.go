package web

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules/dayone"
	"dayone/story"
	"dayone/web/internal/questionnaire"
	"dayone/web/internal/views"
)

func (s *server) questionsAnswer(c echo.Context) error {
	ctx, form, sitting := c.Request().Context(), c.Request().PostForm, sittingOf(c)
	step, err := parseStep(form.Get("step"))
	if err != nil {
		return err
	}
	draft, err := s.draftAt(ctx, sitting.Tab, step)
	if err != nil {
		return err
	}
	last := len(questionnaire.Screens)
	switch inProgress := draft.Answers != "" && draft.RunID != ""; {
	case inProgress:
	case step == 1:
		draft.RunID = data.NewID()
	case step == last && draft.RunID != "":
		return c.Redirect(http.StatusSeeOther, views.PlayURL(draft.RunID))
	default:
		return s.backToFirstStep(c)
	}
	answers := answersIn(draft)
	if _, answered := answers["units"]; !answered && unitsOf(c.Request()) == dayone.Metric {
		answers["units"] = []string{string(dayone.Metric)}
	}
	answers.Record(questionnaire.Screens[step-1], form)
	answers.Remove(form.Get("remove"))
	added := answers.Add(form.Get("add"))
	draft.Answers = url.Values(answers).Encode()
	if err := s.Store.SaveDraft(ctx, s.enroll(ctx), draft); err != nil {
		return storeTrouble(err)
	}
	s.keepSession(ctx)
	switch earlier, err := strconv.Atoi(form.Get("go")); {
	case form.Get("go") == "back":
		return toStep(c, max(step-1, 1))
	case err == nil && earlier >= 1 && earlier < step:
		return toStep(c, earlier)
	case added != "":
		return c.Redirect(http.StatusSeeOther, views.QuestionsURL(step, sitting)+"#"+added)
	case form.Has("add"), form.Has("remove"):
		return toStep(c, step)
	}
	answers = answers.Listed()

	// Earlier screens too, since going back keeps a mistake without stopping for it.
	for i, screen := range questionnaire.Screens[:step] {
		if len(answers.Check(screen)) > 0 {
			return show(c, http.StatusUnprocessableEntity, s.questions(i+1, answers, sitting))
		}
	}
	if step < last {
		return toStep(c, step+1)
	}
	if err := s.beginRun(c, draft.RunID, story.DayOne, answers.Survivor(), sitting.Outbreak); err != nil {
		return err
	}
	if err := s.closeDrafts(ctx, draft); err != nil {
		return storeTrouble(err)
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(draft.RunID))
}

func toStep(c echo.Context, step int) error {
	return c.Redirect(http.StatusSeeOther, views.QuestionsURL(step, sittingOf(c)))
}
