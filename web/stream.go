package web

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// A watcher who takes nothing for this long is dropped, and catches up when they come back.
const watcherPatience = 30 * time.Second

// openStream begins server-sent events. Its context ends with the server, and at once if there is nobody to send to.
func (s *server) openStream(c echo.Context) (ctx context.Context, send func(events ...[]byte) error, done func()) {
	response := c.Response()
	response.Header().Set("Content-Type", "text/event-stream")
	response.Header().Set("Cache-Control", "no-store")
	response.Header().Set("X-Accel-Buffering", "no") // or nginx holds the pages back
	response.WriteHeader(http.StatusOK)
	control := http.NewResponseController(response.Writer)
	send = func(events ...[]byte) error {
		if len(events) == 0 {
			events = [][]byte{[]byte(":\n\n")}
		}
		// This also lifts the server's limit on the whole reply. Not every writer has deadlines, and one without still streams.
		_ = control.SetWriteDeadline(time.Now().Add(watcherPatience))
		for _, event := range events {
			if _, err := response.Write(event); err != nil {
				return err
			}
		}
		return control.Flush()
	}
	ctx, cancel := context.WithCancel(c.Request().Context())
	stop := context.AfterFunc(cmp.Or(s.Lifetime, ctx), cancel)
	if c.Request().Method == http.MethodHead || send([]byte("retry: 2000\n\n")) != nil {
		cancel()
	}
	return ctx, send, func() {
		stop()
		cancel()
	}
}
