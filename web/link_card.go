package web

import (
	"bytes"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

func (s *server) linkCard(c echo.Context) error {
	shared, err := s.cardedRun(c.Request().Context(), slugOf(c))
	if err != nil {
		return err
	}
	run, err := s.resumeLinked(shared)
	if err != nil {
		return err
	}
	preview, err := s.preview(c, shared, run)
	if err != nil {
		return err
	}
	face := preview.Card
	picture, err := s.cards.Get(c.Request().Context(), shared.ID, face.Version(), func() ([]byte, error) {
		var png bytes.Buffer
		err := face.WritePNG(&png)
		return png.Bytes(), err
	})
	if err != nil {
		return err
	}
	// It is asked for again each time, so that revoking the link takes it away too.
	c.Response().Header().Set("Cache-Control", "no-cache")
	c.Response().Header().Set("ETag", `"`+face.Version()+`"`)
	http.ServeContent(c.Response(), c.Request(), "card.png", time.Time{}, bytes.NewReader(picture))
	return nil
}
