package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) runShare(c echo.Context) error {
	stored, err := s.storedRun(c)
	switch {
	case err != nil:
		return err
	case hasOwnEnding(stored):
		return s.shareSeat(c, stored)
	case stored.Seat != rules.Owner:
		return upToTheHost(stored)
	}
	// The Share button has no settings of its own, and may be on a page that is older than the link.
	slug, form := stored.Link.Slug, c.Request().PostForm
	if slug == "" || form.Get("keep") != "on" || form.Has(views.MomentParam) {
		if slug, err = s.share(c, stored); err != nil {
			return err
		}
	}
	if c.Request().PostForm.Get("then") == "friends" {
		return c.Redirect(http.StatusSeeOther, views.FriendsURL(stored.ID))
	}
	return c.Redirect(http.StatusSeeOther, views.LinkURL(slug))
}

// share sets what a run's link shows. A tick that the form leaves out is off, unless the form says to keep them.
func (s *server) share(c echo.Context, stored data.Run) (slug string, err error) {
	form, link := c.Request().PostForm, stored.Link
	if link.Slug == "" || form.Get("keep") != "on" {
		link.Story, link.RealNames = form.Get("story") == "on", form.Get("real_names") == "on"
		link.Meet = form.Get("meet") == "on" && stored.Mode == story.DayOne
	}
	if form.Has("nickname") {
		if link.Nickname, err = story.TidyName(form.Get("nickname")); err != nil {
			return "", refuse(http.StatusUnprocessableEntity, "That nickname is too long", "Nothing was changed, because "+err.Error()+". Go back and shorten it.")
		}
	}
	switch which := form.Get(views.MomentParam); which {
	case "":
	case views.NoMoment:
		link.Answered = 0
	default:
		moment, err := s.chosenMoment(c, stored, which)
		if err != nil {
			return "", err
		}
		link.Answered = moment.Turn + 1
	}
	if slug, err = s.Store.ShareAs(c.Request().Context(), stored, link); err != nil {
		return "", missing(err, noSuchRun())
	}
	return slug, nil
}
