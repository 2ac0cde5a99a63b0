package web

import (
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

func (s *server) runExport(c echo.Context) error {
	stored, journal, err := s.wholeRun(c)
	if err != nil {
		return err
	}
	if run, err := s.resume(stored); err == nil && run.Sealed() {
		return refuse(http.StatusConflict, "Not until the race is over", "A save would show what the face-down cards are. You can still download the story so far.",
			views.Link{Label: "Back to the race", URL: views.PlayURL(stored.ID)})
	}
	// With the seed, a player could try out every choice at home before making it beside their friends.
	file, err := s.Library.Export(stored.Snapshot, stored.Cast, journal, !stored.DiceShared)
	if err != nil {
		return refuse(http.StatusConflict, "This run cannot be exported", "It will not open, because "+err.Error()+". You can still download its story.",
			views.Link{Label: "Download the story", URL: views.PlayURL(stored.ID) + "/download"}).because(errUnreadable)
	}
	attach(c, ".json")
	return c.Blob(http.StatusOK, echo.MIMEApplicationJSON, file)
}

func (s *server) runDownload(c echo.Context) error {
	stored, journal, err := s.wholeRun(c)
	if err != nil {
		return err
	}
	attach(c, ".html")
	c.Response().Header().Set("Content-Type", echo.MIMETextHTMLCharsetUTF8)
	return views.Keepsake(stored.Cast, journal).Render(c.Request().Context(), c.Response())
}

func (s *server) wholeRun(c echo.Context) (data.Run, []story.Entry, error) {
	stored, err := s.storedRun(c)
	if err != nil {
		return stored, nil, err
	}
	journal, err := s.Store.Journal(c.Request().Context(), stored, 0, stored.Turn+1)
	if err != nil {
		return stored, nil, storeTrouble(err)
	}
	return stored, journal, nil
}

func attach(c echo.Context, extension string) {
	c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "day-one-" + today() + extension}))
	c.Response().Header().Set("Cache-Control", "no-store")
}
