package web

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"
)

// seatEvents sends one event, once the run has got past a turn. Each seat sees a board of its own, so the browser then asks for the page.
func (s *server) seatEvents(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	after, err := strconv.Atoi(c.QueryParam("after"))
	if err != nil {
		return refuse(http.StatusBadRequest, "No such turn", "Say which turn you have already, as a number.")
	}
	ctx, send, done := s.openStream(c)
	defer done()
	moved := func() (bool, error) {
		now, err := s.storedRun(c)
		return now.Turn != after, err
	}
	if s.watchers.Await(ctx, stored.ID, stored.Turn, moved, send) == nil {
		_ = send([]byte("event: turn\ndata: turn\n\n")) // one that is lost is asked for again
	}
	return nil
}
