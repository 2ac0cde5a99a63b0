// Package web is the game's routes and handlers.
package web

import (
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/alexedwards/scs/v2"
	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
)

// Config is what the server is made from.
type Config struct {
	Store   *data.Store
	Library *story.Library
	Log     *slog.Logger
	// BaseURL is the address that players use, if it is known.
	BaseURL *url.URL
	// TrustedProxies are believed about who they are forwarding for.
	TrustedProxies []*net.IPNet
	RateLimit      bool
	// Gallery serves every kind of screen at /gallery, for development.
	Gallery bool
}

type server struct {
	Config
	sessions  *scs.SessionManager
	lookBacks lookBacks
}

// New makes the whole site.
func New(config Config) http.Handler {
	s := &server{Config: config}
	s.sessions = s.newSessions()

	e := echo.New()
	e.HTTPErrorHandler = s.showError
	e.IPExtractor = s.ipExtractor()
	e.Use(recoverPanics(), s.refuseCrossOrigin(), readForm)
	s.routes(e)

	// scs goes outside Echo: as Echo middleware it would commit twice.
	withSession := s.sessions.LoadAndSave(s.withLook(e))
	return gzhttp.GzipHandler(securityHeaders(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/static/") {
			e.ServeHTTP(w, r)
		} else {
			withSession.ServeHTTP(w, r)
		}
	})))
}

func (s *server) routes(e *echo.Echo) {
	get := func(path string, handler echo.HandlerFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
	}
	starting := s.limitNewRuns()
	get("/", s.frontShow)
	get("/healthz", s.healthShow)
	get("/static/:version/*", staticShow)
	get("/new", s.questionsShow)
	e.POST("/new", s.questionsAnswer, starting)
	e.POST("/runs", s.runCreate, starting)
	get("/play/:id", s.runShow)
	e.POST("/play/:id", s.runChoose)
	get("/play/:id/journal", s.journalShow)
	get("/play/:id/look-back", s.lookBackShow)
	get("/rules", s.rulebookShow)
	get("/display", displayShow)
	e.POST("/display", s.displaySet, starting)
	if s.Gallery {
		exhibit := s.galleryShow()
		get("/gallery", exhibit)
		get("/gallery/:name", exhibit)
	}
}
