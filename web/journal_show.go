package web

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const turnsInChapter = 15

func (s *server) journalShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	chapters := stored.Turn/turnsInChapter + 1
	number, err := strconv.Atoi(cmp.Or(c.QueryParam("page"), "1"))
	if err != nil || number < 1 || number > chapters {
		return refuse(http.StatusNotFound, "No such page of the journal",
			fmt.Sprintf("So far it runs from part 1 to part %d.", chapters),
			views.Link{Label: "Read from the start", URL: views.JournalURL(stored.ID)})
	}
	pages, err := s.Store.Pages(c.Request().Context(), stored.ID, (number-1)*turnsInChapter, turnsInChapter)
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Journal(views.Chapter{
		RunID: stored.ID, Cast: stored.Cast, Pages: pages, Number: number, Of: chapters,
	}))
}
