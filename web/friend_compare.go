package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/views"
)

func (s *server) friendCompare(c echo.Context) error {
	stored, run, err := s.finishedFirstDay(c)
	if err != nil {
		return err
	}
	friends, _, err := s.friends(c, stored)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(friends, func(f data.Run) bool {
		return f.Link.Alias == c.Param("alias") && f.Link.Story && f.Finished && f.Mode == stored.Mode
	})
	if i < 0 {
		return refuse(http.StatusNotFound, "No such day to compare",
			"That friend has not finished, or is not showing their day.", views.Link{Label: "Everyone in this outbreak", URL: views.FriendsURL(stored.ID)})
	}
	theirs, err := s.resumeLinked(friends[i])
	if err != nil {
		return err
	}
	comparison := run.Compare(theirs)
	if stored.NewDice || friends[i].NewDice {
		for at := range comparison.Hours {
			comparison.Hours[at].Together = false // It would promise the same dice.
		}
	}
	crossings, err := s.crossingsBetween(c.Request().Context(), stored, run, friends[i], theirs)
	if err != nil {
		return err
	}
	return show(c, http.StatusOK, views.SideBySide(views.Pair{
		RunID: stored.ID, Comparison: comparison, Crossings: crossings,
		Sides: [2]views.Side{views.SideOf(stored.Page, run), views.SideOf(friends[i].Page, theirs)},
	}))
}
