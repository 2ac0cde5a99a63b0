package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/questionnaire"
	"dayone/web/internal/views"
)

// The session holds the answers so far, and the id that their run will have.
const (
	draftKey    = "draft"
	draftRunKey = "draft-run"
)

func (s *server) questionsShow(c echo.Context) error {
	step, err := parseStep(cmp.Or(c.QueryParam("step"), "1"))
	if err != nil {
		return err
	}
	ctx, outbreak := c.Request().Context(), outbreakOf(c)
	if outbreak != "" && outbreak != views.Today {
		if _, err := s.host(ctx, outbreak); err != nil {
			return err
		}
	}
	draft := s.draft(ctx)
	if step > 1 && len(draft) == 0 {
		return backToFirstStep(c)
	}
	return show(c, http.StatusOK, views.Questions(step, draft, draft.Check(questionnaire.Screens[step-1]), outbreak))
}

// outbreakOf rides along with the questionnaire rather than in the session, so that it cannot outlast the link that was followed.
func outbreakOf(c echo.Context) string { return c.FormValue("outbreak") }

func backToFirstStep(c echo.Context) error {
	if cookiesBlocked(c.Request()) {
		return needsCookie()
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

func (s *server) draft(ctx context.Context) questionnaire.Draft {
	values, _ := url.ParseQuery(s.sessions.GetString(ctx, draftKey)) // we encoded it ourselves
	return questionnaire.Draft(values)
}
