package web

import (
	"net/http"
	"net/url"
	"regexp"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

const (
	themeKey = "theme"
	sizeKey  = "size"
)

// withLook has every page of a request drawn in the session's theme and text size.
func (s *server) withLook(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx := r.Context()
		look := views.Look{Theme: s.sessions.GetString(ctx, themeKey), Size: s.sessions.GetString(ctx, sizeKey)}
		next.ServeHTTP(w, r.WithContext(views.WithLook(ctx, look)))
	})
}

func displayShow(c echo.Context) error {
	return show(c, http.StatusOK, views.Display(wayBack(c.Request().Referer())))
}

func (s *server) displaySet(c echo.Context) error {
	ctx, form := c.Request().Context(), c.Request().PostForm
	look := views.Look{Theme: form.Get("theme"), Size: form.Get("size")}
	if !look.Valid() {
		return refuse(http.StatusUnprocessableEntity, "No such setting", "That theme or text size is not one of those listed, so nothing was changed.",
			views.Link{Label: "Display", URL: "/display"})
	}
	s.sessions.Put(ctx, themeKey, look.Theme)
	s.sessions.Put(ctx, sizeKey, look.Size)
	return c.Redirect(http.StatusSeeOther, wayBack(form.Get("back")).URL)
}

var ownPage = regexp.MustCompile(`^/((play|r)/\w+(/[a-z-]+)?|new|me)(\?[\w=&]+)?$`)

// wayBack leads only to the game's own pages, whatever it is told.
func wayBack(from string) views.Link {
	if address, err := url.Parse(from); err == nil && ownPage.MatchString(address.RequestURI()) {
		return views.Link{Label: "Back to where you were", URL: address.RequestURI()}
	}
	return views.Link{Label: "Front page", URL: "/"}
}
