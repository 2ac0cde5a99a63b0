package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// runContinue begins the campaign that follows a Day One. There is only ever one, and asking again leads to it.
func (s *server) runContinue(c echo.Context) error {
	stored, first, err := s.finishedFirstDay(c)
	if err != nil {
		return err
	}
	mode := cmp.Or(story.Mode(c.Request().PostForm.Get("mode")), story.Story)
	if !mode.IsCampaign() {
		return refuse(http.StatusUnprocessableEntity, "No such campaign", `Nothing was started, because a campaign's mode is "story" or "classic".`,
			views.Link{Label: "Back to the ending", URL: views.PlayURL(stored.ID)})
	}
	if stored.Sequel == "" {
		run, page, err := s.Library.Continue(first, mode, s.newSeed())
		if err != nil {
			return err
		}
		if err := s.storeNewRun(c, data.Run{ID: data.NewID(), Page: page, Origin: data.Origin{Follows: stored.ID, Counted: stored.Counted}}, run); err != nil {
			return err
		}
		// Another request may have got there first.
		if stored, err = s.storedRun(c); err != nil {
			return err
		}
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.Sequel))
}
