package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/data"
)

// seatEvents sends one event, once the run has left a turn or is gone. Each seat sees a board of its own, so the browser then asks for the page.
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
		now, err := s.Store.Run(ctx, stored.ID, s.device(ctx))
		if errors.Is(err, data.ErrNotFound) {
			return true, nil
		}
		return err == nil && now.Turn != after, err
	}
	if s.watchers.Await(ctx, stored.ID, stored.Turn, moved, send) == nil {
		_ = send(turnEvent) // one that is lost is asked for again
	}
	return nil
}
