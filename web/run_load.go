package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// storedRun loads the run in the URL. Someone with no seat in it learns nothing, not even that it exists.
func (s *server) storedRun(c echo.Context) (data.Run, error) {
	ctx := c.Request().Context()
	stored, err := s.Store.Run(ctx, c.Param("id"), s.players(ctx))
	switch {
	case errors.Is(err, data.ErrNotFound) && cookiesBlocked(c.Request()):
		return stored, needsCookie()
	case errors.Is(err, data.ErrNotFound):
		return stored, refuse(http.StatusNotFound, "No story of yours here",
			"A story opens only in the browser that started it, which it knows by a cookie. "+
				"If this one is yours, open it there, or check that cookies are allowed for this site.")
	case err != nil:
		return stored, storeTrouble(err)
	}
	return stored, nil
}

// resume brings a stored run to life. One that will not load is left as it is.
func (s *server) resume(stored data.Run) (*story.Run, error) {
	run, err := s.Library.Resume(stored.Snapshot, stored.Cast)
	if err != nil {
		return nil, refuse(http.StatusConflict, "This story cannot be played on",
			"It will not open, because "+err.Error()+". It has been kept exactly as it is, and you can still read it.",
			views.Link{Label: "Read the journal", URL: views.JournalURL(stored.ID)}).because(err)
	}
	return run, nil
}

// record fills in a turn with the state that the run is now in.
func record(turn data.Run, run *story.Run) (data.Run, error) {
	snapshot, err := run.Snapshot()
	turn.Mode, turn.Finished, turn.Snapshot, turn.Cast = run.Mode, run.Game.Over(), snapshot, run.Cast
	return turn, err
}
