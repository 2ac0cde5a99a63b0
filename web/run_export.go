package web

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"mime"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// batchPatience is how long a client has to take each batch of a download's pages.
const batchPatience = time.Minute

func (s *server) runExport(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	if run, err := s.resume(stored); err == nil && run.Sealed() {
		return refuse(http.StatusConflict, "Not until the race is over", "A save would show what the face-down cards are. You can still download the story so far.",
			views.Link{Label: "Back to the race", URL: views.PlayURL(stored.ID)})
	}
	// With the seed, a player could try out every choice at home before making it beside their friends.
	exporter, err := s.Library.NewExporter(stored.Snapshot, stored.Cast, !stored.DiceShared)
	if err != nil {
		return refuse(http.StatusConflict, "This run cannot be exported", "It will not open, because "+err.Error()+". You can still download its story.",
			views.Link{Label: "Download the story", URL: views.PlayURL(stored.ID) + "/download"}).because(errUnreadable)
	}
	journal, err := s.wholeJournal(c, stored)
	if err != nil {
		return err
	}
	attach(c, stored, ".json", echo.MIMEApplicationJSON)
	s.hangUpIfCutShort(c, exporter.Write(c.Response(), journal))
	return nil
}

func (s *server) runDownload(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	journal, err := s.wholeJournal(c, stored)
	if err != nil {
		return err
	}
	attach(c, stored, ".html", echo.MIMETextHTMLCharsetUTF8)
	s.hangUpIfCutShort(c, views.Keepsake(withoutGuests(stored.Cast), stored.Seat, journal).Render(c.Request().Context(), c.Response()))
	return nil
}

// wholeJournal reads a run's pages a batch at a time, each in its turn in the queue, so that a slow client holds neither a worker nor a connection to the database.
// The first batch is read at once, while a failure can still be shown as a page.
func (s *server) wholeJournal(c echo.Context, stored data.Run) (iter.Seq2[story.Entry, error], error) {
	ctx := c.Request().Context()
	var batch []story.Entry
	next := 0
	readBatch := func() (err error) {
		if batch, err = s.Store.JournalBatch(ctx, stored, next); err != nil {
			return missing(err, noSuchRun())
		}
		next += len(batch)
		// Not every writer has deadlines, and one without still streams.
		_ = http.NewResponseController(c.Response().Writer).SetWriteDeadline(time.Now().Add(batchPatience))
		return nil
	}
	if err := s.queue.Join(ctx, readBatch); err != nil {
		return nil, err
	}
	return func(yield func(story.Entry, error) bool) {
		for {
			for _, entry := range batch {
				if !yield(entry, nil) {
					return
				}
			}
			if next > stored.Turn {
				return
			}
			if err := s.queue.Rejoin(ctx, readBatch); err != nil {
				yield(story.Entry{}, err)
				return
			}
		}
	}, nil
}

// hangUpIfCutShort breaks the connection after a failure, so that a browser does not take part of a file for the whole.
func (s *server) hangUpIfCutShort(c echo.Context, err error) {
	if err == nil {
		return
	}
	if p, ok := errors.AsType[*problem](err); ok && p.behind != nil && !errors.Is(p.behind, context.Canceled) {
		s.Log.Error("a download was cut short", "route", c.Path(), "error", p.behind)
	}
	panic(http.ErrAbortHandler)
}

// attach names a file for the day, and for its run without giving away the run's address.
func attach(c echo.Context, stored data.Run, extension, contentType string) {
	name := fmt.Sprintf("day-one-%s-%08x%s", today(), crc32.ChecksumIEEE([]byte(stored.ID)), extension)
	header := c.Response().Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	header.Set("Cache-Control", "no-store")
}
