package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

func fromHTMX(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

// render is the one place that chooses between a whole page and a fragment.
func render(w http.ResponseWriter, r *http.Request, status int, screen views.Screen) error {
	component := screen.Whole()
	if fromHTMX(r) {
		component = screen.Fragment()
	}
	page := templ.GetBuffer()
	defer templ.ReleaseBuffer(page)
	if err := component.Render(r.Context(), page); err != nil {
		return err
	}
	header := w.Header()
	header.Set("Content-Type", echo.MIMETextHTMLCharsetUTF8)
	// Without these two, Back would show a stale turn or a bare fragment.
	header.Set("Cache-Control", "no-store")
	header.Add("Vary", "HX-Request")
	// The script tells our pages from a proxy's by this.
	header.Set("Day-One-Page", "1")
	w.WriteHeader(status)
	_, err := page.WriteTo(w)
	return err
}

func show(c echo.Context, status int, screen views.Screen) error {
	return render(c.Response(), c.Request(), status, screen)
}
