package web

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const runsToAPage = 30

func (s *server) playerShow(c echo.Context) error {
	ctx := c.Request().Context()
	done := views.Done(c.QueryParam("done"))
	if done == views.Adopted && cookiesBlocked(c.Request()) {
		return s.needsCookie(c.Request())
	}
	number, _ := strconv.ParseUint(c.QueryParam("page"), 10, 20) // anything else is the first page
	shelf := views.Shelf{Done: done, Number: max(int(number), 1)}
	shelf.Endings, shelf.Titles = s.Library.Endings()
	runs, err := s.Store.Bookmarks(ctx, s.device(ctx), (shelf.Number-1)*runsToAPage, runsToAPage+1)
	if err == nil {
		shelf.Finds, err = s.Store.Finds(ctx, s.device(ctx))
	}
	if err != nil {
		return storeTrouble(err)
	}
	if len(runs) == 0 && shelf.Number > 1 {
		return c.Redirect(http.StatusSeeOther, "/me")
	}
	shelf.Runs, shelf.More = runs[:min(len(runs), runsToAPage)], len(runs) > runsToAPage
	return show(c, http.StatusOK, views.Player(shelf))
}
