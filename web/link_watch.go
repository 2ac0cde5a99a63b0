package web

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const mostWatchedAtOnce = 60

// linkWatch shows every page from a turn on. That turn is in the address, so a reload misses nothing.
func (s *server) linkWatch(c echo.Context) error {
	ctx := c.Request().Context()
	shared, err := s.linkedStory(ctx, slugOf(c))
	if err != nil {
		return err
	}
	from, err := strconv.Atoi(c.QueryParam("from"))
	if err != nil || from < 0 || from > shared.Turn {
		return c.Redirect(http.StatusSeeOther, views.WatchURL(shared.Link.Slug, shared.Turn))
	}
	run, err := s.resumeLinked(shared)
	if err != nil {
		return err
	}
	entries, err := s.Store.Journal(ctx, shared, from, mostWatchedAtOnce)
	if err != nil {
		return storeTrouble(err)
	}
	preview, err := s.preview(c, shared, run)
	if err != nil {
		return err
	}
	return show(c, http.StatusOK, views.Watch(views.Broadcast{
		Preview: preview, From: from, Entries: entries, Now: views.NowOf(shared.Turn, shared.Page, run),
	}))
}
