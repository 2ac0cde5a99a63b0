package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// metrics go nowhere unless the Config has a registry.
type metrics struct {
	requests    *prometheus.HistogramVec
	runs, turns *prometheus.CounterVec
	livePages   prometheus.Counter
}

func (s *server) newMetrics() metrics {
	with := promauto.With(s.Metrics)
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "dayone_streams", Help: "Live pages that are open."}, func() float64 {
		_, all := s.streams.add("", 0)
		return float64(all)
	})
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "dayone_database_up", Help: "1 while /healthz would answer 200, and otherwise 0."}, func() float64 {
		if s.health(context.Background()) != nil {
			return 0
		}
		return 1
	})
	return metrics{
		requests:  with.NewHistogramVec(prometheus.HistogramOpts{Name: "dayone_request_seconds", Help: "Time to answer. A stream's is how long it was open."}, []string{"method", "route", "status"}),
		runs:      with.NewCounterVec(prometheus.CounterOpts{Name: "dayone_runs_total", Help: "Runs begun or imported."}, []string{"mode"}),
		turns:     with.NewCounterVec(prometheus.CounterOpts{Name: "dayone_turns_total", Help: "Choices stored."}, []string{"mode"}),
		livePages: with.NewCounter(prometheus.CounterOpts{Name: "dayone_live_pages_total", Help: "Pages drawn for streams, however many watchers each went to."}),
	}
}

// observe knows a request by its route and never its URL, which may be a private link.
func (s *server) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		took, method, route := time.Since(began), c.Request().Method, cmp.Or(c.Path(), "none")
		if !slices.Contains([]string{http.MethodGet, http.MethodHead, http.MethodPost}, method) {
			method = "other" // it is whatever the client cared to send
		}
		s.metrics.requests.WithLabelValues(method, route, strconv.Itoa(c.Response().Status)).Observe(took.Seconds())
		s.Log.LogAttrs(c.Request().Context(), slog.LevelDebug, "request",
			slog.String("method", method), slog.String("route", route), slog.Int("status", c.Response().Status), slog.Duration("took", took))
		return nil
	}
}
