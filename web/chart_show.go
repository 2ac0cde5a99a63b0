package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const mostDaysCharted = 400

func (s *server) chartShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	if !stored.Mode.IsCampaign() {
		return refuse(http.StatusNotFound, "Only the one day", "The chart is for a campaign, and this run is not one.",
			views.Link{Label: "Back to the story", URL: views.PlayURL(stored.ID)})
	}
	ledger, err := s.Store.Ledger(c.Request().Context(), stored.ID, mostDaysCharted)
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Chart(stored.ID, ledger))
}
