package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// momentsShow offers a run's hardest choices, or the one that is asked for, exactly as its link would show them.
func (s *server) momentsShow(c echo.Context) error {
	stored, err := s.ownRun(c, c.Param("id"))
	if err != nil {
		return err
	}
	var moments []story.Moment
	if which := c.QueryParam(views.MomentParam); which == "" {
		moments, err = s.hardestMoments(c, stored)
	} else {
		moments = make([]story.Moment, 1)
		moments[0], err = s.chosenMoment(c, stored, which)
	}
	if err != nil {
		return err
	}
	stored.Link.Alias = cmp.Or(stored.Link.Alias, data.AliasOf(stored.ID))
	stored.Cast = withoutGuests(stored.Cast)
	return show(c, http.StatusOK, views.Moments(views.Offering{RunID: stored.ID, Link: stored.Link, Cast: s.standIns(s.disguised(stored)), Moments: moments}))
}
