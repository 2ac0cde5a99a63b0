package web

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"dayone/rules/dice"
	"dayone/web/internal/costly"
)

// Innards are what the tests need to know that no request can tell them.
type Innards struct{ server *server }

func NewWithInnards(config Config, newSeed func() dice.Seed) (http.Handler, Innards) {
	s := newServer(config)
	s.newSeed = newSeed
	return s.handler(), Innards{s}
}

// Routes lists each as a method and a pattern.
func (i Innards) Routes() (routes [][2]string) {
	for _, route := range i.server.echo.Routes() {
		routes = append(routes, [2]string{route.Method, route.Path})
	}
	return routes
}

func (i Innards) PagesRendered() int { return int(testutil.ToFloat64(i.server.metrics.livePages)) }

// Queue is where all costly work waits.
func (i Innards) Queue() *costly.Queue { return i.server.queue }

// Cached counts the runs in each cache.
func (i Innards) Cached() (counts []int) {
	for _, cache := range i.server.caches() {
		counts = append(counts, cache.Len())
	}
	return counts
}
