package web

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// newDiceParam holds the turn at which to say that an import rolls new dice, so that it is said only there.
const newDiceParam = "new-dice"

// runImport stores a file's pages as they arrive, and gives the player the run once all of it has been checked.
func (s *server) runImport(c echo.Context) error {
	ctx := c.Request().Context()
	pages := s.Store.NewImport()
	defer func() {
		if err := pages.Close(ctx); err != nil {
			s.Log.Error("erasing a refused import", "error", err)
		}
	}()
	var file story.ExportFile
	var ticket string
	hash := sha256.New()
	err := readUpload(c, func(form upload) (err error) {
		ticket = form.ticket
		file, err = story.ReadExport(io.TeeReader(form.file, hash), func(entry story.Entry) error {
			if err := pages.Add(ctx, entry); err != nil {
				return storeTrouble(err)
			}
			return nil
		})
		if _, ours := errors.AsType[*problem](err); err != nil && !ours {
			return refuseFile(err.Error())
		}
		return err
	})
	if err != nil {
		return err
	}

	var run *story.Run
	var newDice bool
	err = s.queue.Join(ctx, func() (err error) {
		if run, newDice, err = s.Library.Admit(file, s.newSeed()); err != nil {
			return refuseFile(err.Error())
		}
		return nil
	})
	if err != nil {
		return err
	}
	stored, err := record(data.Run{Turn: file.Pages - 1, Choice: file.Last.Choice, Page: file.Last.Page, NewDice: newDice}, run)
	if err != nil {
		return err
	}
	return s.answerOnce(c, fmt.Sprintf("%s %x", ticket, hash.Sum(nil)), ticket != "", func(c echo.Context) error {
		return s.finishImport(c, pages, stored)
	})
}

func (s *server) finishImport(c echo.Context, pages *data.Import, stored data.Run) error {
	ctx := c.Request().Context()
	id, err := pages.Finish(ctx, s.enroll(ctx), stored)
	if err != nil {
		return storeTrouble(err)
	}
	s.metrics.runs.WithLabelValues(string(stored.Mode)).Inc()
	s.keepSession(ctx)
	if stored.NewDice {
		return c.Redirect(http.StatusSeeOther, fmt.Sprintf("%s?%s=%d", views.PlayURL(id), newDiceParam, stored.Turn))
	}
	return c.Redirect(http.StatusSeeOther, views.PlayURL(id))
}

func refuseFile(cause string) *problem {
	return refuse(http.StatusUnprocessableEntity, "That file will not open",
		"Nothing was imported, because "+cause+". Your other runs are as they were.", views.Link{Label: "Try another file", URL: "/me#import"})
}
