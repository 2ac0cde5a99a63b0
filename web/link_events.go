package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/live"
	"dayone/web/internal/views"
)

// linkEvents streams a run's pages as server-sent events, each with its turn for an id.
func (s *server) linkEvents(c echo.Context) error {
	request, slug := c.Request(), slugOf(c)
	shared, err := s.linkedStory(request.Context(), slug)
	if err != nil {
		return err
	}
	lastEvent := request.Header.Get("Last-Event-ID")
	after, err := strconv.Atoi(cmp.Or(lastEvent, c.QueryParam("after"), strconv.Itoa(shared.Turn)))
	askedAhead := after > shared.Turn && lastEvent == ""
	if err != nil || after < -1 || askedAhead {
		return refuse(http.StatusBadRequest, "No such turn", fmt.Sprintf("A watcher can carry on after any turn from -1 to %d.", shared.Turn))
	}
	ctx, send, done := s.openStream(c)
	defer done()
	if after > shared.Turn {
		// The database has been restored from a backup, so the watcher's pages are no longer the story.
		_ = send(changedEvent)
		return nil
	}
	watcher := live.Watcher{After: after, Latest: shared.Turn, Settings: fmt.Sprintf("%#v", shared.Link), Send: send}
	err = s.watchers.Watch(ctx, shared.ID, s.pagesOf(shared.Link), watcher)
	// After any other ending the browser comes back by itself, and is told then if the link has gone.
	if err == nil {
		_ = send(overEvent)
	} else if errors.Is(err, live.ErrEnded) {
		_ = send(changedEvent)
	}
	return nil
}

// pagesOf looks the link up anew for every read, so that it never shows more than the link now allows.
// It ends the watch if the link's settings have changed, or the run has gone back to an earlier turn.
func (s *server) pagesOf(link data.Link) live.Source {
	return func(ctx context.Context, after int) (live.Update, error) {
		shared, err := s.linkedStory(ctx, link.Slug)
		update := live.Update{Latest: shared.Turn, Over: shared.Finished}
		switch {
		case err != nil:
			return update, err
		case shared.Link != link || after > shared.Turn:
			return update, live.ErrEnded
		case after == shared.Turn:
			return update, nil
		}
		run, err := s.resumeLinked(shared)
		if err != nil {
			return update, err
		}
		entries, err := s.Store.Journal(ctx, shared, after+1, mostWatchedAtOnce)
		for i, entry := range entries {
			page, renderErr := event(ctx, fmt.Sprintf("id: %d\nevent: page", after+1+i), views.LivePage(shared.Cast, entry.Page))
			update.Pages, err = append(update.Pages, page), errors.Join(err, renderErr)
		}
		s.metrics.livePages.Add(float64(len(entries)))
		now, renderErr := event(ctx, "event: now", views.NowOf(shared.Turn, shared.Page, run).Panel())
		update.Now = now
		return update, errors.Join(err, renderErr)
	}
}

// event keeps the markup on one line: HTML does not mind, and a line break would end the data.
func event(ctx context.Context, head string, body templ.Component) (live.Event, error) {
	var html bytes.Buffer
	err := body.Render(ctx, &html)
	line := bytes.Map(func(r rune) rune {
		if r == '\n' || r == '\r' {
			return ' '
		}
		return r
	}, html.Bytes())
	return live.NewEvent(fmt.Sprintf("%s\ndata: %s\n\n", head, line)), err
}
