package web

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/live"
)

// A watcher who takes nothing for this long is dropped, and catches up when they come back.
const watcherPatience = 30 * time.Second

// These are the events that are the same for every run.
var (
	retryEvent   = live.NewEvent("retry: 2000\n\n")
	quietEvent   = live.Word("quiet")
	turnEvent    = live.Word("turn")
	overEvent    = live.Word("over")
	changedEvent = live.Word("changed")
)

// openStream begins server-sent events. Its context ends with the server, and at once if there is nobody to send to.
func (s *server) openStream(c echo.Context) (ctx context.Context, send func(events ...live.Event) error, done func()) {
	response := c.Response()
	response.Header().Set("Content-Type", "text/event-stream")
	response.Header().Set("Cache-Control", "no-store")
	response.Header().Set("X-Accel-Buffering", "no") // or nginx holds the pages back
	response.Header().Add("Vary", "Accept-Encoding")
	encoder := live.Plain(response)
	if acceptsGzip(c.Request()) {
		response.Header().Set("Content-Encoding", "gzip")
		encoder = live.Gzip(response)
	}
	response.WriteHeader(http.StatusOK)
	control := http.NewResponseController(response.Writer)
	send = func(events ...live.Event) error {
		if len(events) == 0 {
			events = []live.Event{quietEvent}
		}
		// This also lifts the server's limit on the whole reply. Not every writer has deadlines, and one without still streams.
		_ = control.SetWriteDeadline(time.Now().Add(watcherPatience))
		for _, event := range events {
			if err := encoder.Encode(event); err != nil {
				return err
			}
		}
		return control.Flush()
	}
	ctx, cancel := context.WithCancel(c.Request().Context())
	stop := context.AfterFunc(cmp.Or(s.Lifetime, ctx), cancel)
	if c.Request().Method == http.MethodHead || send(retryEvent) != nil {
		cancel()
	}
	return ctx, send, func() {
		stop()
		cancel()
		_ = encoder.Close() // The watcher may have gone already.
	}
}

// acceptsGzip reports whether a request names gzip without a weight, as every browser does.
func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if strings.TrimSpace(coding) == "gzip" {
			return true
		}
	}
	return false
}
