package web

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/questionnaire"
	"dayone/web/internal/views"
)

func (s *server) questionsShow(c echo.Context) error {
	step, err := parseStep(cmp.Or(c.QueryParam("step"), "1"))
	if err != nil {
		return err
	}
	ctx, sitting := c.Request().Context(), sittingOf(c)
	if sitting.Outbreak != "" && sitting.Outbreak != views.Today {
		if _, err := s.host(ctx, sitting.Outbreak); err != nil {
			return err
		}
	}
	if step == 1 && sitting.Tab == "" {
		sitting.Tab = data.NewID()
	}
	draft, err := s.draftAt(ctx, sitting.Tab, step)
	if err != nil {
		return err
	}
	if step > 1 && draft.Answers == "" {
		return s.backToFirstStep(c)
	}
	return show(c, http.StatusOK, s.questions(step, answersIn(draft).Listed(), sitting))
}

func (s *server) questions(step int, answers questionnaire.Draft, sitting views.Sitting) views.Screen {
	screen := questionnaire.Screens[step-1]
	form := views.Form{Step: step, Draft: answers, Mistakes: answers.Check(screen), Sitting: sitting}
	if screen.Reviews {
		form.Appraisal = s.Library.Appraise(answers.Survivor().Answers)
	}
	return views.Questions(form)
}

func (s *server) backToFirstStep(c echo.Context) error {
	if cookiesBlocked(c.Request()) {
		return s.needsCookie(c.Request())
	}
	return toStep(c, 1)
}

func parseStep(text string) (int, error) {
	step, err := strconv.Atoi(text)
	if err != nil || step < 1 || step > len(questionnaire.Screens) {
		return 0, refuse(http.StatusNotFound, "No such step",
			fmt.Sprintf("The questionnaire has steps 1 to %d. Any answers that you have given are kept.", len(questionnaire.Screens)),
			views.Link{Label: "Back to the questions", URL: "/new"})
	}
	return step, nil
}
