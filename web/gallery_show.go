package web

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/gallery"
	"dayone/web/internal/views"
)

// galleryShow plays its games at the first visit.
func (s *server) galleryShow() echo.HandlerFunc {
	load := sync.OnceValues(func() (map[string]views.Screen, error) { return gallery.Exhibits(context.Background(), s.Library) })
	return func(c echo.Context) error {
		exhibits, err := load()
		screen, found := exhibits[c.Param("name")]
		switch {
		case err != nil:
			return err
		case c.Param("name") == "":
			screen = views.Gallery(slices.Sorted(maps.Keys(exhibits)))
		case !found:
			return noSuchPage()
		}
		return show(c, http.StatusOK, screen)
	}
}
