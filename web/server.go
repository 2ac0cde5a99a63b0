// Package web is the game's routes and handlers.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/alexedwards/scs/v2"
	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/card"
	"dayone/web/internal/live"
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
	// Lifetime, if there is one, closes the streams when it ends. A shutdown would otherwise wait on them.
	Lifetime context.Context
}

type server struct {
	Config
	echo     *echo.Echo
	sessions *scs.SessionManager

	lookBacks memo[string, story.LookBack]
	cards     memo[card.Card, []byte]
	watchers  live.Hub
	// pagesRendered counts the pages drawn for streams, however many watchers each went to.
	pagesRendered atomic.Int64
}

// New makes the whole site.
func New(config Config) http.Handler { return newServer(config).handler() }

func newServer(config Config) *server {
	s := &server{Config: config, echo: echo.New()}
	s.sessions = s.newSessions()
	s.lookBacks.most, s.cards.most = 1000, 100

	s.echo.HTTPErrorHandler = s.showError
	s.echo.IPExtractor = s.ipExtractor()
	s.echo.Pre(forgivePunctuation)
	s.echo.Use(recoverPanics(), s.refuseCrossOrigin(), readForm)
	s.routes(s.echo)
	return s
}

func (s *server) handler() http.Handler {
	// scs goes outside Echo: as Echo middleware it would commit twice.
	pages, files := gzhttp.GzipHandler(s.sessions.LoadAndSave(s.withLook(s.echo))), gzhttp.GzipHandler(s.echo)
	streams := s.sessions.LoadAndSave(s.echo)
	return securityHeaders(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/static/"):
			files.ServeHTTP(w, r)
		case streamPath.MatchString(r.URL.Path):
			streams.ServeHTTP(w, r) // a compressor for each watcher would cost more than the pages do
		default:
			pages.ServeHTTP(w, r)
		}
	}))
}

var streamPath = regexp.MustCompile(`^/(r|play)/\w+/events$`)
