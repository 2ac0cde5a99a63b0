package web

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/story"
	"dayone/web/internal/views"
)

const turnsInChapter = 15

func (s *server) journalShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	chapter, err := s.chapter(c, stored, views.JournalURL(stored.ID))
	if err != nil {
		return err
	}
	if stored.Seat == rules.Owner {
		chapter.Sending = views.Sending{RunID: stored.ID, First: (chapter.Number - 1) * turnsInChapter, Latest: stored.Turn}
	}
	return show(c, http.StatusOK, views.Journal(chapter, stored.ID))
}

// chapter reads the part that the request asks for, of a journal that is at this address.
func (s *server) chapter(c echo.Context, stored data.Run, address string) (views.Chapter, error) {
	chapters := stored.Turn/turnsInChapter + 1
	number, err := strconv.Atoi(cmp.Or(c.QueryParam("page"), "1"))
	if err != nil || number < 1 || number > chapters {
		return views.Chapter{}, refuse(http.StatusNotFound, "No such page of the journal",
			fmt.Sprintf("So far it runs from part 1 to part %d.", chapters), views.Link{Label: "Read from the start", URL: address})
	}
	entries, err := s.Store.Journal(c.Request().Context(), stored, (number-1)*turnsInChapter, turnsInChapter)
	if err != nil {
		return views.Chapter{}, storeTrouble(err)
	}
	for i, entry := range entries {
		entries[i].Page = entry.Page.For(stored.Seat)
	}
	return views.Chapter{Address: address, Mode: stored.Mode, Seat: stored.Seat, Cast: stored.Cast, Entries: entries, Number: number, Of: chapters}, nil
}

// readJournal hands over every page of a run in order. Each batch of them waits its turn in the queue.
func (s *server) readJournal(c echo.Context, stored data.Run, read func(turn int, entry story.Entry)) (err error) {
	ctx := c.Request().Context()
	for turn := 0; turn <= stored.Turn && err == nil; {
		err = s.queue.Join(ctx, func() error {
			batch, err := s.Store.JournalBatch(ctx, stored, turn)
			if err != nil {
				return missing(err, noSuchRun())
			}
			for _, entry := range batch {
				read(turn, entry)
				turn++
			}
			return nil
		})
	}
	return err
}
