package web

import (
	"bytes"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/pprof"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"

	"dayone/data"
	"dayone/rules/dayone"
	"dayone/story"
	"dayone/web/internal/views"
)

// ServeLoad is the server that BenchmarkLoad plays against: the real one, and two baselines. It stops when it is interrupted.
func ServeLoad(t *testing.T, database string) error {
	library, err := story.Builtin()
	if err != nil {
		return err
	}
	store, err := data.Open(t.Context(), database)
	if err != nil {
		return err
	}
	SpareAThread()
	s := newServer(Config{Store: store, Library: library, Log: slog.Default(), Metrics: prometheus.NewRegistry()})
	body, err := fixedBody(t, library)
	if err != nil {
		return err
	}
	bare := echo.New()
	bare.POST("/fixed", func(c echo.Context) error { return c.HTMLBlob(http.StatusOK, body) })
	s.echo.POST("/empty/:id", func(c echo.Context) error { return s.emptyTurn(c, body) })
	routes := http.NewServeMux()
	routes.Handle("/fixed", bare)
	routes.Handle("/", s.handler())

	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	if file, err := os.Create(os.Getenv("DAYONE_LOAD_PROFILE")); err == nil && pprof.StartCPUProfile(file) == nil {
		defer pprof.StopCPUProfile()
	}
	go func() { _ = http.Serve(listener, routes) }() // it lasts as long as the process
	if _, err := os.Stdout.WriteString("http://" + listener.Addr().String() + "\n"); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt)
	defer stop()
	<-ctx.Done()
	return store.Close()
}

// fixedBody is 6 KB of one of the game's own pages, so that it is as hard to compress.
func fixedBody(t *testing.T, library *story.Library) ([]byte, error) {
	run, page, err := library.Start(story.DayOne, story.Survivor{Answers: dayone.DefaultAnswers()}, story.NewOutbreak(freshSeed()))
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = views.Play(views.TurnOf("fixed", 0, page, run, nil)).Whole().Render(t.Context(), &html)
	return bytes.Repeat(html.Bytes(), 2)[:6<<10], err
}

// emptyTurn is a turn with no game in it: the session, the load and the commit, of the same snapshot and page again.
func (s *server) emptyTurn(c echo.Context, body []byte) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	stored.Turn++
	if err := s.Store.SaveTurn(c.Request().Context(), stored); err != nil {
		return err
	}
	return c.HTMLBlob(http.StatusOK, body)
}
