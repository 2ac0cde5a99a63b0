// Package web is the game's routes and handlers.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/alexedwards/scs/v2"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"dayone/data"
	"dayone/rules/dice"
	"dayone/story"
	"dayone/web/internal/costly"
	"dayone/web/internal/live"
	"dayone/web/internal/recent"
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
	// ExpireDays, if it is set, is how long an abandoned run is kept.
	ExpireDays int
	// Metrics, if there is one, is given the server's.
	Metrics prometheus.Registerer
	// Gallery serves every kind of screen at /gallery, for development.
	Gallery bool
	// Lifetime, if there is one, closes the streams when it ends. A shutdown would otherwise wait on them.
	Lifetime context.Context
}

type server struct {
	Config
	echo     *echo.Echo
	sessions *scs.SessionManager
	metrics  metrics
	// newSeed supplies the dice of every new run.
	newSeed func() dice.Seed
	// repeats makes identical requests take turns. Each takes the lock that its hash picks.
	repeats [256]sync.Mutex

	queue     *costly.Queue
	lookBacks *costly.Memo[story.LookBack]
	cards     *costly.Memo[[]byte]
	recent    recent.Runs
	watchers  live.Hub
	streams   openStreams
	uploads   uploadLines
}

// New makes the whole site.
func New(config Config) http.Handler { return newServer(config).handler() }

func newServer(config Config) *server {
	queue := costly.NewQueue()
	s := &server{
		Config:    config,
		echo:      echo.New(),
		newSeed:   freshSeed,
		queue:     queue,
		lookBacks: costly.NewMemo[story.LookBack](queue, lookBacksKept),
		cards:     costly.NewMemo[[]byte](queue, cardsKept),
		recent:    recent.New(),
		streams:   openStreams{byAddress: map[string]int{}},
		uploads:   uploadLines{byAddress: map[string]*uploadLine{}},
	}
	s.sessions, s.metrics = s.newSessions(), s.newMetrics()

	s.Store.Listen(func(news data.News) {
		s.forgetWithdrawn(news)
		s.watchers.Ring(news.RunID, news.Withdrawn)
	})

	s.echo.HTTPErrorHandler = s.showError
	s.echo.IPExtractor = s.ipExtractor()
	s.echo.Pre(forgivePunctuation)
	s.echo.Use(s.observe, recoverPanics(), s.limit(requests), s.refuseCrossOrigin(), readForm)
	s.routes(s.echo)
	return s
}

func (s *server) handler() http.Handler {
	// scs goes outside Echo: as Echo middleware it would commit twice.
	quickly, _ := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed)) // a level that exists
	pages, files := quickly(s.withSession(s.withLook(s.echo))), gzhttp.GzipHandler(s.echo)
	streams := s.withSession(s.echo)
	return securityHeaders(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/static/"):
			files.ServeHTTP(w, r)
		case strings.HasSuffix(r.URL.Path, "/events"):
			streams.ServeHTTP(w, r) // Their events are compressed once, for every watcher.
		default:
			pages.ServeHTTP(w, r)
		}
	}))
}
