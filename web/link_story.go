package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func (s *server) linkStory(c echo.Context) error {
	shared, err := s.linkedStory(c.Request().Context(), slugOf(c))
	if err != nil {
		return err
	}
	chapter, err := s.chapter(c, shared, views.StoryURL(shared.Link.Slug))
	if err != nil {
		return err
	}
	screen := views.SharedStory(chapter, shared.Link.Slug, shared.Mode, shared.Finished)
	// The pages can be read even if the save cannot, and then a chat shows no card.
	if run, err := s.resumeLinked(shared); err == nil {
		if screen.Preview, err = s.preview(c, shared, run); err != nil {
			return err
		}
	}
	return show(c, http.StatusOK, screen)
}
