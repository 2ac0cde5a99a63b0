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
	slug := stored.Link.Slug
	if slug == "" || c.Request().PostForm.Get("keep") != "on" {
		if slug, err = s.share(c, stored); err != nil {
			return err
		}
	}
	if c.Request().PostForm.Get("then") == "friends" {
		return c.Redirect(http.StatusSeeOther, views.FriendsURL(stored.ID))
	}
	return c.Redirect(http.StatusSeeOther, views.LinkURL(slug))
}

// share sets what a run's link shows. Whatever the form leaves out errs toward showing less.
func (s *server) share(c echo.Context, stored data.Run) (slug string, err error) {
	form := c.Request().PostForm
	withStory, disguise := form.Get("story") == "on", story.Disguise{Nickname: stored.Link.Nickname, RealNames: form.Get("real_names") == "on"}
	if form.Has("nickname") {
		if disguise.Nickname, err = story.TidyName(form.Get("nickname")); err != nil {
			return "", refuse(http.StatusUnprocessableEntity, "That nickname is too long", "Nothing was changed, because "+err.Error()+". Go back and shorten it.")
		}
	}
	if slug, err = s.Store.Share(c.Request().Context(), stored, withStory, disguise); err != nil {
		return "", missing(err, noSuchRun())
	}
	return slug, nil
}
